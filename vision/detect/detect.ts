import type { Camera } from '../camera'
import type { Frame } from '../frame'
import type { OpenCv } from '../opencv'
import type { SeenBall } from '../sightings'
import { Cloth } from './cloth'
import { nameColours } from './colours'
import { ENOUGH_EVIDENCE, type Weighed } from './evidence'
import type { Tone } from './palette'
import { RgbReader } from './rgb'
import { searchGrid } from './search-grid'
import { findSeeds } from './seeds'
import { selectBalls } from './select'
import { makeThumbnail } from './thumbnail'
import type { KnownPockets } from './view'

export interface DetectedBall extends SeenBall {
  /** 0 to 1: near 1 for a clean ball, and about a half when its shape or its colour is only just accepted. */
  readonly confidence: number
  readonly tone: Tone
  readonly fit: Weighed
}

/**
 * Every ball on the table and its colour, from this picture alone. `camera` must be for the frame's size. Balls that
 * are known to be `unchanged` since an earlier picture are named with the rest, but not fitted again.
 */
export function findBalls(
  frame: Frame,
  camera: Camera,
  unchanged: readonly DetectedBall[] = [],
  pockets?: KnownPockets,
): DetectedBall[] {
  const grid = searchGrid(camera)
  if (!grid.tiles.some((tile) => tile.onBed)) return []
  const thumbnail = makeThumbnail(frame, grid)
  const cloth = new Cloth(grid, thumbnail)
  const scene = { camera, cloth, reader: new RgbReader(frame), pockets }
  const balls = selectBalls(
    scene,
    findSeeds(grid, thumbnail, cloth),
    unchanged.map(({ fit }) => fit),
  )
  const names = nameColours(balls, camera.rig.colours)
  return balls.flatMap((fit, i) => {
    const {
      centre,
      outline: { u, v },
      evidence,
      tone,
    } = fit
    const { colour, margin } = names[i]
    const odds = Math.min((evidence - ENOUGH_EVIDENCE) * 0.7, margin)
    return colour ? [{ colour, ...centre, u, v, tone, fit, confidence: 1 / (1 + Math.exp(-odds)) }] : []
  })
}

/** `findBalls`, for callers that hand it OpenCV, which it does not need. */
export function detectBalls(_cv: OpenCv, ...look: Parameters<typeof findBalls>): DetectedBall[] {
  return findBalls(...look)
}
