import { distanceMm, REDS_IN_A_SET, type Ball, type Colour, type TablePoint } from '../../rules/balls'
import { InputError } from '../../rules/input-error'
import type { Observation, StrokeObservation } from '../../rules/observations'
import { rack, standardTable, type Table } from '../../rules/table'
import type { YuvFrame } from '../frame'
import type { Rig } from '../rig'
import type { Act } from './acts/act'
import { bystander } from './acts/bystander'
import type { CueAction } from './acts/cueing'
import { dressed, type Outfit } from './acts/figure'
import { HandAct } from './acts/hand-act'
import { PointAct, type Pointer } from './acts/point-act'
import { StrokeAct } from './acts/stroke-act'
import { bedOf, hasRoom, type Bed } from './bed'
import { length } from './maths'
import { Nets } from './nets'
import { STANDARD_PHYSICS, type Physics } from './physics/constants'
import { MAX_SPEED_MM_S, MAX_TIP_OFFSET, type CueStroke } from './physics/cue'
import type { Projector, SlideImage } from './picture/beam'
import type { Scene } from './picture/scene'
import { Random } from './random'
import { restingBalls } from './still'
import { VirtualCamera, type VirtualCameraOptions } from './virtual-camera'

export type { CueStroke }

export interface VirtualTableOptions extends Omit<VirtualCameraOptions, 'clock'> {
  readonly secondCamera?: VirtualCameraOptions
  readonly physics?: Partial<Physics>
  /** The share of strokes before which the player feathers. */
  readonly feathering?: number
  /** About how long the player stays down after a stroke, if no ball comes their way. */
  readonly staysDownS?: number
  readonly outfit?: Outfit
  /** The outfit of somebody who walks round the table, if anybody does. */
  readonly bystander?: Outfit
  /** Seeds the camera's faults and the people's habits. */
  readonly seed?: number
  /** The table starts racked with this many reds and the white in the D, unless `balls` says otherwise. */
  readonly reds?: number
  readonly balls?: readonly Ball[]
}

/** What really happened. For tests and the virtual player only: the referee must learn it from the pixels. */
export interface Truth {
  /** Where the balls will lie once everything asked for has been done. */
  readonly balls: readonly Ball[]
  /** What a perfect tracker would have reported so far. */
  readonly observations: readonly Observation[]
}

/** Players leave the table alone for this long between one thing and the next. */
const STILLNESS_S = 0.5
/** The second camera drops the pictures that nobody asked for in this long. */
const MOST_BEHIND_S = 0.5
/** Practice swings, when there are any. */
const FEATHERS = [2, 3, 4, 6]

/** A snooker table under a camera. Strokes and hands queue up, and are acted out as frames are taken. */
export class VirtualTable {
  readonly rig: Rig
  readonly fps: number
  readonly table: Table
  readonly bed: Bed
  private readonly camera: VirtualCamera
  private readonly secondCamera?: VirtualCamera
  private readonly feathering: number
  private readonly habits: Random
  private readonly nets: Nets
  private bystander?: Outfit
  private resting: readonly Ball[] = []
  private queue: { readonly begins: number; readonly act: Act }[] = []
  /** When the last act ends, or ended. */
  private freeAt = 0
  private readonly observations: Observation[] = []
  private strokes: { readonly start: number; readonly before: readonly Ball[] }[] = []

  constructor(private readonly options: VirtualTableOptions = {}) {
    const { secondCamera, physics, feathering = 0, seed = 1, reds, balls } = options
    this.camera = new VirtualCamera(options, seed)
    this.secondCamera = secondCamera && new VirtualCamera(secondCamera, -seed)
    this.rig = this.camera.rig
    this.fps = this.camera.fps
    this.table = standardTable(this.rig.table)
    this.bed = bedOf(this.table, { ...STANDARD_PHYSICS, ...physics })
    if (!Object.values(this.bed.physics).every((value) => value > 0 && value <= 1)) {
      throw new InputError('Friction and restitution must be above 0 and at most 1.')
    }
    this.feathering = feathering
    this.bystander = options.bystander
    this.habits = new Random(seed ^ 0xfea7)
    this.nets = new Nets(this.bed)
    if (balls) this.setBalls(balls)
    else this.rerack(reds)
  }

  /** The time of the next frame, in seconds. */
  get time(): number {
    return this.camera.time
  }

  get secondRig(): Rig | undefined {
    return this.secondCamera?.rig
  }

  /** Whether a ball still moves or a player is still at the table. */
  get busy(): boolean {
    return this.queue.length > 0
  }

  /**
   * The next picture that is not lost. The table keeps its buffers and draws over them next time: copy them to keep,
   * change or transfer.
   */
  nextFrame(): YuvFrame {
    while (this.camera.losesNext) this.skipFrame()
    const frame = this.camera.draw(this.sceneAt)
    this.skipFrame()
    return frame
  }

  /** The second camera's pictures that were taken since the first's last. Each is drawn over the one before. */
  *secondFrames(): Generator<YuvFrame> {
    for (const camera = this.secondCamera; camera && camera.time < this.time; camera.skip())
      if (!camera.losesNext && camera.time >= this.time - MOST_BEHIND_S) yield camera.draw(this.sceneAt)
  }

  /** Lets one frame's time pass undrawn, as when a camera drops one. */
  skipFrame(): void {
    this.camera.skip()
    const [current] = this.queue
    if (current?.act instanceof HandAct && current.act.errand === 'bring' && this.time >= current.begins) {
      this.nets.takeOut(current.act.ball.colour)
    }
    while (this.busy && this.time >= this.queue[0].begins + this.queue[0].act.duration) {
      const [{ begins, act }] = this.queue.splice(0, 1)
      this.resting = act.after
      if (act instanceof StrokeAct && this.camera.look.whiteNets) this.nets.receive(act.simulation)
      if (act instanceof StrokeAct) this.observations.push(observed(act, begins + act.impactS))
      else if (act instanceof HandAct)
        this.observations.push({ type: 'layout', t: begins + act.duration, balls: act.after })
    }
  }

  strike(stroke: CueStroke, action?: CueAction): void {
    const { direction, speed, side = 0, top = 0 } = stroke
    const before = this.planned
    const white = before.find((ball) => ball.colour === 'white')
    if (!white) throw new InputError('The cue ball is not on the table.')
    if (!Number.isFinite(direction)) throw new InputError('A stroke needs a direction.')
    if (!(speed > 0 && speed <= MAX_SPEED_MM_S)) {
      throw new InputError(`A stroke's speed must be above 0 and at most ${MAX_SPEED_MM_S} mm/s.`)
    }
    if (!(length(side, top) <= MAX_TIP_OFFSET + 1e-9)) {
      throw new InputError(`The tip must strike within ${MAX_TIP_OFFSET} of a radius from the ball's centre.`)
    }
    const feathers = this.habits.chance(this.feathering) ? this.habits.pick(FEATHERS) : 0
    const style = {
      feathers,
      staysDownS: this.options.staysDownS ?? 0,
      shallowNets: this.camera.look.whiteNets,
      action,
    }
    const act = new StrokeAct(this.bed, before, white, stroke, style)
    const begins = this.enqueue(act)
    this.strokes.push({ start: begins + act.impactS, before })
  }

  /** Whether `place` would find room for the ball. */
  canPlace(colour: Colour, at: TablePoint): boolean {
    const others = this.planned.filter((ball) => colour === 'red' || ball.colour !== colour)
    return hasRoom(this.bed, others, at)
  }

  /** A hand sets a ball down, first lifting it if it is on the table. A red is always a further one. */
  place(colour: Colour, at: TablePoint): void {
    if (!this.canPlace(colour, at)) throw new InputError(`There is no room for the ${colour} there.`)
    const lying = this.planned.find((ball) => colour !== 'red' && ball.colour === colour)
    if (lying) this.remove(lying)
    this.enqueue(new HandAct(this.table, this.planned, { colour, x: at.x, y: at.y }, 'bring'))
  }

  /** A hand takes away the ball that covers a point. */
  remove(at: TablePoint): void {
    const ball = this.planned.find((candidate) => distanceMm(candidate, at) < this.table.ballDiameter / 2)
    if (!ball) throw new InputError('There is no ball there.')
    const others = this.planned.filter((other) => other !== ball)
    this.enqueue(new HandAct(this.table, others, ball, 'take'))
  }

  /** A player holds a hand or a cue's tip over a point, and takes it away again. */
  point(at: TablePoint, pointer: Pointer, seconds: number): void {
    this.enqueue(new PointAct(this.table, this.planned, at, pointer, seconds))
  }

  /** From now on somebody in this outfit walks round the table. */
  admit(outfit: Outfit): void {
    this.bystander = outfit
  }

  /** The picture falls on the table once the projector's lag has passed, and stays until the next. */
  project(projector: Projector, image: SlideImage): void {
    for (const camera of [this.camera, this.secondCamera]) camera?.project(this.time + projector.lagS, projector, image)
  }

  /** Racks the balls at once, with the white in the D. Like `putBack`, it is a cut in the film. */
  rerack(reds: number = REDS_IN_A_SET): void {
    const { baulkLineX, dRadius } = this.table
    this.setBalls([{ colour: 'white', x: baulkLineX - 0.2 * dRadius, y: -0.45 * dRadius }, ...rack(this.table, reds)])
    this.strokes = []
  }

  /**
   * Puts the balls back at once as they lay before the stroke that began nearest `start` (by default the last one), and
   * forgets that stroke and all later ones. Returns false if there is none. No hand is seen, so start a new tracker.
   */
  putBack(start: number = this.time): boolean {
    const played = this.strokes.filter((stroke) => stroke.start <= this.time)
    if (played.length === 0) return false
    const nearest = played.reduce((a, b) => (Math.abs(b.start - start) < Math.abs(a.start - start) ? b : a))
    this.strokes = played.slice(0, played.indexOf(nearest))
    this.setBalls(nearest.before)
    return true
  }

  truth(): Truth {
    return { balls: this.planned, observations: this.observations }
  }

  private readonly sceneAt = (time: number, exposureS: number): Scene => {
    const [current] = this.queue
    const scene =
      this.busy && time >= current.begins
        ? current.act.sceneAt(time - current.begins, exposureS)
        : { balls: restingBalls(this.resting, this.table.ballDiameter / 2), limbs: [] }
    const [{ outfit = {}, seed = 1 }, theirs] = [this.options, this.bystander]
    return {
      balls: [...scene.balls, ...this.nets.balls(scene.balls)],
      limbs: [...dressed(scene.limbs, outfit), ...(theirs ? dressed(bystander(this.table, seed, time), theirs) : [])],
    }
  }

  private get planned(): readonly Ball[] {
    return this.queue.at(-1)?.act.after ?? this.resting
  }

  private setBalls(balls: readonly Ball[]): void {
    const misfit = balls.find((ball, index) => !hasRoom(this.bed, balls.slice(0, index), ball))
    if (misfit) throw new InputError(`There is no room for the ${misfit.colour} at ${misfit.x}, ${misfit.y}.`)
    this.resting = balls
    this.nets.empty()
    this.queue = []
    this.freeAt = this.time
    this.observations.push({ type: 'layout', t: this.time, balls })
  }

  /** Returns the time at which the act will begin. */
  private enqueue(act: Act): number {
    const begins = Math.max(this.time, this.freeAt + STILLNESS_S)
    this.queue.push({ begins, act })
    this.freeAt = begins + act.duration
    return begins
  }
}

function observed({ simulation, before, after, stroke }: StrokeAct, start: number): StrokeObservation {
  const events = simulation.events.map((event) => ({ ...event, t: start + event.t }))
  return {
    type: 'stroke',
    start,
    end: start + simulation.duration,
    settled: true,
    before,
    after,
    events,
    doubts: [],
    aim: stroke.direction,
  }
}
