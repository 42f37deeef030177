import type * as OpenCvModule from '@techstark/opencv-js'

/** Node and the Worker load OpenCV.js differently, so each passes the loaded module in. */
export type OpenCv = typeof OpenCvModule
