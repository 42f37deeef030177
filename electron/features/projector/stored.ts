import { join } from 'node:path'
import { z } from 'zod'
import { tableSizeSchema } from '../../../vision/rig-file'
import { cornersSchema, fitSchema } from './contract'
import { StoredFile, type StoredFormat } from '../../app/storage/stored-file'

export const PROJECTOR_FILE = 'projector.json'

const displaySchema = z.object({ id: z.number(), label: z.string(), width: z.number(), height: z.number() })
export type KnownDisplay = z.infer<typeof displaySchema>

const alignmentSchema = z.discriminatedUnion('by', [
  z.object({ by: z.literal('camera'), table: tableSizeSchema, fit: fitSchema }),
  z.object({ by: z.literal('corners'), table: tableSizeSchema, ...cornersSchema.shape }),
])
/** How a projector was lined up with a table of this size. */
export type Alignment = z.infer<typeof alignmentSchema>

const schema = z.object({
  version: z.literal(1),
  output: z.enum(['off', 'virtual', 'display']),
  /** It is remembered, with its alignment, while the projector is off. */
  display: displaySchema.nullable(),
  alignment: alignmentSchema.nullable(),
})
export type ProjectorFile = StoredFile<z.infer<typeof schema>>

export const STORED_PROJECTOR: StoredFormat<z.infer<typeof schema>> = {
  name: "The projector's settings",
  schema,
  defaults: { version: 1, output: 'off', display: null, alignment: null },
}

export function openProjectorFile(folder: string): ProjectorFile {
  return new StoredFile(join(folder, PROJECTOR_FILE), STORED_PROJECTOR)
}
