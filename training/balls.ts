// Balls alone, in packs, on cushions, in pockets and streaked.
import type { Rgb } from '../vision/detect/rgb'
import { dot, unit, type Vector3 } from '../vision/matrix'
import { clamp } from '../vision/statistics'
import type { Random } from '../vision/virtual/random'
import { anyColour, jittered, type Finish, type Lamp, type Stage } from './stage'
import type { TablePiece } from './table'

const REDS: readonly Rgb[] = [
  [208, 24, 30],
  [208, 24, 30],
  [160, 14, 12],
  [245, 35, 50],
  [225, 60, 130],
  [215, 75, 60],
]
const OTHERS: readonly Rgb[] = [
  [250, 246, 226],
  [255, 255, 245],
  [255, 255, 245],
  [240, 240, 170],
  [250, 204, 36],
  [8, 112, 84],
  [8, 112, 84],
  [15, 150, 135],
  [10, 95, 45],
  [146, 84, 38],
  [135, 100, 25],
  [26, 84, 204],
  [15, 50, 150],
  [20, 130, 200],
  [252, 142, 156],
  [22, 22, 25],
  [22, 22, 25],
  [20, 30, 28],
]
/** A camera clips a level above this, so a glint adds no more to a streak. */
const BRIGHTEST = 400

export interface StagedBall {
  readonly at: Vector3
  readonly colour: Rgb
  /** How far it goes while the shutter is open. */
  readonly streak: readonly [number, number]
  /** Radii to the edge of a hole; negative for one that has dropped. */
  readonly toHole: number
}

export function layBalls(random: Random, stage: Stage, table: TablePiece, radius: number): StagedBall[] {
  const balls: StagedBall[] = []
  const red = jittered(random, random.pick(REDS), 12)
  const colourOf = (redShare: number): Rgb =>
    random.chance(redShare)
      ? jittered(random, red, 4)
      : random.chance(0.08)
        ? anyColour(random)
        : jittered(random, random.pick(OTHERS), 10)
  const add = (x: number, y: number, colour: Rgb, moving = false): void => {
    const toHole = table.toHole(x, y)
    const z = toHole < -0.5 ? random.between(-2.2, 0.2) : radius + Math.min(0, toHole)
    const isCrowded = balls.some(({ at }) => Math.hypot(at[0] - x, at[1] - y, at[2] - z) < 1.999 * radius)
    if (isCrowded || (toHole > -0.5 && (table.toCushion(x, y) < 0.95 * radius || table.inset(x, y) < -1.5))) return
    const length = moving ? random.between(0.4, 2.75) ** 2 : 0
    const turn = random.between(0, 7)
    balls.push({ at: [x, y, z], colour, toHole, streak: [length * Math.cos(turn), length * Math.sin(turn)] })
  }
  const anywhere = (): [number, number] => [random.between(-5.5, 5.5), random.between(-5.5, 5.5) / stage.sin]
  const hasPocket = table.kind === 'corner' || table.kind === 'middle'
  if (hasPocket) {
    const inJaws = (): Rgb => (random.chance(0.2) ? jittered(random, [22, 22, 25], 5) : colourOf(0.25))
    if (random.chance(0.3)) add(...table.onLip(random.between(-0.1, 0.6)), inJaws())
    for (let sunk = random.pick([0, 1, 1, 1, 2]); sunk > 0; sunk--)
      add(...(random.chance(0.4) ? table.onLip(random.between(-1.4, -0.6)) : table.inHole()), colourOf(0.35))
    for (let tries = random.pick([0, 1, 2, 4]); tries > 0; tries--)
      add(...table.onLip(random.between(-0.2, 3.5)), inJaws(), random.chance(0.25))
  }
  // Packs are seldom in the jaws, and would hide them.
  const layout = random.between(table.atPocket ? 0.17 : 0, table.atPocket ? 0.65 : 1)
  if (layout < 0.18) {
    const [[x, y], turn, loose] = [anywhere(), random.between(0, 7), random.pick([0, 0, 0.05, 0.2])]
    for (let row = 0; row < 5; row++) {
      for (let place = 0; place <= row; place++) {
        const [p, q] = [(row - 2.6) * Math.sqrt(3), 2 * place - row].map(
          (value) => value * (radius + loose) + random.normal(loose / 2),
        )
        if (random.chance(loose ? 0.85 : 0.98))
          add(
            x / 2 + p * Math.cos(turn) - q * Math.sin(turn),
            y / 2 + p * Math.sin(turn) + q * Math.cos(turn),
            colourOf(0.96),
          )
      }
    }
  }
  for (let singles = Math.floor(random.between(0, table.atPocket ? 3 : 7)); singles > 0; singles--)
    add(...anywhere(), colourOf(0.2), random.chance(0.3))
  for (let more = layout > 0.6 && balls.length > 0 ? random.between(1, 16) : 0; more > 0; more--) {
    const [{ at }, turn, gap] = [random.pick(balls), random.between(0, 7), 2 * radius + random.between(0, 1) ** 3]
    add(at[0] + gap * Math.cos(turn), at[1] + gap * Math.sin(turn), colourOf(0.7), random.chance(0.06))
  }
  return balls.sort((a, b) => b.at[1] - a.at[1])
}

export function drawBallShadows(
  random: Random,
  stage: Stage,
  balls: readonly StagedBall[],
  lamps: readonly Lamp[],
): void {
  const [contact, contactRadius, softness] = [
    random.between(0.1, 0.85),
    random.between(0.7, 1.1),
    random.between(0.1, 0.5),
  ]
  for (const { at, streak } of balls.filter((ball) => ball.at[2] > 0.5)) {
    const [from, to] = [-0.35, 0.35].map((share): Vector3 => [
      at[0] + share * streak[0],
      at[1] + share * streak[1],
      at[2],
    ])
    const presence = 1 / (1 + Math.hypot(...streak) / 2.5)
    stage.shadow(from, to, contactRadius, softness, contact * presence, [0, 0, 1])
    for (const { toward, shadow } of lamps) stage.shadow(from, to, 1, softness, shadow * presence, toward)
  }
}

/** `id` marks the pixels that show it. */
export function drawBall(
  random: Random,
  stage: Stage,
  ball: StagedBall,
  id: number,
  radius: number,
  lamps: readonly Lamp[],
  finish: Finish,
  cloth: Rgb,
): void {
  const { at, colour, streak } = ball
  const local = ([x, y, z]: Vector3): Vector3 => [x, y * stage.sin + z * stage.cos, z * stage.sin - y * stage.cos]
  const lights = lamps.map(({ toward }) => local(toward))
  const key = unit(lights.reduce((sum, one) => [sum[0] + one[0], sum[1] + one[1], sum[2] + one[2]], local([0, 0, 1])))
  const glints = lights.map((light) => unit([light[0], light[1], light[2] + 1]))
  const mark = random.chance(0.1)
    ? { axis: unit([random.normal(1), random.normal(1), random.normal(1)]), from: random.pick([0.6, 0.9, 0.93, 0.97]) }
    : undefined
  const markColour: Rgb = colour[2] > 200 && colour[0] > 200 ? [200, 60, 60] : [240, 235, 220]
  const dim =
    at[2] < 0.5
      ? random.between(0.35, 1)
      : random.between(0.8, 1.15) * (Math.min(...colour) > 200 ? random.between(1, 1.7) : 1)
  const [a0, b0, da, db] = [at[0], stage.along(at), streak[0], streak[1] * stage.sin]
  const length = Math.hypot(da, db)
  const copies = clamp(Math.ceil(length * 4), 1, 14)
  const sum = [0, 0, 0]
  stage.each([a0 - da / 2, b0 - db / 2], [a0 + da / 2, b0 + db / 2], radius + 0.2, (pixel, across, along) => {
    let [covered, height] = [0, 0]
    sum.fill(0)
    for (let copy = 0; copy < copies; copy++) {
      const share = (copy + 0.5) / copies - 0.5
      const a = (across - a0 - share * da) / radius
      const b = (along - b0 - share * db) / radius
      const out = Math.sqrt(a * a + b * b)
      const cover = Math.min(1, ((1 - out) * radius) / Math.max(1 / stage.pxPerRadius, length / copies / 2) + 0.5)
      if (cover <= 0) continue
      const c = Math.sqrt(Math.max(0.02, 1 - out * out))
      const rise = b * stage.cos + c * stage.sin
      if (at[2] + rise * radius < stage.heights[pixel] && stage.heights[pixel] > -1 + 2 * Number(at[2] > 0.5)) continue
      height = at[2] + rise * radius
      const lit = finish.ambient + (1.08 - finish.ambient) * Math.max(0, a * key[0] + b * key[1] + c * key[2])
      const shade =
        dim * lit * (1 - finish.underside * clamp(0.15 - 1.3 * rise, 0, 1)) * (1 - finish.limb * (1 - c) ** 2)
      const mirror = finish.mirror * (1 - c) ** 2 * clamp(1.2 - 2 * c * rise, 0.2, 1)
      let glint = 0
      for (let lamp = 0; lamp < glints.length; lamp++) {
        const { glintSize, glint: peak } = lamps[lamp]
        const spread = glintSize ** 2 + (0.7 / stage.pxPerRadius) ** 2
        const fade = 1 - ((a - glints[lamp][0]) ** 2 + (b - glints[lamp][1]) ** 2) / (2 * spread)
        if (fade > 0) glint += (dim * peak * glintSize ** 2 * fade * fade) / spread
      }
      const paint = mark && Math.abs(dot(mark.axis, [a, b, c])) > mark.from ? markColour : colour
      for (let channel = 0; channel < 3; channel++)
        sum[channel] +=
          cover * Math.min(BRIGHTEST, paint[channel] * shade * (1 - mirror) + cloth[channel] * mirror + glint)
      covered += cover
    }
    if (covered === 0) return
    for (let channel = 0; channel < 3; channel++) {
      const [behind, own] = [stage.rgb[3 * pixel + channel], sum[channel] / covered]
      // A sensor adds light before its tone curve, so a bright ball's streak is nearly solid and a dark one's faint.
      stage.rgb[3 * pixel + channel] = finish.addsLight
        ? Math.sqrt(behind * behind + ((own * own - behind * behind) * covered) / copies)
        : behind + ((own - behind) * covered) / copies
    }
    if (covered / copies < 0.5 / (1 + length)) return
    stage.owners[pixel] = id
    if (covered / copies > 0.9) stage.heights[pixel] = Math.min(height, 0.9)
  })
}
