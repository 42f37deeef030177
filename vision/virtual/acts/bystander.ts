// Somebody who walks round the table with a cue, and stops here and there to watch, whatever the balls are doing.
import type { TableSize } from '../../../rules/table'
import { SURROUND_MM } from '../bed'
import { bearing, mix, smoothStep, step } from '../maths'
import type { Limb } from '../picture/scene'
import { hash } from '../random'
import { ASH } from './cueing'
import { arm, body, limb, SKIN, stanceAt } from './figure'

/** Each walk begins this often, lasts this long, and goes about this many radians round the table's middle. */
const WALK = { everyS: 7, s: 3, radians: 0.9 }
/** From the edge of the table to their hips. */
const CLEAR_MM = { least: 170, most: 600 }
const NECK_MM = 640

export function bystander({ length, width }: TableSize, seed: number, t: number): Limb[] {
  const walk = Math.floor(t / WALK.everyS)
  const gone = smoothStep(0, WALK.s, t - walk * WALK.everyS)
  const varied = (part: number): number => mix(hash(seed, 2 * walk + part), hash(seed, 2 * walk + 2 + part), gone)
  const angle = WALK.radians * (walk + gone + varied(0)) + 2 * Math.PI * hash(seed, -1)
  const outMm = SURROUND_MM + mix(CLEAR_MM.least, CLEAR_MM.most, varied(1))
  const middle = { x: 0, y: 0 }
  const reachMm = Math.min(
    (length / 2 + outMm) / Math.abs(Math.cos(angle)),
    (width / 2 + outMm) / Math.abs(Math.sin(angle)),
  )
  const hips = step(middle, angle, reachMm)
  const neck = stanceAt(step(middle, angle, reachMm - 100), bearing(hips, middle), NECK_MM)
  const grip = neck(-90, -230, -380)
  return [
    ...body(neck, hips),
    ...arm(neck(60, 230, -560), neck(90, 220, -290), neck(70, 135, 0)),
    ...arm(grip, neck(90, -220, -290), neck(70, -135, 20)),
    limb(grip, neck(-110, -230, -370), [36, 36], SKIN),
    limb(neck(-60, -230, -1400), neck(-110, -230, 50), [15, 5], ASH),
  ]
}
