// Everything over a table that is no ball: people, cues, chalk and a projector's light.
import type { Rgb } from '../vision/detect/rgb'
import type { Vector3 } from '../vision/matrix'
import { clamp } from '../vision/statistics'
import { hash, type Random } from '../vision/virtual/random'
import type { StagedBall } from './balls'
import { anyColour, jittered, type Lamp, type Stage } from './stage'

const SKINS: readonly Rgb[] = [
  [226, 172, 142],
  [245, 185, 185],
  [205, 150, 105],
  [160, 105, 70],
  [100, 65, 45],
  [255, 215, 200],
]
const CLOTHES: readonly Rgb[] = [
  [22, 22, 26],
  [22, 22, 26],
  [44, 46, 60],
  [235, 235, 240],
  [176, 192, 214],
  [130, 135, 140],
  [70, 50, 36],
]
const WOODS: readonly Rgb[] = [
  [232, 200, 146],
  [250, 235, 215],
  [200, 170, 100],
  [44, 30, 26],
  [190, 190, 190],
]

/** Takes radii forward, to the left and up from a place to the stage's axes. */
type Pose = (forward: number, left: number, up: number) => Vector3

export class Clutter {
  constructor(
    private readonly random: Random,
    private readonly stage: Stage,
    private readonly balls: readonly StagedBall[],
    private readonly lamp: Lamp,
  ) {}

  /** Those that lie on the cloth, under the balls. */
  drawMarks(): void {
    const { random, stage } = this
    for (let marks = random.between(-2, 3); marks > 0; marks--) {
      const [at, size] = [this.pose(false)(0, 0, 0), random.between(0.1, 0.45)]
      stage.rod(
        at,
        at,
        [size, size],
        jittered(
          random,
          random.pick([
            [225, 235, 220],
            [70, 120, 170],
            [20, 40, 30],
          ] as const),
          20,
        ),
        1,
        0,
        random.between(0.1, 0.55),
      )
    }
    const round = this.pose(false)(0, 0, 0)
    if (random.chance(0.1))
      stage.shadow(
        round,
        round,
        random.between(0.7, 1.3),
        random.between(0.05, 0.3),
        random.between(0.15, 0.5),
        [0, 0, 1],
      )
    if (!random.chance(0.2)) return
    const pose = this.pose(false)
    stage.shadow(
      pose(0, 0, 0),
      pose(random.pick([0, 3, 12]), 0, 0),
      random.between(0.6, 4),
      random.between(0.2, 2),
      random.between(0.1, 0.5),
      [0, 0, 1],
    )
  }

  draw(): void {
    const { random } = this
    if (random.chance(0.3)) this.cue()
    if (random.chance(0.35)) this.hand()
    if (random.chance(0.14)) this.body()
    if (random.chance(0.08)) this.sleeve()
    if (random.chance(0.1)) this.oddments()
    if (random.chance(0.2)) this.projection()
  }

  private pose(atBall: boolean): Pose {
    const { random, stage, balls } = this
    const [x, y] =
      atBall && balls.length > 0 ? random.pick(balls).at : [random.between(-5, 5), random.between(-5, 5) / stage.sin]
    const turn = random.between(0, 7)
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
    return (forward, left, up) => [x + forward * cos - left * sin, y + forward * sin + left * cos, up]
  }

  private limb(
    from: Vector3,
    to: Vector3,
    radii: readonly number[],
    colour: Rgb,
    rim: number,
    folds = 0,
    opacity = 1,
  ): void {
    const { stage, lamp } = this
    stage.shadow(
      from,
      to,
      radii[0],
      0.2 + 0.15 * from[2],
      opacity * lamp.shadow * Math.min(0.9, 2 * radii[0]),
      lamp.toward,
    )
    stage.rod(from, to, radii, colour, rim, folds, opacity)
  }

  private cue(): void {
    const { random } = this
    const addresses = random.chance(0.6)
    const pose = this.pose(addresses || random.chance(0.5))
    const [tip, side, slope] = [
      addresses ? 1.15 + 3 * random.between(0, 1) ** 2 : random.between(-12, 0),
      random.normal(addresses ? 0.2 : 0.6),
      random.between(0.01, 0.2),
    ]
    const [height, radius] = addresses
      ? [random.between(0.6, 1.4), random.between(0.17, 0.3)]
      : [random.between(1.5, 4), random.between(0.18, 0.55)]
    const at = (back: number): Vector3 => pose(tip + back, side, height + slope * back)
    const opacity = random.chance(0.15) ? 0.5 : 1
    this.limb(
      at(0.4),
      at(30),
      [radius, radius + 0.15],
      jittered(random, random.pick(WOODS), 12),
      random.between(0.5, 1),
      0,
      opacity,
    )
    this.limb(
      at(0),
      at(0.5),
      [radius, radius],
      jittered(
        random,
        random.pick([
          [240, 240, 230],
          [222, 184, 96],
          [70, 120, 170],
        ] as const),
        12,
      ),
      0.8,
      0,
      opacity,
    )
    if (random.chance(0.12))
      for (const lean of [-1, 1])
        this.limb(pose(tip + 5, -1.2 * lean, 0.2), pose(tip + 5, 1.2 * lean, 2.4), [0.2, 0.2], [222, 184, 96], 0.6)
  }

  private hand(): void {
    const { random } = this
    const pose = this.pose(random.chance(0.25))
    const skin = jittered(
      random,
      random.chance(0.12) ? [245, 245, 240] : random.pick(SKINS),
      10,
      random.between(0.7, 1.1),
    )
    const [size, spread, curl, lift, rim] = [
      random.between(0.8, 1.25),
      random.between(0, 0.9),
      random.pick([1, 1, 0.6, 0.2]),
      random.pick([0, 0, 1, 2]),
      random.between(0.45, 0.95),
    ]
    const at: Pose = (back, left, up) => pose(size * back, size * left, size * up + lift)
    const part = (from: Vector3, to: Vector3, thick: number, thin: number): void =>
      this.limb(from, to, [size * thick, size * thin], skin, rim, 0.04)
    for (let finger = -1.5; finger < 2; finger++) {
      const knuckle = at(2.6, 0.68 * finger, 1.3)
      const joint = at(2.6 - 1.5 * curl, (0.68 + 0.5 * spread) * finger + random.normal(0.1), 1.1)
      part(at(5.2, 0.3 * finger, 1), knuckle, 0.75, 0.48)
      part(knuckle, joint, 0.42, 0.36)
      part(
        joint,
        at(2.6 - curl * random.between(2.3, 3.3), (0.68 + spread) * finger + random.normal(0.15), 0.3),
        0.36,
        0.3,
      )
    }
    part(at(5, 0.6, 0.9), at(random.between(1.5, 3.5), random.between(1.5, 3), 1), 0.65, 0.34)
    part(at(5.5, 0, 1.1), at(16, random.normal(2), 3), 0.95, 1.5)
    const cuff = random.between(6, 8)
    if (random.chance(0.5)) this.limb(at(cuff, 0, 1.4), at(cuff + 1, 0, 1.5), [1.2, 1.25], this.clothes(), rim)
    if (random.chance(0.75))
      this.limb(at(cuff + 1.5, 0, 1.8), at(20, 0, 4), [1.35, 2], this.clothes(), rim, random.between(0, 0.3))
    if (random.chance(0.2)) this.stage.rod(at(6, 0, 2.2), at(6, 0, 2.2), [0.6, 0.6], anyColour(random), 0.7)
  }

  private body(): void {
    const { random, stage } = this
    const pose = this.pose(false)
    const parts = Math.ceil(random.between(0, 4))
    for (let part = 0; part < parts; part++) {
      const radius = random.between(1.5, 5)
      const from = pose(random.between(0, 6), random.normal(3), 3 + part)
      const colour = random.chance(0.2) ? random.pick(SKINS) : this.clothes()
      stage.rod(
        from,
        pose(random.pick([4, 20]), random.normal(5), 3 + part),
        [radius, radius],
        colour,
        random.between(0.4, 1),
        random.between(0, 0.35),
      )
      // Buttons, badges, ears and eyes.
      for (let details = random.between(-1, 4); details > 0; details--) {
        const [x, y, size] = [
          from[0] + random.normal(radius / 3),
          from[1] + random.normal(radius / 3),
          random.between(0.15, 0.7),
        ]
        const high = (dx: number, dy: number): Vector3 => [x + dx, y + dy - (8 * stage.cos) / stage.sin, from[2] + 8]
        stage.rod(
          high(0, 0),
          high(random.normal(0.7), random.normal(0.7)),
          [size, size],
          random.chance(0.5) ? this.clothes() : anyColour(random),
          0.9,
        )
      }
    }
  }

  /** As wide as a ball, and often of a ball's colour. */
  private sleeve(): void {
    const { random, balls } = this
    const [pose, radius] = [this.pose(false), random.between(0.8, 1.4)]
    const colour = balls.length > 0 && random.chance(0.7) ? random.pick(balls).colour : this.clothes()
    this.limb(
      pose(random.pick([-20, 0]), 0, 1.3),
      pose(20, 0, 2),
      [radius, 1.15 * radius],
      colour,
      random.between(0.4, 0.9),
      random.between(0, 0.25),
    )
  }

  /** Chalk, a triangle's edge, a caption. */
  private oddments(): void {
    const { random } = this
    const [pose, colour, size] = [
      this.pose(false),
      random.chance(0.5) ? anyColour(random) : this.clothes(),
      random.between(0.25, 0.55),
    ]
    const length = random.pick([0, 0.3, 2.5, 8])
    this.limb(pose(0, 0, size), pose(length, 0, size), [size, size], colour, random.between(0.7, 1))
  }

  private projection(): void {
    const { random, stage, balls } = this
    const light = jittered(
      random,
      random.pick([
        [70, 95, 110],
        [90, 90, 90],
        [110, 90, 20],
        [30, 100, 40],
        [110, 30, 30],
      ] as const),
      12,
      random.between(0.4, 1.3),
    )
    const [ring, width] = [random.between(1, 2), random.between(0.06, 0.18)]
    const line = (gap: number): number => clamp((width - Math.abs(gap)) * stage.pxPerRadius + 0.5, 0, 1)
    const places = [
      ...balls.filter(() => random.chance(0.7)).map(({ at }) => at),
      this.pose(false)(0, 0, 0),
      this.pose(false)(0, 0, 0),
    ]
    const writes = random.chance(0.4)
    for (const [x, y] of places) {
      const centre = [x + random.normal(0.15), stage.along([x, y, 0]) + random.normal(0.15)]
      stage.shine(centre, ring + 0.3, light, (a, b) => line(Math.hypot(a, b / stage.sin) - ring))
      if (writes)
        stage.shine([centre[0], centre[1] - 2.5], 2.2, light, (a, b) =>
          Math.abs(b) < 0.9 && hash(Math.floor(a * 6), Math.floor(b * 5)) < 0.35 ? 0.6 : 0,
        )
    }
    const [turn, [x, y]] = [random.between(0, 7), random.pick(places)]
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
    if (random.chance(0.7)) stage.shine([x, y * stage.sin], 12, light, (a, b) => line(a * cos + b * sin))
    const disc = random.between(0.4, 1.6)
    if (random.chance(0.25))
      stage.shine(
        [random.normal(3), random.normal(3)],
        2,
        light,
        (a, b) => 0.7 * Number(Math.hypot(a, b / stage.sin) < disc),
      )
  }

  private clothes(): Rgb {
    const { random } = this
    return random.chance(0.25) ? anyColour(random) : jittered(random, random.pick(CLOTHES), 6)
  }
}
