import type * as OpenCvModule from '@techstark/opencv-js'

/** Node and the Worker load OpenCV.js differently, so each passes the loaded module in. */
export type OpenCv = typeof OpenCvModule

/** Arguments that a caller may lead with OpenCV, though it goes unused: exported calls keep every form they have had. */
export type MaybeAfterOpenCv<T extends unknown[]> = T | [OpenCv, ...T]

export function withoutOpenCv<T extends unknown[]>(given: MaybeAfterOpenCv<T>, count: T['length']): T {
  return given.slice(-count) as T
}
