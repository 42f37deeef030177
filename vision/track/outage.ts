import { InputError } from '../../rules/input-error'
import { calibrate } from '../calibrate/calibrate'
import type { Frame } from '../frame'
import { norm } from '../matrix'
import type { OpenCv } from '../opencv'
import { CORNERS, type Rig } from '../rig'
import type { TrackerSnapshot } from '../sightings'
import type { Watch } from './watch'

/** A knocked camera sways, and one that sets its own exposure hunts, for about this long. */
const STEADY_S = 0.4
/** With less than this share of its light, or this many levels, the table's lamp is off. */
const DARK = { share: 0.3, levels: 14 }
/** Calibrating afresh takes seconds, so it is not tried more often than this. */
const RETRY_S = 10
/** A smaller shift is noise in the match, and the rig is better left alone. */
const MIN_SHIFT_PX = 0.6
/** Past this, the balls' paths no longer join up. */
const RUINOUS_SHIFT_PX = 3
/** In ball radii. A mount that sags further between two checks disturbs the pockets, as a knock does. */
const CREEP_RADII = 1

/** The whole picture has changed at once. Waits for it to steady, and then finds the table again. */
export class Outage {
  trouble: TrackerSnapshot['trouble']
  private steadySince: number
  private triedAt = -Infinity

  constructor(
    private readonly cv: OpenCv,
    private readonly watch: Watch,
    t: number,
  ) {
    this.steadySince = t
  }

  /** The rig to carry on with, once there is one. The watch's scene must show the frame. */
  recover(frame: Frame): Rig | undefined {
    const { landmarks, camera } = this.watch
    if (landmarks.disturbed()) {
      landmarks.remember()
      this.steadySince = frame.t
      this.triedAt = -Infinity
    }
    if (frame.t - this.steadySince < STEADY_S) return undefined
    if (isDark(this.watch)) {
      this.trouble = 'dark'
      return undefined
    }
    // Watching began in the dark, so the pockets were never seen, and nothing says that the camera has moved.
    if (this.watch.scene.cloth.usualLight() < DARK.levels) return camera.rig
    if (frame.t - this.triedAt < RETRY_S) return undefined
    this.triedAt = frame.t
    this.trouble = 'camera-moved'
    const rig = landmarks.relocate(this.cv, frame) ?? this.calibrated(frame)
    return rig && (Math.max(...cornerShifts(rig, camera.rig)) < MIN_SHIFT_PX ? camera.rig : rig)
  }

  private calibrated(frame: Frame): Rig | undefined {
    try {
      const { rig } = this.watch.camera
      return { ...rig, ...calibrate(this.cv, [frame], rig.table) }
    } catch (error) {
      if (error instanceof InputError) return undefined
      throw error
    }
  }
}

export function tableIsLost(cv: OpenCv, watch: Watch, frame: Frame): boolean {
  const rig = isDark(watch) ? undefined : watch.landmarks.relocate(cv, frame)
  return !rig || Math.max(...cornerShifts(rig, watch.camera.rig)) > RUINOUS_SHIFT_PX
}

/** A ball or a hand can shift the match at one corner, but not at three. */
export function hasCrept(cv: OpenCv, watch: Watch, frame: Frame): boolean {
  const rig = watch.landmarks.relocate(cv, frame, CREEP_RADII)
  return (
    rig !== undefined && cornerShifts(rig, watch.camera.rig).filter((shift) => shift > 2 * MIN_SHIFT_PX).length >= 3
  )
}

function isDark({ scene: { cloth } }: Watch): boolean {
  return norm(cloth.commonestColour()) < Math.max(DARK.levels, DARK.share * cloth.usualLight())
}

function cornerShifts({ camera: a }: Rig, { camera: b }: Rig): number[] {
  return CORNERS.map((name) =>
    Math.hypot(a.corners[name][0] - b.corners[name][0], a.corners[name][1] - b.corners[name][1]),
  )
}
