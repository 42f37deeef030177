import { distanceMm, type Colour, type TablePoint } from '../../rules/balls'
import type { Pocket } from '../../rules/table'
import type { DetectedBall } from '../detect/detect'
import type { PathPoint } from '../sightings'
import type { Disc, Grid } from './grid'
import { Imprint } from './imprint'
import { distanceToSegment, minus, size, times, ZERO, type Vector } from '../plane'

export interface Sample extends PathPoint {
  /** The share of the ball's surroundings taken by a hand, cue or body. */
  readonly crowding: number
  /** The last moment at which the ball was seen lying here, before it moved. */
  readonly resting: boolean
  /** Something was over it as it left its place. */
  readonly covered?: boolean
  readonly overHole?: boolean
}

/** How a resting ball reads when nothing is in the way, to compare with when the picture there changes. */
export interface RestReading {
  readonly centre: Disc
  readonly fill: number
  readonly bare: number
}

/** Speed is read over at least this distance, so that pixel noise does not swing its direction. */
const VELOCITY_BASE_MM = 6
const VELOCITY_BASE_S = 0.15
const CLEAR_CROWDING = 0.15
const GOING_UNDER_S = 0.3

/** One ball, followed from picture to picture. */
export class Track {
  state: 'resting' | 'moving' | 'lost' | 'potted' = 'resting'
  /** Something is over the place where it rests. */
  covered = false
  /** It got where it is by hand and not by a stroke. */
  placed = false
  /** How sure the detector was of it, at best. */
  confidence = 0
  /** Surveys in a row that had it in plain view and did not find it. */
  unseenSurveys = 0
  /** The pocket that it was seen to sink into, and when. */
  pocket?: Pocket
  sankAt = 0
  /** Since it was lost, something has covered the place where it should have ended. */
  wayWasHidden = false
  position: TablePoint
  disc: Disc
  velocity: Vector = ZERO
  readonly firstSeenAt: number
  seenAt: number
  /** When it last moved in an earlier stroke. */
  stoppedAt = -Infinity
  /** The samples since the stroke began. Empty while the ball has not moved. */
  samples: Sample[] = []
  reading?: RestReading
  /** The last time that the detector had a clean look at it. */
  cleanLook?: { readonly ball: DetectedBall; readonly t: number }
  /** From the centre of its colour to its true centre, in cells: shading and highlights part the two. */
  bias: readonly [col: number, row: number] = [0, 0]
  readonly imprint: Imprint

  constructor(
    private readonly grid: Grid,
    public colour: Colour,
    position: TablePoint,
    t: number,
  ) {
    this.position = { x: position.x, y: position.y }
    this.disc = grid.discAt(position)
    this.firstSeenAt = this.seenAt = t
    this.imprint = new Imprint(grid)
    this.imprint.take(this.disc)
  }

  get movedAt(): number {
    return this.samples.at(-1)?.t ?? -Infinity
  }

  /** A step that holds a bounce can be as short as nothing, so the step before it counts too. */
  get paceMmS(): number {
    const [from, to] = [this.samples.at(-3), this.samples.at(-2)]
    const before = from && to && this.state !== 'resting' ? distanceMm(from, to) / Math.max(1e-3, to.t - from.t) : 0
    return Math.max(size(this.velocity), before)
  }

  get onTable(): boolean {
    return this.state === 'resting' || this.state === 'moving'
  }

  /** It is out of sight, and was never seen to move. */
  get vanishedFromRest(): boolean {
    return this.state === 'lost' && this.samples.length === 1
  }

  /** Where it lay when the stroke began. */
  get origin(): TablePoint {
    return this.samples[0] ?? this.position
  }

  /** Whether its path in this stroke came within reach of a place, between two times. */
  passes(place: TablePoint, reachMm: number, from = -Infinity, until = Infinity): boolean {
    const { samples } = this
    return samples.some(
      (sample, i) =>
        i > 0 && sample.t > from && sample.t < until && distanceToSegment(place, samples[i - 1], sample) < reachMm,
    )
  }

  moveTo(position: TablePoint, t: number, crowding: number, overHole = false): void {
    this.depart()
    this.samples.push({ x: position.x, y: position.y, t, crowding, resting: false, overHole })
    this.state = 'moving'
    this.wayWasHidden = false
    this.velocity = this.latestVelocity()
    this.lieAt(position, t)
  }

  /** Corrects the position without recording a move. */
  lieAt(position: TablePoint, t: number): void {
    this.position = { x: position.x, y: position.y }
    this.disc = this.grid.discAt(position)
    this.seenAt = t
    this.covered = false
    this.imprint.take(this.disc)
  }

  rest(): void {
    this.state = 'resting'
    this.velocity = ZERO
  }

  /** A ball that was knocked out of sight has only the `velocity` that the blow should have given it. */
  lose(velocity?: Vector): void {
    this.depart()
    // A ball going under something seems to slow as its leading edge is hidden, so its last clear sighting counts.
    const clear = this.samples.findLastIndex(({ crowding }) => crowding < CLEAR_CROWDING)
    if (
      !this.pocket &&
      clear > 0 &&
      !this.samples[clear].resting &&
      this.movedAt - this.samples[clear].t < GOING_UNDER_S
    ) {
      this.samples = this.samples.slice(0, clear + 1)
      this.position = this.samples[clear]
      this.velocity = this.latestVelocity()
    }
    this.velocity = velocity ?? this.velocity
    this.state = 'lost'
  }

  /** The detector found it here after it had been out of sight. */
  foundAt(position: TablePoint, t: number): void {
    this.moveTo(position, t, 1)
    this.rest()
    this.pocket = undefined
  }

  /** It is taken to be lying here, out of sight, until a survey says otherwise. */
  presumeAt(position: TablePoint): void {
    this.position = { x: position.x, y: position.y }
    this.disc = this.grid.discAt(position)
    this.rest()
    this.covered = true
    this.confidence = 0
  }

  /** It never left its place after all. */
  stayHidden(): void {
    this.samples = []
    this.covered = true
    this.rest()
  }

  endStroke(): void {
    this.stoppedAt = Math.max(this.stoppedAt, this.movedAt)
    this.placed &&= this.samples.length === 0
    this.samples = []
    this.pocket = undefined
    this.rest()
  }

  /** Returns the way back to how things stand now. */
  bookmark(): () => void {
    const { position, disc, velocity, state, pocket, wayWasHidden, seenAt } = this
    const samples = [...this.samples]
    return () =>
      Object.assign(this, { position, disc, velocity, state, pocket, wayWasHidden, seenAt, samples: [...samples] })
  }

  /** Winds the track back to `t`. `restore` then puts back only what came after. */
  splitAt(t: number): { wasRolling: boolean; restore: () => void } {
    const { samples, position, state, velocity } = this
    const at = samples.findIndex((sample) => sample.t >= t)
    if (at < 0) return { wasRolling: false, restore: () => undefined }
    const later = samples.slice(at)
    const wasRolling = !later[0].resting
    this.samples = samples.slice(0, at)
    this.position = later[0]
    this.rest()
    const restore = (): void => {
      Object.assign(this, { position, state, velocity, samples: [{ ...later[0], resting: true }, ...later.slice(1)] })
    }
    return { wasRolling, restore }
  }

  private depart(): void {
    this.cleanLook = undefined
    if (this.state === 'resting')
      this.samples.push({ ...this.position, t: this.seenAt, crowding: 0, resting: true, covered: this.covered })
  }

  private latestVelocity(): Vector {
    const { samples } = this
    const last = samples[samples.length - 1]
    let from = samples.length - 2
    const tooNear = (sample: Sample): boolean =>
      distanceMm(sample, last) < VELOCITY_BASE_MM && last.t - sample.t < VELOCITY_BASE_S
    while (from > 0 && !samples[from].resting && tooNear(samples[from])) from--
    return from < 0 ? ZERO : times(minus(last, samples[from]), 1 / Math.max(1e-3, last.t - samples[from].t))
  }
}
