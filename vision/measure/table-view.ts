// One camera's view of the table: the steadied picture, the cloth, and what lies over it.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { POCKETS, type Pocket } from '../../rules/table'
import type { SetColours } from '../appearance/tone'
import type { Camera } from '../camera'
import { Cloth } from '../detect/cloth'
import { weighedAtLip } from '../detect/lip'
import { LEAST_ODDS, lookAt, overlaps, type Detection, type Picture } from '../detect/look'
import { RgbReader } from '../detect/rgb'
import { fromDisc, isWithin, ring, shiftAt, toDisc, type Shake, type Site } from '../detect/view'
import type { YuvFrame, PixelPoint } from '../frame'
import { cleared, HazeGauge } from '../haze'
import { couldHoldBall, isAtHole, isInJaws, mouthOf } from '../pockets'
import type { TroubleCause } from '../sightings'
import { Foreground } from './foreground'
import { PocketMap } from './pocket-map'
import { Steadier } from './steady'

/** With less than this share of its light, or this many levels, the table's lamp is off. */
const DARK = { share: 0.3, levels: 14 }
/** A cheap camera changes its exposure in steps. After one this large, every colour would be misread until the next scan. */
const EXPOSURE_STEP = 0.08
/** Players never cover this much of the bed. */
const MOST_COVERED = 0.6
/** The pockets are read in turn: often at first, and less often with each round, as their maps settle. */
const POCKET_EVERY_S = { first: 0.6, last: 2.4 }
/** A hand covers more than this share of the table within so many diameters, and a cue less. */
const SOMEBODY = { diameters: 2, share: 0.2 }
/** The shadow of a ball or a cue is smaller. */
const SHADE = { diameters: 1, share: 0.6 }
/** In radii: a ball with its blur, and the ring round it in which fingers would be. */
const BALL_RADII = 1.35
const RING_RADII = 1.6
const RING = ring(12, RING_RADII)
/** Colour is sent at half the picture's size, and blurred. */
const BLEED_PX = 5
const FACE = [
  { across: 0, along: 0 },
  ...RING.map(({ across, along }, i) => ({
    across: across * (i % 2 ? 0.25 : 0.45),
    along: along * (i % 2 ? 0.25 : 0.45),
  })),
]

export class TableView implements Picture {
  readonly cloth: Cloth
  readonly foreground: Foreground
  readonly steadier: Steadier
  readonly pockets: PocketMap
  readonly beganDark: boolean
  /** The last picture, cleared of haze. */
  frame: YuvFrame
  scannedAt: number
  /** Where balls are known to lie, or to be rolling slowly. */
  balls: readonly Site[] = []
  /** Wherever a ball is thought to be, in sight or not. Undefined until the balls have been looked for. */
  private claimed?: readonly Site[]
  /** How the balls looked when the whole set was last in view. */
  colours?: SetColours
  private readonly hazeGauge: HazeGauge
  private reader: RgbReader
  private level: number
  private usualLevel: number
  private scannedLevel: number
  private pocketsRead = 0
  private pocketReadAt: number

  constructor(
    readonly camera: Camera,
    seen: YuvFrame,
  ) {
    this.hazeGauge = new HazeGauge(camera, seen)
    const frame = (this.frame = cleared(seen, this.hazeGauge.haze))
    this.cloth = new Cloth(camera, frame)
    this.foreground = new Foreground(this.cloth, frame.t)
    this.steadier = new Steadier(camera, frame)
    this.reader = new RgbReader(frame)
    this.pockets = new PocketMap(camera)
    for (const pocket of POCKETS) this.pockets.learn(this, pocket)
    this.usualLevel = this.scannedLevel = this.level = this.cloth.level(frame)
    this.hazeGauge.expose(this.level)
    this.beganDark = this.isDark
    this.scannedAt = this.pocketReadAt = frame.t
  }

  get shake(): Shake {
    return this.steadier.shake
  }

  get isDark(): boolean {
    return this.level < Math.max(DARK.levels, DARK.share * this.usualLevel)
  }

  /** Takes the next picture as if the light and the camera had not changed since the last. */
  glance(frame: YuvFrame): void {
    this.frame = cleared(frame, this.hazeGauge.haze)
    this.reader = new RgbReader(this.frame)
  }

  /** Takes the next picture, and says why if it is of no use. */
  show(seen: YuvFrame): TroubleCause | undefined {
    this.level = this.cloth.level(seen)
    if (!this.isDark) this.hazeGauge.expose(this.level)
    this.glance(seen)
    if (this.isDark) return 'dark'
    if (!this.steadier.follow(this.frame)) return 'camera-moved'
    const hasStepped = Math.abs(this.level - this.scannedLevel) > EXPOSURE_STEP * this.scannedLevel
    if (hasStepped || this.foreground.coveredShare > MOST_COVERED) this.scan()
    if (this.foreground.coveredShare > MOST_COVERED) return 'covered'
    this.hazeGauge.follow(seen)
    return undefined
  }

  /** Reads the whole table, at most once a picture. */
  scan(): void {
    const { frame, cloth } = this
    if (frame.t === this.scannedAt) return
    // Daylight fades over minutes, and a lamp fails at once.
    this.usualLevel += (this.level - this.usualLevel) * Math.min(0.1, (frame.t - this.scannedAt) / 10)
    this.scannedAt = frame.t
    this.scannedLevel = this.level
    cloth.read(frame, this.shake)
    this.foreground.update(frame.t, this.steadier.hiddenRail().length > 0)
    const round = 1 + Math.floor(this.pocketsRead / POCKETS.length)
    if (frame.t - this.pocketReadAt < Math.min(POCKET_EVERY_S.last, round * POCKET_EVERY_S.first)) return
    this.pocketReadAt = frame.t
    const pocket = POCKETS[this.pocketsRead++ % POCKETS.length]
    this.pockets.learn(this, pocket)
    if (this.claimed) this.learnEmpty(pocket, this.claimed)
  }

  /** Says where balls are thought to be, so that none is learned as part of a pocket. */
  claim(balls: readonly Site[]): void {
    if (!this.claimed) for (const pocket of POCKETS) this.learnEmpty(pocket, balls)
    this.claimed = balls
  }

  look(place: TablePoint, cells: number): Detection[] {
    return this.onTable(lookAt(this, place, cells).map((seen) => weighedAtLip(this, seen)))
  }

  /** Leaves out what is in a cushion or has dropped, and weighs what is at a hole's edge by the cloth under it. */
  onTable(found: readonly Detection[]): Detection[] {
    return found
      .filter(({ centre }) => couldHoldBall(this.camera, centre))
      .map((seen) => {
        if (!isAtHole(this.camera, seen.centre)) return seen
        const others = this.balls.filter((ball) => !overlaps(this.camera, seen, ball))
        return { ...seen, odds: seen.odds + this.pockets.footing(this, seen, others) }
      })
      .filter(({ odds }) => odds >= LEAST_ODDS)
  }

  /** Whether something is over the table at a point in the plane of ball centres. */
  isCovered(place: TablePoint, pixel: PixelPoint = this.camera.toPixel(place)): boolean {
    const { reader, shake, cloth, foreground } = this
    if (foreground.isEdge(place) && !foreground.covered[cloth.probeAt(place)]) return false
    const shift = shiftAt(shake, pixel)
    reader.read(pixel.u + shift.u, pixel.v + shift.v)
    return cloth.isForeign(reader.red, reader.green, reader.blue, place)
  }

  /** Whether much of the table round a place is obscured by something other than `balls`: now, or among `probes`. */
  isSomebodyNear(place: TablePoint, balls: readonly Site[], probes?: Uint8Array): boolean {
    return this.shareObscured(place, SOMEBODY.diameters, balls, probes) > SOMEBODY.share
  }

  /** Whether somebody in front of a place hides the rail but seems to cover no cloth, and so must look like it. */
  hasCamouflageBefore(place: TablePoint): boolean {
    const rail = this.steadier.railHiddenBefore(place)
    return (
      rail.length > 0 &&
      rail.filter((at) => !this.isSomebodyNear(at, this.balls, this.foreground.covered)).length >= rail.length / 2
    )
  }

  /** Whether a place lies well inside a patch of shade, which may be somebody's clothes. */
  isInShade(place: TablePoint, balls: readonly Site[]): boolean {
    const { cloth, foreground } = this
    const probe = cloth.probeAt(place)
    if (foreground.covered[probe] || !foreground.isObscured(probe)) return false
    return this.shareObscured(place, SHADE.diameters, balls) > SHADE.share
  }

  /** The share of a ball's surroundings that is covered by something other than `balls`. */
  crowding(site: Site, balls: readonly Site[]): number {
    return this.shareCovered(site, RING, balls)
  }

  /** The share of a ball's own place that is covered by something other than `balls`. */
  cover(site: Site, balls: readonly Site[]): number {
    return this.shareCovered(site, FACE, balls)
  }

  private learnEmpty(pocket: Pocket, balls: readonly Site[]): void {
    if (!this.isSomebodyNear(mouthOf(this.camera.table, pocket), balls)) this.pockets.learnEmpty(this, pocket, balls)
  }

  private shareObscured(place: TablePoint, diameters: number, balls: readonly Site[], probes?: Uint8Array): number {
    const { camera, cloth, foreground } = this
    let [count, obscured] = [0, 0]
    cloth.eachNear(place, diameters * camera.table.ballDiameter, (probe) => {
      count++
      if (!(probes ? probes[probe] : foreground.isObscured(probe))) return
      const pixel = camera.toPixel(cloth.pointOf(probe))
      if (!balls.some((ball) => isWithin(BALL_RADII, ball, pixel))) obscured++
    })
    return obscured / (count || 1)
  }

  private shareCovered(site: Site, points: typeof RING, balls: readonly Site[]): number {
    const { camera } = this
    // A small ball's colour bleeds as many pixels as a large one's. At a pocket, a wider ring would leave the cloth.
    const mayWiden = points === RING && !isInJaws(camera.table, site.centre)
    const widened = mayWiden ? Math.max(1, (1 + BLEED_PX / site.outline.radiusPx) / RING_RADII) : 1
    const reachMm = (widened * RING_RADII * camera.table.ballDiameter) / camera.steepness(site.centre)
    const near = balls
      .filter((ball) => distanceMm(ball.centre, site.centre) < reachMm)
      .map(({ outline }) => toDisc(site.outline, outline))
    let [count, covered] = [2, 0]
    for (const spoke of points) {
      const point = { across: widened * spoke.across, along: widened * spoke.along }
      if (
        near.some(
          ({ across, along }) =>
            (across - point.across) ** 2 + (along - point.along) ** 2 < (widened * BALL_RADII) ** 2,
        )
      )
        continue
      const pixel = fromDisc(site.outline, point)
      const place = camera.toTable(pixel)
      if (points === RING && this.foreground.isEdge(place) && this.pockets.lacksCloth(camera.toTable(pixel, 0)))
        continue
      count++
      if (this.isCovered(place, pixel)) covered++
    }
    return covered / count
  }
}
