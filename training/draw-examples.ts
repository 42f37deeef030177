// Draws a training set: node scripts/run.js training/draw-examples.ts FOLDER COUNT [SEED] [--pockets]
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ONE } from '../vision/detect/network/network'
import { CHANNELS, PIXELS_PER_RADIUS, samplePatch } from '../vision/detect/patch'
import { unit } from '../vision/matrix'
import { clamp } from '../vision/statistics'
import { Random } from '../vision/virtual/random'
import { drawBall, drawBallShadows, layBalls } from './balls'
import { photograph } from './camera'
import { Clutter } from './clutter'
import { jittered, Stage, type Lamp } from './stage'
import { TablePiece } from './table'

/** Pixels each way. A pocket needs fewer. */
const SIDES = { table: 72, pocket: 48 }
/** train.py has these two too. */
const MOST_BALLS = 32
const LEVELS = 64
/** A ball of which less shows is neither asked for nor held against the network. Nor is one that has begun to drop. */
const LEAST_VISIBLE = 0.25
const FALL_RADII = { from: -0.1, to: -0.5 }
/** Only this share of pockets have people or cues about, which would leave too few balls in sight. */
const POCKET_CLUTTER = 0.35
const LABEL = { none: 0, ball: 1, either: 2 }

function drawExample(random: Random, atPocket: boolean): { pixels: Int8Array; labels: Float32Array } {
  const side = atPocket ? SIDES.pocket : SIDES.table
  const pxPerRadius = random.between(1.9, 3.2) ** 2
  const elevation = Math.asin(random.chance(0.6) ? random.between(0.22, 0.75) : random.between(0.75, 1))
  const stage = new Stage(16 * Math.ceil((side * pxPerRadius) / PIXELS_PER_RADIUS / 16), pxPerRadius, elevation)
  const [lean, gloss, scatter] = [
    [0, 1].map(() => random.normal(random.pick([0.3, 0.3, 0.9]))),
    random.pick([0, 80, 200, 350, 350, 600]),
    random.between(0.1, 0.7),
  ]
  const count = Math.ceil(random.between(0, 4))
  const lamps = Array.from({ length: count }, (): Lamp => ({
    toward: unit([lean[0] + random.normal(scatter), lean[1] + random.normal(scatter), 1]),
    shadow: random.between(0, 0.85) / count ** 0.7,
    glint: gloss * random.between(0.4, 1),
    glintSize: random.between(0.06, 0.2),
  }))
  const finish = {
    ambient: random.between(0.3, 0.95),
    underside: random.between(0.1, 0.9),
    mirror: random.between(0, 0.7),
    limb: random.between(0, 0.5),
    addsLight: random.chance(0.6),
  }
  const radius = Math.exp(random.normal(0.045))
  const table = new TablePiece(random, stage, atPocket)
  const balls = layBalls(random, stage, table, radius).slice(0, MOST_BALLS)
  const clutter = new Clutter(random, stage, balls, lamps[0])
  table.draw()
  drawBallShadows(random, stage, balls, lamps)
  clutter.drawMarks()
  balls.forEach((ball, index) => drawBall(random, stage, ball, index + 1, radius, lamps, finish, table.cloth))
  if (!atPocket || random.chance(POCKET_CLUTTER)) clutter.draw()

  const { frame, cloth } = photograph(random, stage, table.cloth)
  const centre = (stage.side - 1) / 2
  const outline = {
    u: centre,
    v: centre,
    across: { u: pxPerRadius, v: 0 },
    along: { u: 0, v: pxPerRadius },
    radiusPx: pxPerRadius,
  }
  const believed = jittered(
    random,
    cloth,
    0.015 * Math.max(...cloth),
    Math.exp(random.normal(random.pick([0.05, 0.05, 0.22]))),
  )
  const patch = new Int16Array(side * side * CHANNELS)
  samplePatch(
    frame,
    outline,
    { cloth: believed, steepness: stage.sin + random.normal(0.03), insets: table.insets() },
    side,
    patch,
  )
  const pixels = new Int8Array(patch.length)
  for (let i = 0; i < patch.length; i++) pixels[i] = clamp(Math.round((patch[i] * LEVELS) / ONE), -127, 127)

  const shown = new Float32Array(MOST_BALLS + 1)
  for (const owner of stage.owners) shown[owner] += 1 / (Math.PI * pxPerRadius ** 2)
  const labels = new Float32Array(4 * MOST_BALLS)
  balls.forEach(({ at, toHole, streak }, index) => {
    const isClear = shown[index + 1] > LEAST_VISIBLE && toHole > FALL_RADII.from
    const label =
      toHole < FALL_RADII.to || shown[index + 1] < LEAST_VISIBLE / 4 ? LABEL.none : isClear ? LABEL.ball : LABEL.either
    labels.set([at[0], stage.along(at), label, Math.hypot(streak[0], streak[1] * stage.sin)], 4 * index)
  })
  return { pixels, labels }
}

const { values, positionals } = parseArgs({
  options: { pockets: { type: 'boolean', default: false } },
  allowPositionals: true,
})
const [folder, count, seed = '1'] = positionals
mkdirSync(folder, { recursive: true })
for (let example = 0; example < Number(count); example++) {
  const { pixels, labels } = drawExample(new Random(Number(seed) * 1e6 + example), values.pockets)
  appendFileSync(join(folder, 'pixels.i8'), new Uint8Array(pixels.buffer))
  appendFileSync(join(folder, 'labels.f32'), new Uint8Array(labels.buffer))
}
