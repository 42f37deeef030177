import { InputError } from '../../rules/input-error'
import type { TableSize } from '../../rules/table'
import type { YuvFrame } from '../frame'
import type { OpenCv } from '../opencv'
import type { Rig } from '../rig'
import { tableSizeSchema } from '../rig-file'
import { calibrate } from './calibrate'
import { isMirrored, withMirror } from './mirror'
import { likeliestSize, withTable } from './sizes'
import { WrongSize } from './table-size'

/** A rough size from single balls, a close one from the rack, and the search that agrees with it. */
const MOST_SIZES = 3

/** Finds the table whatever its size. The rig keeps the size `supposed` unless the balls show that it is wrong. */
export function findAndMeasure(cv: OpenCv, frame: YuvFrame, supposed: TableSize): Rig {
  for (let [table, tried] = [supposed, 1]; ; tried++) {
    try {
      return calibrate(cv, [frame], table)
    } catch (error) {
      if (!(error instanceof WrongSize && tableSizeSchema.safeParse(error.measured).success) || tried === MOST_SIZES)
        throw error
      table = likeliestSize(error.measured)
    }
  }
}

/** For a tracker whose camera has been knocked too far to follow. The match in play fixes the table's size. */
export function tableFinder(cv: OpenCv): (frame: YuvFrame, rig: Rig) => Rig | undefined {
  return (frame, rig) => {
    try {
      return withMirror({ ...rig, ...withTable(findAndMeasure(cv, frame, rig.table), rig.table) }, isMirrored(rig))
    } catch (error) {
      if (error instanceof InputError) return undefined
      throw error
    }
  }
}
