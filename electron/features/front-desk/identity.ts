import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Place } from '../../app/storage/stored-file'
import { KeptFile } from './kept-file'
import { idSchema } from './protocol'

const schema = z.object({ version: z.literal(1), id: idSchema })

/** What this computer is known by on the broker, whatever it is named. */
export function identityOf(place: Place): string {
  const defaults = { version: 1 as const, id: randomUUID() }
  const file = new KeptFile(place, 'identity.json', { name: "This computer's details", schema, defaults })
  if (file.current === defaults) file.change({})
  return file.current.id
}
