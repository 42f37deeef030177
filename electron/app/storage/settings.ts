import { z } from 'zod'
import { POCKETS } from '../../../rules/table'
import { rigSchema } from '../../../vision/rig-file'
import { MOUNTS } from '../../../vision/virtual/rigs'
import { StoredFile, type StoredFormat } from './stored-file'

const modeSchema = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  frameRate: z.number().positive(),
  measuredRate: z.number().nonnegative().optional(),
})
const cameraSchema = z.object({
  /** The system's id for a USB camera. For a network camera, its address without the password. */
  id: z.string().max(4096),
  label: z.string().max(256),
  /** A USB camera's mode, and all that it has. */
  mode: modeSchema.optional(),
  modes: z.array(modeSchema).max(100).optional(),
})
const level = z.number().optional()
/** In the units of the camera's own controls. */
const locksSchema = z.object({ exposureTime: level, focusDistance: level, colorTemperature: level })
/** With the rig that was made for it, and the one that vision `found` at the time. */
const knownCameraSchema = cameraSchema.extend({
  rig: rigSchema,
  found: rigSchema.optional(),
  locks: locksSchema.optional(),
  /** What the set-up's trial has yet to see. */
  untried: z.array(z.enum([...POCKETS, 'cushion'])).optional(),
})
const mountSchema = z.enum(MOUNTS)

const fields = {
  /** What the app opens on. A video file is never reopened unasked. */
  source: z.enum(['virtual', 'camera', 'none']),
  /** The camera last set up. */
  camera: knownCameraSchema.nullable(),
  /** Another that watches the same table. */
  secondCamera: knownCameraSchema.nullable(),
  /** Where the virtual table's cameras hang. */
  virtualMounts: z.object({ first: mountSchema, second: mountSchema.nullable() }),
  /** Offered first for the next video file. */
  videoRig: rigSchema.nullable(),
}

export const settingsChangeSchema = z.strictObject(fields).partial()
const settingsSchema = z.object({ version: z.literal(1), ...fields })

export type Settings = z.infer<typeof settingsSchema>
export type SettingsChange = z.infer<typeof settingsChangeSchema>
export type KnownCamera = z.infer<typeof knownCameraSchema>
export type CameraLocks = z.infer<typeof locksSchema>
export type CameraChoice = z.infer<typeof cameraSchema>

export const STORED_SETTINGS: StoredFormat<Settings> = {
  name: 'The settings',
  schema: settingsSchema,
  defaults: {
    version: 1,
    source: 'virtual',
    camera: null,
    secondCamera: null,
    videoRig: null,
    virtualMounts: { first: 'overhead', second: null },
  },
}

export class SettingsStore extends StoredFile<Settings> {
  constructor(path: string) {
    super(path, STORED_SETTINGS)
  }
}
