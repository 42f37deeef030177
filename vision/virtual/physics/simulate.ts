import type { Ball, Colour } from '../../../rules/balls'
import type { StrokeEvent } from '../../../rules/observations'
import { POCKETS, type Pocket } from '../../../rules/table'
import { boxAround, type Bed } from '../bed'
import { clamp } from '../../statistics'
import { length } from '../maths'
import { contactTime, type Course } from './contact-time'
import { struck, type CueStroke } from './cue'
import { collideBalls, hitCushion } from './impacts'
import { atRest, motionFrom, stateAt, type BallState, type Motion } from './motion'

type TimedEvent = StrokeEvent & { readonly t: number }

/** One ball's whole journey. */
export interface Track {
  readonly colour: Colour
  readonly motions: Motion[]
  pot?: { readonly t: number; readonly pocket: Pocket; readonly state: BallState }
}

/** Times are seconds since the tip met the ball. */
export interface Simulation {
  readonly duration: number
  readonly events: readonly TimedEvent[]
  readonly tracks: readonly Track[]
  readonly after: readonly Ball[]
}

/** The next thing that will happen to a ball, unless another ball interferes first. */
interface Forecast {
  readonly t: number
  readonly other?: Body
  readonly cushion?: Bed['cushions'][number]
  readonly pocket?: Pocket
}

interface Body extends Track {
  readonly id: number
  motion: Motion
  next: Forecast
}

const NEVER: Forecast = { t: Infinity }
const ORIGIN = boxAround({ x: 0, y: 0, radius: 0 })
/** A ball that spins against another, or a cushion, chatters. Impacts this close together are one event. */
const CHATTER_S = 0.05

/** Plays a stroke on the white from event to event, with no time step. */
export function simulate(bed: Bed, balls: readonly Ball[], stroke: CueStroke): Simulation {
  return new Simulator(bed, balls, stroke).run()
}

export function trackState({ motions }: Track, t: number, radius: number): BallState {
  const motion = motions.findLast((candidate) => candidate.t <= t)
  return motion ? stateAt(motion, t, radius) : atRest(motions[0].start)
}

class Simulator {
  private readonly radius: number
  private readonly bodies: Body[]
  private readonly events: TimedEvent[] = []
  private readonly lastImpact = new Map<string, number>()
  private onTable: Body[]
  private now = 0

  constructor(
    private readonly bed: Bed,
    balls: readonly Ball[],
    stroke: CueStroke,
  ) {
    this.radius = bed.table.ballDiameter / 2
    this.bodies = this.onTable = balls.map((ball, id) => {
      const motion = motionFrom(ball.colour === 'white' ? struck(ball, stroke) : atRest(ball), 0, bed.physics)
      return { id, colour: ball.colour, motions: [motion], motion, next: NEVER }
    })
  }

  run(): Simulation {
    let changed = this.bodies.filter((body) => body.colour === 'white')
    for (;;) {
      let first: Body | undefined
      for (const body of this.onTable) {
        const { other } = body.next
        if (changed.includes(body) || (other && changed.includes(other))) body.next = this.forecast(body)
        if (body.next.t < (first?.next.t ?? Infinity)) first = body
      }
      if (!first) break
      this.now = first.next.t
      changed = this.resolve(first)
    }
    const after = this.onTable.map(({ colour, motion }) => ({ colour, x: motion.start.x, y: motion.start.y }))
    return { duration: this.now, events: this.events, tracks: this.bodies, after }
  }

  private forecast(body: Body): Forecast {
    const { now, radius, bed } = this
    const moving = body.motion.phase !== 'still'
    const own = courseAt(body.motion, now)
    let next: Forecast = { t: body.motion.until }
    if (moving) {
      for (const cushion of bed.cushions) {
        const t = now + contactTime(own, cushion, radius, next.t - now)
        if (t < next.t) next = { t, cushion }
      }
      for (const pocket of POCKETS) {
        const t = now + contactTime(own, boxAround(bed.holes[pocket]), 0, next.t - now)
        if (t < next.t) next = { t, pocket }
      }
    }
    for (const other of this.onTable) {
      if (other === body || (!moving && other.motion.phase === 'still')) continue
      const horizon = Math.min(next.t, other.motion.until) - now
      const t = now + contactTime(relative(own, courseAt(other.motion, now)), ORIGIN, 2 * radius, horizon)
      if (t < next.t) next = { t, other }
    }
    return next
  }

  /** Applies a ball's forecast, and returns the balls whose motion it changed. */
  private resolve(body: Body): Body[] {
    const { t, other, cushion, pocket } = body.next
    const state = stateAt(body.motion, t, this.radius)
    if (pocket) {
      body.pot = { t, pocket, state }
      this.onTable = this.onTable.filter((candidate) => candidate !== body)
      this.events.push({ t, type: 'pot', ball: body.colour, pocket })
      return [body]
    }
    if (other) {
      const otherState = stateAt(other.motion, t, this.radius)
      const faster = length(state.vx, state.vy) >= length(otherState.vx, otherState.vy)
      const balls = faster ? ([body.colour, other.colour] as const) : ([other.colour, body.colour] as const)
      this.record(`${Math.min(body.id, other.id)} ${Math.max(body.id, other.id)}`, { t, type: 'contact', balls })
      collideBalls(state, otherState, this.bed.physics)
      this.restart(other, otherState)
    } else if (cushion) {
      const dx = clamp(state.x, cushion.minX, cushion.maxX) - state.x
      const dy = clamp(state.y, cushion.minY, cushion.maxY) - state.y
      const key = `${body.id} cushion ${this.bed.cushions.indexOf(cushion)}`
      this.record(key, { t, type: 'cushion', ball: body.colour, cushion: cushion.cushion })
      hitCushion(state, dx / length(dx, dy), dy / length(dx, dy), this.bed.physics)
    }
    this.restart(body, state)
    return other ? [body, other] : [body]
  }

  private restart(body: Body, state: BallState): void {
    body.motion = motionFrom(state, this.now, this.bed.physics)
    body.motions.push(body.motion)
  }

  private record(pair: string, event: TimedEvent): void {
    if (event.t - (this.lastImpact.get(pair) ?? -Infinity) > CHATTER_S) this.events.push(event)
    this.lastImpact.set(pair, event.t)
  }
}

function courseAt({ t, start, ax, ay }: Motion, when: number): Course {
  const dt = when - t
  const x = start.x + (start.vx + (ax * dt) / 2) * dt
  const y = start.y + (start.vy + (ay * dt) / 2) * dt
  return { x, y, vx: start.vx + ax * dt, vy: start.vy + ay * dt, ax, ay }
}

function relative(a: Course, b: Course): Course {
  return { x: a.x - b.x, y: a.y - b.y, vx: a.vx - b.vx, vy: a.vy - b.vy, ax: a.ax - b.ax, ay: a.ay - b.ay }
}
