// One account of a stroke that two cameras saw.
import { countOf, distanceMm, type Colour, type TablePoint } from '../../rules/balls'
import type { StrokeObservation } from '../../rules/observations'
import type { Account } from '../explain/account'
import { doubtsAmong, factsOf } from '../explain/doubts'
import type { Journey } from '../explain/journey'
import { hasChanged } from '../explain/unseen'
import { round, varianceOf } from '../kalman'
import type { CameraIndex, SeenStroke } from '../sightings'
import { explained, placeAfter, seenStroke, type ExplainedStroke, type StrokeRecord } from '../track/record'
import type { Disparity } from './disparity'
import { joinRecords, restated, twinsOf, withRuns } from './journeys'
import { jumpIn } from './jump'
import { calibrationError, joinTables, sighted, type Sighted } from './tables'

export type JointStroke = StrokeObservation & Pick<SeenStroke, 'cameras'>

/** What it counts for when one camera alone is sure of an account. A rival to the joint fit's is then asked about. */
const WITNESS_LOG_ODDS = 1.5

/** A stroke on a clock that reads `laterS` more. */
export function retimed(stroke: ExplainedStroke, laterS: number): ExplainedStroke {
  const record = restated(stroke, laterS, (at) => at)
  const twin = (ball: Journey): Journey => record.journeys[stroke.journeys.indexOf(ball)]
  return {
    ...stroke,
    ...record,
    start: stroke.start + laterS,
    accounts: stroke.accounts.map((account) => ({
      ...account,
      events: account.events.map((event) => ({ ...event, t: event.t + laterS })),
    })),
    hidden: new Map([...stroke.hidden].map(([ball, place]) => [twin(ball), place])),
  }
}

/** Whether a camera saw all of a stroke, and has no question about it. */
export function isPlain({ isUnseen, hidden, accounts, notes }: ExplainedStroke): boolean {
  return !isUnseen && notes.settled && hidden.size === 0 && doubtsAmong(accounts).length === 0
}

/** Both strokes must be on the first camera's clock. */
export function joinStrokes(
  strokes: readonly [ExplainedStroke, ExplainedStroke],
  disparity: Disparity,
): { readonly stroke: StrokeObservation; readonly best: CameraIndex } {
  const best = faultsOf(strokes[1], strokes[0]) < faultsOf(strokes[0], strokes[1]) ? 1 : 0
  const [lead, other] = [strokes[best], strokes[1 - best]]
  // A guess from before and after adds nothing to what the other camera saw.
  if (other.isUnseen) return { stroke: seenStroke(lead, lead.camera), best }
  disparity.learn(tableBefore(strokes[0]), tableBefore(strokes[1]))
  disparity.learn(tableAfter(strokes[0]), tableAfter(strokes[1]))
  const records = strokes.map((stroke, i) => restated(stroke, 0, (at) => disparity.corrected(i ? 1 : 0, at)))
  const jump = jumpIn(records[best], records[1 - best])
  const { ballDiameter } = lead.camera.table
  const couldHide = (place: TablePoint): boolean =>
    strokes.every(({ hidingPlaces }) => hidingPlaces.some((known) => distanceMm(known, place) < 2 * ballDiameter))
  const joint = explained(
    jump ? grounded(records[best], jump.over, jump.samples) : joinRecords(records[best], records[1 - best]),
    couldHide,
  )
  const accounts = jump
    ? joint.accounts
    : weighed(
        joint,
        strokes.filter((one, i) => !isMisled(one, strokes[1 - i])),
      )
  const left = (colour: Colour): number =>
    Math.max(...strokes.map((stroke) => countOf(tableAfter(stroke), colour) + countDown(stroke.accounts, colour))) -
    countDown(accounts, colour)
  const stroke = {
    ...seenStroke({ ...joint, accounts }, lead.camera),
    before: joinTables(tableBefore(lead), tableBefore(other), ballDiameter),
    after: joinTables(tableAfter(lead), tableAfter(other), ballDiameter, left),
    ...(jump && { jumped: jump.over.colour }),
  }
  return { stroke, best }
}

/** Lower for the camera that missed less of what moved, and then for the one that saw it more sharply. */
function faultsOf(stroke: ExplainedStroke, other: ExplainedStroke): number {
  const { journeys, striker, hidden, isUnseen, accounts, notes } = stroke
  const strays = journeys.filter((ball) => !ball.before || (ball.ending === 'held' && ball.runs.length > 0))
  const samples = journeys.filter(hasChanged).flatMap(({ runs }) => runs.flatMap((run) => run.samples.slice(0, 5)))
  const variance = samples.reduce((sum, { covariance }) => sum + varianceOf(covariance), 1) / (samples.length + 0.01)
  const gaps = (striker.colour === 'white' ? 0 : 1) + hidden.size + strays.length + doubtsAmong(accounts).length
  return (
    (isUnseen ? 100 : 0) +
    (notes.settled ? 0 : 10) +
    (isMisled(stroke, other) ? 5 : 0) +
    gaps +
    variance / (variance + 10)
  )
}

/** Whether a camera has a ball leave that the other, from nearer, saw lie still all along. */
function isMisled(stroke: ExplainedStroke, other: ExplainedStroke): boolean {
  const blur = ({ camera }: ExplainedStroke, { before, after }: Journey): number =>
    varianceOf(calibrationError(camera, before ?? after))
  return [...twinsOf(stroke, other)].some(
    ([ball, twin]) =>
      hasChanged(ball) && twin.ending === 'seen' && twin.runs.length === 0 && blur(other, twin) < blur(stroke, ball),
  )
}

/** The joint fit's accounts, checked against what each camera made of the stroke alone. */
function weighed(joint: ExplainedStroke, singles: readonly ExplainedStroke[]): readonly Account[] {
  const call = factsOf(joint.accounts[0].events)
  const sure = singles.filter(({ accounts }) => doubtsAmong(accounts).length === 0).map(({ accounts }) => accounts[0])
  const dissent = sure.filter(({ events }) => factsOf(events) !== call)
  // Two independent views that agree outweigh a fit that their calibrations' differences can upset.
  const isOutvoted = (rival: Account): boolean =>
    singles.length > 1 && singles.every(({ accounts }) => factsOf(accounts[0].events) === factsOf(rival.events))
  if (dissent.some(isOutvoted)) return dissent.slice(0, 1)
  const backing = WITNESS_LOG_ODDS * (sure.length - dissent.length)
  const accounts = joint.accounts.map((account) =>
    factsOf(account.events) === call ? account : { ...account, logOdds: account.logOdds - backing },
  )
  const rivals = dissent.map(({ events }) => ({ events, logOdds: -WITNESS_LOG_ODDS }))
  return [...accounts, ...rivals].sort((a, b) => b.logOdds - a.logOdds)
}

/** The cue ball's path as if it had stayed on the cloth, with the ball that it cleared out of its way. */
function grounded(record: StrokeRecord, over: Journey, samples: Journey['runs'][number]['samples']): StrokeRecord {
  const [first, ...later] = record.striker.runs
  const striker = withRuns(record.striker, [{ ...first, samples }, ...later])
  const journeys = record.journeys.flatMap((ball) =>
    ball === record.striker ? striker : ball === over && ball.runs.length === 0 ? [] : ball,
  )
  return { ...record, journeys, striker }
}

function tableBefore({ journeys, camera }: ExplainedStroke): Sighted[] {
  return journeys.flatMap(({ colour, before, ending, runs }) =>
    before ? sighted(camera, colour, before, ending === 'held' && runs.length === 0) : [],
  )
}

function tableAfter(stroke: ExplainedStroke): Sighted[] {
  const { camera, journeys } = stroke
  return journeys.flatMap((ball) => {
    const place = placeAfter(stroke, ball)
    const covariance = place === ball.after ? ball.after.covariance : round(camera.table.ballDiameter / 2)
    return place ? sighted(camera, ball.colour, { ...place, covariance }, ball.ending !== 'seen') : []
  })
}

function countDown([{ events }]: readonly Account[], colour: Colour): number {
  return events.filter((event) => (event.type === 'pot' || event.type === 'off-table') && event.ball === colour).length
}
