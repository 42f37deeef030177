import { InputError } from '../../rules/input-error'
import type { Frame } from '../frame'
import type { OpenCv } from '../opencv'
import type { Rig } from '../rig'
import { calibrate } from './calibrate'

/** For a tracker whose camera has been knocked too far to follow. */
export function tableFinder(cv: OpenCv): (frame: Frame, rig: Rig) => Rig | undefined {
  return (frame, rig) => {
    try {
      return { ...rig, ...calibrate(cv, [frame], rig.table) }
    } catch (error) {
      if (error instanceof InputError) return undefined
      throw error
    }
  }
}
