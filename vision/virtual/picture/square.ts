import { chromaWidth, frameBytes, frameFromPlanes, type YuvFrame, type FrameFormat } from '../../frame'

export const TILE_PX = 16

export const PLANES = ['luma', 'cb', 'cr'] as const
export type Plane = (typeof PLANES)[number]

/** One tile's samples within one plane. Tiles at the right and the bottom may be cut short. */
export interface Square {
  readonly left: number
  readonly top: number
  readonly columns: number
  readonly rows: number
  /** Samples along the side of a whole tile. */
  readonly side: number
  /** Of the whole plane. */
  readonly width: number
  readonly height: number
}

export function tileColumns(width: number): number {
  return Math.ceil(width / TILE_PX)
}

export function squareOf(frame: YuvFrame, plane: Plane, tile: number): Square {
  const width = plane === 'luma' ? frame.width : chromaWidth(frame)
  const side = plane === 'luma' ? TILE_PX : TILE_PX >> frame.chromaShift
  const height = frame[plane].length / width
  const left = (tile % tileColumns(frame.width)) * side
  const top = Math.floor(tile / tileColumns(frame.width)) * side
  return { left, top, columns: Math.min(side, width - left), rows: Math.min(side, height - top), side, width, height }
}

export function blankFrame(format: FrameFormat): YuvFrame {
  return frameFromPlanes(new Uint8Array(frameBytes(format)), format, 0)
}
