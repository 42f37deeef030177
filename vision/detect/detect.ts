import type { Camera } from '../camera'
import type { Frame } from '../frame'
import type { OpenCv } from '../opencv'
import type { SeenBall } from '../sightings'
import { Cloth } from './cloth'
import { nameColours } from './colours'
import { ENOUGH_EVIDENCE } from './evidence'
import type { Tone } from './palette'
import { RgbReader } from './rgb'
import { searchGrid } from './search-grid'
import { findSeeds } from './seeds'
import { selectBalls } from './select'
import { makeThumbnail } from './thumbnail'

export interface DetectedBall extends SeenBall {
  /** 0 to 1: near 1 for a clean ball, and about a half when its shape or its colour is only just accepted. */
  readonly confidence: number
  readonly tone: Tone
}

/** Every ball on the table and its colour, from this picture alone. `camera` must be for the frame's size. */
export function detectBalls(cv: OpenCv, frame: Frame, camera: Camera): DetectedBall[] {
  const grid = searchGrid(camera)
  if (!grid.tiles.some((tile) => tile.onBed)) return []
  const thumbnail = makeThumbnail(frame, grid)
  const cloth = new Cloth(cv, grid, thumbnail)
  const scene = { camera, cloth, reader: new RgbReader(frame) }
  const balls = selectBalls(scene, findSeeds(cv, grid, thumbnail, cloth))
  const names = nameColours(balls, camera.rig.colours)
  return balls.flatMap(({ centre, outline: { u, v }, evidence, tone }, i) => {
    const { colour, margin } = names[i]
    const odds = Math.min((evidence - ENOUGH_EVIDENCE) * 0.7, margin)
    return colour ? [{ colour, ...centre, u, v, tone, confidence: 1 / (1 + Math.exp(-odds)) }] : []
  })
}
