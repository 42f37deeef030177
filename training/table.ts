// The bed, a cushion or two and a pocket, in every style.
import type { Slope } from '../vision/detect/patch'
import type { Rgb } from '../vision/detect/rgb'
import { halfWay } from '../vision/matrix'
import { clamp } from '../vision/statistics'
import { hash, type Random } from '../vision/virtual/random'
import { anyColour, jittered, type Stage } from './stage'

const CLOTHS: readonly Rgb[] = [
  [36, 138, 72],
  [36, 138, 72],
  [35, 150, 20],
  [45, 140, 35],
  [60, 190, 70],
  [110, 160, 145],
  [95, 150, 135],
  [24, 110, 70],
  [8, 52, 40],
  [60, 120, 85],
  [45, 105, 50],
  [10, 130, 215],
  [40, 90, 170],
  [140, 25, 40],
  [120, 125, 125],
]
const RAILS: readonly Rgb[] = [
  [122, 56, 30],
  [60, 22, 20],
  [130, 25, 40],
  [30, 30, 35],
  [200, 170, 130],
]
const PLATES: readonly Rgb[] = [
  [214, 172, 84],
  [235, 190, 150],
  [150, 150, 165],
  [40, 40, 50],
  [230, 225, 205],
]
const PALE_NET: Rgb = [215, 220, 195]
const NOSE_HEIGHT = 1.33
const FAR = 99
/** A line of sight that is still in a hole this far below the bed ends in the bag, and not on the wall. */
const BAG_DEPTH = 1.5

/** In its own axes, the playing area is where p and q are both negative, and the pocket is at the origin. */
export class TablePiece {
  readonly cloth: Rgb
  readonly kind: 'open' | 'side' | 'middle' | 'corner'
  readonly pocketAt: readonly [number, number]
  private readonly cos: number
  private readonly sin: number
  private readonly hole: { readonly p: number; readonly q: number; readonly radius: number }
  private readonly halfMouth: number
  private readonly flare: number

  /** `atPocket` puts a pocket's lip near the middle of the stage. */
  constructor(
    private readonly random: Random,
    private readonly stage: Stage,
    readonly atPocket: boolean,
  ) {
    const base = random.chance(0.04) ? anyColour(random) : random.pick(CLOTHS)
    this.cloth = jittered(random, base, 0.06 * Math.max(...base), random.between(0.7, 1.15))
    const pocket = random.pick(['middle', 'corner', 'corner'] as const)
    this.kind = atPocket
      ? pocket
      : random.pick(['open', 'open', 'open', 'open', 'side', 'side', pocket, pocket, pocket])
    const turn = random.between(0, 2 * Math.PI)
    this.cos = Math.cos(turn)
    this.sin = Math.sin(turn)
    const reach = atPocket ? 1.8 : 4
    this.pocketAt = [random.between(-reach, reach), random.between(-reach, reach) / stage.sin]
    const radius = random.between(1.35, 2.5)
    const edge = this.kind === 'corner' ? random.between(-1.8, 0.9) : random.between(-0.5, 1)
    const out = (edge + radius) * (this.kind === 'corner' ? Math.SQRT1_2 : 1)
    this.hole = { p: this.kind === 'corner' ? out : 0, q: out, radius }
    this.halfMouth = random.between(1.45, 2.3)
    this.flare = random.between(0.2, 1.4)
  }

  /** Radii inside the nose lines, of a point on the stage. */
  inset(x: number, y: number): number {
    if (this.kind === 'open') return FAR
    return -Math.max(this.q(x, y), this.kind === 'corner' ? this.p(x, y) : -FAR)
  }

  /** Radii to the edge of the hole; negative over it. */
  toHole(x: number, y: number): number {
    if (this.kind === 'open' || this.kind === 'side') return FAR
    return Math.sqrt((this.p(x, y) - this.hole.p) ** 2 + (this.q(x, y) - this.hole.q) ** 2) - this.hole.radius
  }

  /** Radii to the nearest cushion or jaw; negative inside one. */
  toCushion(x: number, y: number): number {
    const inset = this.inset(x, y)
    if (this.kind === 'open' || this.kind === 'side') return inset
    const aside = this.kind === 'middle' ? Math.abs(this.p(x, y)) : Math.abs(this.p(x, y) - this.q(x, y)) * Math.SQRT1_2
    const [a, b] = [inset + this.flare, this.halfMouth - aside + this.flare]
    return (a > 0 && b > 0 ? Math.sqrt(a * a + b * b) : Math.max(a, b)) - this.flare
  }

  /** A place near the middle of the hole. */
  inHole(): readonly [number, number] {
    const [x, y] = this.holeAt
    return [x + this.random.normal(0.35), y + this.random.normal(0.35)]
  }

  private get holeAt(): readonly [number, number] {
    const { hole, cos, sin, pocketAt } = this
    return [pocketAt[0] + hole.p * cos - hole.q * sin, pocketAt[1] + hole.p * sin + hole.q * cos]
  }

  /** A place this far from the hole's edge, on the side of it that faces the bed. Negative is over the hole. */
  onLip(radii: number): readonly [number, number] {
    const [x, y] = this.holeAt
    const turn = Math.atan2(this.sin, this.cos) + Math.atan2(-this.hole.q, -this.hole.p) + this.random.normal(0.4)
    return [x + (this.hole.radius + radii) * Math.cos(turn), y + (this.hole.radius + radii) * Math.sin(turn)]
  }

  /** As a rig that is a little off would give them. */
  insets(): [Slope, Slope] {
    const slope = (axis: 'p' | 'q', present: boolean): Slope => {
      const at = (x: number, y: number): number => -this[axis](x, y)
      if (!present) return [FAR, 0, 0]
      return [at(0, 0) + this.random.normal(0.25), at(1, 0) - at(0, 0), at(0, 1 / this.stage.sin) - at(0, 0)]
    }
    return [slope('p', this.kind === 'corner'), slope('q', this.kind !== 'open')]
  }

  draw(): void {
    const { random, stage, cloth } = this
    const rail = jittered(random, random.pick(RAILS), 14)
    const plate = random.chance(0.2) ? rail : jittered(random, random.pick(PLATES), 16)
    const net = random.chance(0.5)
      ? jittered(random, random.pick([PALE_NET, PALE_NET, halfWay(PALE_NET, cloth)]), 10, random.between(0.3, 1.2))
      : jittered(random, [12, 12, 12], 5, random.between(0.4, 2.5))
    const wall = random.pick([net, net, net, cloth, plate])
    const [backLight, fall] = [random.between(0.3, 1), random.pick([0, 1]) * random.between(0, 0.5)]
    const [mesh, meshPace] = [random.pick([0, 1]) * random.between(0, 0.6), random.between(5, 16)]
    const [cords, darkMiddle] = [random.between(0, 0.35), random.chance(0.5) ? random.between(0.4, 1.1) : 9]
    const floor = jittered(random, random.chance(0.3) ? anyColour(random) : [55, 50, 55], 14)
    const [cushionWidth, plateWidth, railWidth] = [
      random.between(1.3, 2.3),
      random.between(0.3, 1.6),
      random.between(2, 4.5),
    ]
    const [cushionLight, faceLight, overhang, reach] = [
      random.between(0.75, 1.25),
      random.between(0.1, 0.7),
      random.between(0.05, 0.6),
      random.between(0.15, 1),
    ]
    const [tiltA, tiltB, grain, seed] = [
      random.normal(0.008),
      random.normal(0.008),
      random.between(0, 0.04),
      random.between(0, 1e6) | 0,
    ]
    const [hasWall, wallLight] = [random.chance(0.4), random.between(0.4, 1)]
    const lineAt = random.chance(0.3) ? random.between(-4, 4) : FAR
    const [ink, inkShare, lineTurn] = [random.chance(0.6) ? 230 : 20, random.between(0.1, 0.7), random.between(0, 7)]
    const [lineA, lineB] = [Math.cos(lineTurn), Math.sin(lineTurn)]
    const inkColour: Rgb = [ink, ink, ink]
    stage.each([0, 0], [0, 0], FAR, (at, a, b) => {
      const [top, bed] = [stage.depthAt(b, NOSE_HEIGHT), stage.depthAt(b, 0)]
      const texture = hash(seed, at) - 0.5
      const light = 1 + tiltA * a + tiltB * b + grain * texture
      const past = -this.inset(a, top)
      const holeAbove = this.toHole(a, top)
      const holeBelow = this.toHole(a, bed)
      const put = (colour: Rgb, shade: number, height: number): void => {
        stage.blend(at, colour, shade, 1)
        stage.heights[at] = height
      }
      if (past > cushionWidth + railWidth) return put(floor, light, NOSE_HEIGHT)
      if (past > cushionWidth && holeAbove > 0)
        return put(
          holeAbove < plateWidth ? plate : rail,
          light * (1 + 0.15 * Math.sin(3 * past + holeAbove)),
          NOSE_HEIGHT,
        )
      if (holeAbove > 0 && this.toCushion(a, top) < 0) return put(cloth, light * cushionLight, NOSE_HEIGHT)
      if (hasWall && holeAbove < 0 && holeBelow > 0 && -this.inset(a, bed) > 0.5) return put(plate, wallLight, -FAR)
      if (holeBelow < 0 || (holeAbove < 0 && -this.inset(a, bed) > cushionWidth)) {
        const weave = 1 + 2 * cords * texture + mesh * Math.sin(meshPace * a + seed) * Math.sin(meshPace * b)
        if (holeBelow >= 0) return put(net, weave * backLight, -FAR)
        // The cloth goes on down the rounded edge of the slate.
        if (holeBelow > -fall && this.toCushion(a, bed) > 0 && -this.inset(a, bed) < cushionWidth)
          return put(cloth, 0.8 + (0.5 * holeBelow) / fall, -0.5)
        if (this.toHole(a, stage.depthAt(b, -BAG_DEPTH)) > 0) return put(wall, wall === net ? weave : backLight, -FAR)
        return put(net, weave * (holeBelow < -darkMiddle ? 0.1 : 1), -FAR)
      }
      const gap = this.toCushion(a, bed)
      put(
        cloth,
        light *
          (gap < 0 ? Math.min(faceLight + 0.3 * stage.sin, 1 - overhang) : 1 - overhang * Math.max(0, 1 - gap / reach)),
        0,
      )
      const onLine = 1 - Math.abs(a * lineA + b * lineB - lineAt) * stage.pxPerRadius
      if (onLine > 0) stage.blend(at, inkColour, 1, onLine * inkShare)
      if (holeBelow < 0.2 && fall === 0) stage.blend(at, net, 1, clamp(0.5 - holeBelow * stage.pxPerRadius, 0, 1))
    })
  }

  private p(x: number, y: number): number {
    return (x - this.pocketAt[0]) * this.cos + (y - this.pocketAt[1]) * this.sin
  }

  private q(x: number, y: number): number {
    return (y - this.pocketAt[1]) * this.cos - (x - this.pocketAt[0]) * this.sin
  }
}
