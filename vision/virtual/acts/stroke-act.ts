import type { Ball } from '../../../rules/balls'
import type { Vector3 } from '../../matrix'
import { distanceToSegment } from '../../plane'
import type { Bed } from '../bed'
import { length, mix, smoothStep, step } from '../maths'
import { IN_NET_MM } from '../nets'
import { GRAVITY_MM_S2 } from '../physics/constants'
import type { CueStroke } from '../physics/cue'
import { simulate, trackState, type Simulation, type Track } from '../physics/simulate'
import { OUT_OF_SIGHT_MM } from '../picture/ball-sprite'
import type { Scene, SceneBall } from '../picture/scene'
import type { Act } from './act'
import { Cueing, usualAction, type CueAction } from './cueing'

/** Seconds from the start: down on the shot, and the first swing. */
const AT = { down: 0.6, backswing: 0.8 }
/** The soonest that a player starts to rise after the impact, and how long it takes to be gone. */
const RISE = { afterS: 0.35, takesS: 0.65 }
/** A player gets up for a ball that will come this near to the cue, as far back as the bridge arm's elbow. */
const IN_THE_WAY = { mm: 120, backMm: 650, everyS: 0.05 }
const ADDRESS_GAP_MM = 14
/** A ball's path within one exposure may bend at a contact, so it is sampled at several instants. */
const EXPOSURE_SHARES = [-0.5, -0.25, 0, 0.25, 0.5]
/** A potted ball falls freely this far, and then sinks through the net at a steady speed. */
const DROP = { freeMm: 45, sinkMmS: 260 }
const DROP_S = 0.7
/** One practice swing: how long it takes, how far back it goes, and how near the ball the tip comes. */
const FEATHER = { seconds: 0.7, drawnMm: 90, gapMm: 3 }

export interface StrokeStyle {
  /** Practice swings before the stroke. */
  readonly feathers: number
  /** How long the player would like to stay down after the impact. */
  readonly staysDownS: number
  /** A potted ball comes to rest in sight. */
  readonly shallowNets: boolean
  readonly action?: CueAction
}

/** A player gets down, strikes and stands back, and the balls run until they stop. */
export class StrokeAct implements Act {
  /** When the tip meets the ball. */
  readonly impactS: number
  readonly simulation: Simulation
  readonly duration: number
  readonly after: readonly Ball[]
  private readonly cueing: Cueing
  private readonly action: CueAction
  private readonly risesS: number

  constructor(
    private readonly bed: Bed,
    readonly before: readonly Ball[],
    white: Ball,
    readonly stroke: CueStroke,
    private readonly style: StrokeStyle,
  ) {
    this.simulation = simulate(bed, before, stroke)
    const { duration, tracks, after } = this.simulation
    const drops = tracks.map(({ pot }) => (pot ? pot.t + DROP_S : 0))
    const { backswingS, pauseS, deliveryS } = (this.action = style.action ?? usualAction(stroke))
    this.impactS = AT.backswing + backswingS + pauseS + deliveryS + style.feathers * FEATHER.seconds
    this.risesS = Math.max(RISE.afterS, this.leftInPeaceS(white) - RISE.afterS)
    this.duration = this.impactS + Math.max(duration, this.risesS + RISE.takesS, ...drops)
    this.after = after
    this.cueing = new Cueing(
      bed,
      white,
      before.filter((ball) => ball !== white),
      stroke,
      this.action,
    )
  }

  sceneAt(t: number, exposure: number): Scene {
    const since = t - this.impactS
    const away = since < 0 ? smoothStep(AT.down, 0, t) : smoothStep(this.risesS, this.risesS + RISE.takesS, since)
    const balls = this.simulation.tracks.flatMap((track): SceneBall[] => {
      const path = EXPOSURE_SHARES.map((share) => this.centre(track, since + share * exposure))
      if (path[0][2] < -OUT_OF_SIGHT_MM) return []
      const still = path.every((point) => point.every((value, axis) => value === path[0][axis]))
      return [{ colour: track.colour, path: still ? [path[0]] : path }]
    })
    const turn = this.action.offLine * smoothStep(0, -this.action.deliveryS, since)
    return { balls, limbs: away < 1 ? this.cueing.limbs(this.drawnMm(t), turn, away) : [] }
  }

  /** How long after the impact a rolling ball comes into the player's way, or they have stayed down for long enough. */
  private leftInPeaceS(white: Ball): number {
    const elbow = step(white, this.stroke.direction, -IN_THE_WAY.backMm)
    const isInWay = ({ x, y, vx, vy }: ReturnType<typeof trackState>): boolean =>
      length(vx, vy) > 0 && distanceToSegment({ x, y }, white, elbow) < IN_THE_WAY.mm
    const radius = this.bed.table.ballDiameter / 2
    let t = 2 * RISE.afterS
    while (t < this.style.staysDownS && !this.simulation.tracks.some((track) => isInWay(trackState(track, t, radius))))
      t += IN_THE_WAY.everyS
    return t
  }

  private drawnMm(t: number): number {
    const swings = (t - AT.backswing) / FEATHER.seconds
    const { feathers } = this.style
    if (swings <= 0) return ADDRESS_GAP_MM
    if (swings >= feathers) return this.deliveryMm(t - this.impactS)
    const nearest = mix(ADDRESS_GAP_MM, FEATHER.gapMm, smoothStep(0, 0.5, Math.min(swings, feathers - swings)))
    return mix(nearest, FEATHER.drawnMm, Math.sin(Math.PI * swings) ** 2)
  }

  /** The cue accelerates evenly through the backswing's length, and follows through more slowly than the ball. */
  private deliveryMm(since: number): number {
    const { backswingMm, backswingS, pauseS, deliveryS, throughMm, throughS } = this.action
    if (since > 0) return -throughMm * (1 - Math.max(0, 1 - since / throughS) ** 2)
    const drawn = smoothStep(-backswingS, 0, since + deliveryS + pauseS)
    return mix(ADDRESS_GAP_MM, backswingMm, drawn) * (1 - Math.max(0, 1 + since / deliveryS) ** 2)
  }

  private centre(track: Track, t: number): Vector3 {
    const radius = this.bed.table.ballDiameter / 2
    const { pot } = track
    if (!pot || t < pot.t) {
      const { x, y } = trackState(track, t, radius)
      return [x, y, radius]
    }
    const since = t - pot.t
    const hole = this.bed.holes[pot.pocket]
    const speed = Math.max(300, length(pot.state.vx, pot.state.vy))
    const arrived = 1 - Math.exp((-since * speed) / hole.radius)
    const freeS = Math.sqrt((2 * DROP.freeMm) / GRAVITY_MM_S2)
    const fallen = since < freeS ? (GRAVITY_MM_S2 * since ** 2) / 2 : DROP.freeMm + DROP.sinkMmS * (since - freeS)
    if (this.style.shallowNets && since >= DROP_S) return [hole.x, hole.y, IN_NET_MM]
    const z = this.style.shallowNets ? Math.max(IN_NET_MM, radius - fallen) : radius - fallen
    return [mix(pot.state.x, hole.x, arrived), mix(pot.state.y, hole.y, arrived), z]
  }
}
