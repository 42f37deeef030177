import { z } from 'zod'
import type { Core } from '../../app/core'
import { openStored } from '../../app/storage/stored-file'
import { logoSchema } from './contract'

const schema = z.object({ version: z.literal(1), png: logoSchema })

/** Returns the way to change it. */
export function startLogo(core: Pick<Core, 'folder' | 'topics' | 'warn'>): (png: string | null) => void {
  const stored = openStored<z.infer<typeof schema>>(core, 'hall-logo.json', {
    name: "The hall's logo settings",
    schema,
    defaults: { version: 1, png: null },
  })
  const publish = (): void => core.topics.publish('logo', stored.current.png)
  publish()
  return (png) => stored.set({ png }, publish)
}
