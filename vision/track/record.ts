// What was measured of one stroke, and how that is explained and reported. None of it reads a picture.
import type { Colour, TablePoint } from '../../rules/balls'
import type { BallPath } from '../../rules/observations'
import type { Camera } from '../camera'
import { explain, type Explanation } from '../explain/account'
import { doubtsAmong } from '../explain/doubts'
import { isRespotted, timingError, type Journey } from '../explain/journey'
import { guessedStart, retimed } from '../explain/start'
import { guessAccounts, outlastsGap } from '../explain/unseen'
import { hasRolled, HELD_CROWDING } from '../follow/rolling'
import type { Run } from '../follow/track'
import type { SeenBall, SeenStroke } from '../sightings'

export interface StrokeRecord {
  readonly camera: Camera
  readonly journeys: readonly Journey[]
  /** The ball that the cue struck. */
  readonly striker: Journey
  /** No later than the strike. */
  readonly struckAt: number
  /** The time of the last picture. */
  readonly until: number
  /** Vision was blind for part of it. */
  readonly isUnseen: boolean
  /** When a short gap in the pictures began, which is no blindness if the call did not turn on it. */
  readonly gapAt?: number
  readonly notes: Pick<SeenStroke, 'settled' | 'aim' | 'ballsMoving'>
}

export interface ExplainedStroke extends StrokeRecord, Explanation {
  readonly type: 'stroke'
  /** The places that were tried for a lost ball, and could have hidden it. */
  readonly hidingPlaces: readonly TablePoint[]
}

export function seenBall(camera: Camera, colour: Colour, { x, y }: TablePoint): SeenBall {
  return { colour, x, y, ...camera.toPixel({ x, y }) }
}

export function pathsOf(tracks: readonly { readonly colour?: Colour; readonly runs: readonly Run[] }[]): BallPath[] {
  return tracks.flatMap(({ colour, runs }) => {
    const points = runs
      .flatMap(({ from, samples }) => [...(from ? [from] : []), ...samples])
      .map(({ t, x, y }) => ({ t, x, y }))
    return colour && points.length > 1 ? [{ colour, points }] : []
  })
}

/** `couldHide` says whether a ball could lie at a place unseen, now that the stroke is over. */
export function explained(record: StrokeRecord, couldHide: (place: TablePoint) => boolean): ExplainedStroke {
  const { camera, journeys, striker, struckAt, until, gapAt } = record
  const { aim } = record.notes
  const hidingPlaces: TablePoint[] = []
  const hides = (place: TablePoint): boolean => couldHide(place) && hidingPlaces.push(place) > 0
  const told = (explanation: Explanation, isUnseen = false): ExplainedStroke => ({
    ...record,
    ...retimed(explanation, journeys, striker),
    type: 'stroke',
    isUnseen,
    hidingPlaces,
  })
  if (!record.isUnseen) {
    const cue = aim === undefined ? undefined : { x: Math.cos(aim), y: Math.sin(aim) }
    const fitted = explain({ camera, journeys, striker, timingS: timingError(journeys), until, aim: cue, hides })
    if (gapAt === undefined) return told(fitted)
    // A ball that was turned in the gap seems to have been handled.
    if (outlastsGap(fitted.accounts[0].events, journeys, gapAt)) return told({ ...fitted, touched: [] })
  }
  const start = guessedStart(journeys, struckAt)
  const accounts = guessAccounts(camera.table, journeys, striker, start)
  const screened = journeys.flatMap(({ isScreened, after }) => (isScreened ? after : []))
  return told({ start, accounts, hidden: new Map(), screened, touched: [] }, true)
}

/** When the last ball stopped, or was last seen rolling. */
export function endOf({ start, journeys }: ExplainedStroke): number {
  const lastMove = (run: Run): number => run.stoppedAt ?? run.samples.at(-1)?.t ?? run.leftBy
  return Math.max(
    start,
    ...journeys.flatMap(({ runs }) => runs.filter((run) => run.from || hasRolled(run)).map(lastMove)),
  )
}

/** Where a ball lies once the stroke is over, if it is on the table. */
export function placeAfter({ journeys, hidden }: ExplainedStroke, ball: Journey): TablePoint | undefined {
  return hidden.get(ball) ?? (ball.ending === 'lost' || isRespotted(ball, journeys) ? undefined : ball.after)
}

/** The stroke as the referee takes it, with pixels in `camera`'s picture. */
export function seenStroke(stroke: ExplainedStroke, camera: Camera): SeenStroke {
  const { journeys, striker, start, accounts, touched, isUnseen } = stroke
  const isNew = (ball: Journey): boolean =>
    !ball.before && (ball.runs[0]?.samples[0].crowding ?? 0) < HELD_CROWDING && !isRespotted(ball, journeys)
  return {
    type: 'stroke',
    start,
    end: endOf(stroke),
    before: journeys.flatMap((ball) =>
      ball.before || isNew(ball)
        ? [seenBall(camera, ball.colour, ball.before ?? ball.runs[0]?.samples[0] ?? ball.after)]
        : [],
    ),
    after: journeys.flatMap((ball) => {
      const place = placeAfter(stroke, ball)
      return place ? [seenBall(camera, ball.colour, place)] : []
    }),
    events: accounts[0].events,
    doubts: doubtsAmong(accounts),
    ...stroke.notes,
    ...(striker.colour !== 'white' && { struck: striker.colour }),
    ...(touched.length > 0 && { touched }),
    ...(isUnseen && { unseen: true }),
    paths: pathsOf(journeys),
  }
}
