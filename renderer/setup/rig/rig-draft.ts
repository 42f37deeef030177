import { InputError } from '../../../rules/input-error'
import { FULL_SIZE } from '../../../rules/table'
import { relabelled } from '../../../vision/calibrate/mirror'
import type { PixelPoint } from '../../../vision/frame'
import type { Corner, Rig } from '../../../vision/rig'
import { parseRig, parseRigBytes, rigForPicture } from '../../../vision/rig-file'
import type { PictureSize } from '../../picture/picture'

/** Leaves room round a first guess to take hold of its corners. */
const FIRST_GUESS_FILL = 0.8

/** Null if the rig was made for another shape of picture. */
export function fittedRig({ width, height }: PictureSize, rig: Rig): Rig | null {
  try {
    return rigForPicture(rig, width, height)
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

/** The rig last used if it fits this picture, or else a table in the middle of it. */
export function startingRig({ width, height }: PictureSize, remembered: Rig | null): Rig {
  const fitted = remembered && fittedRig({ width, height }, remembered)
  if (fitted) return fitted
  const table = remembered?.table ?? FULL_SIZE
  const [long, short] = [Math.max(width, height), Math.min(width, height)]
  const scale = (FIRST_GUESS_FILL * Math.min(long / table.length, short / table.width)) / 2
  const at = (end: number, side: number): [number, number] => {
    const [along, across] = [end * table.length * scale, side * table.width * scale]
    const [u, v] = width >= height ? [along, -across] : [-across, -along]
    return [Math.round(width / 2 + u), Math.round(height / 2 + v)]
  }
  const corners = {
    'baulk-left': at(-1, 1),
    'black-left': at(1, 1),
    'black-right': at(1, -1),
    'baulk-right': at(-1, -1),
  }
  return { version: 1, table, camera: { width, height, corners } }
}

/** A corner may lie a little outside the picture, but not out of reach. */
export function withCorner(rig: Rig, corner: Corner, { u, v }: PixelPoint): Rig {
  const { width, height, corners } = rig.camera
  const within = (value: number, size: number): number =>
    Math.round(10 * Math.min(Math.max(value, -0.01 * size), 1.01 * size)) / 10
  return { ...rig, camera: { ...rig.camera, corners: { ...corners, [corner]: [within(u, width), within(v, height)] } } }
}

/** Baulk moves to the next cushion round. */
export function turned(rig: Rig): Rig {
  return relabelled(rig, (index) => (index + 1) % 4)
}

export function endsSwapped(rig: Rig): Rig {
  return turned(turned(rig))
}

/** Why this rig could not be saved and opened again, or null. */
export function rigFault(rig: Rig): string | null {
  try {
    parseRig(JSON.stringify(rig))
    return null
  } catch (error) {
    return (error as Error).message
  }
}

export async function readRigFile(file: File, { width, height }: PictureSize): Promise<Rig> {
  try {
    const rig = await parseRigBytes(file.size, async () => new Uint8Array(await file.arrayBuffer()))
    return rigForPicture(rig, width, height)
  } catch (error) {
    throw new InputError(`${file.name}: ${error instanceof InputError ? error.message : 'no such file'}`)
  }
}
