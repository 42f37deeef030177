// The entry for a stroke that the camera saw, and the other entries that it might have been.
import { COLOURS, countOf, type Ball, type Colour } from '../balls'
import { ballsOn } from '../frame/ball-on'
import { takeObviousChoice } from '../frame/choice'
import { isForPoints, tieBreakShot, type Frame } from '../frame/frame'
import { whatCouldBeOn, whyNoMiss } from '../frame/miss'
import { pressedCushions } from '../frame/read-stroke'
import { judgeStroke } from '../frame/stroke'
import { ballName } from '../games/fouls'
import { findBall, hasSpot } from '../games/values'
import { touchingCueBall } from '../geometry/positions'
import { canHitPart } from '../geometry/sight-lines'
import { InputError } from '../input-error'
import { momentOf, stateAfter, type Log } from '../match/log'
import { ballsLeaving, firstHit, type Doubt, type StrokeEvent, type StrokeObservation } from '../observations'
import type { EntryOf, Play } from '../script/entries'
import type { Table } from '../table'
import { ballOnLabel, isBallOnUnknown, seemsAfterRed, unexpectedColour } from './joining'
import { frameOf } from './model'
import type { Uncertainty } from './questions'
import { ballsAtStrike, hasGoneDown } from './sightings'

type Events = readonly StrokeEvent[]
type StrokeEntry = EntryOf<'stroke'>

export interface Accounts {
  readonly play: Play
  readonly uncertainties: readonly Uncertainty[]
}

/** By the book, failing to hit a ball on that could be reached in a straight line is always a miss. */
function withPlainMiss(frame: Frame, stroke: StrokeEntry): StrokeEntry {
  if (frame.terms.house.miss?.policy !== 'call' || frame.over) return stroke
  try {
    const { frame: after, verdict } = judgeStroke(frame, stroke)
    const before = after.last?.before ?? takeObviousChoice(frame)
    return whyNoMiss(before, after, verdict) === null && canHitPart(whatCouldBeOn(before))
      ? { ...stroke, miss: true }
      : stroke
  } catch (error) {
    if (error instanceof InputError) return stroke
    throw error
  }
}

/** The cue's aim only sets the price of a stroke that hit no colour first, and so is a foul whatever was meant. */
function inferredNomination(frame: Frame, aimedAt: Colour | null, events: Events): Pick<StrokeEntry, 'nominated'> {
  const isUnnamed = frame.afterRed && !frame.declared.nominated && !firstHit(events).some(hasSpot)
  return isUnnamed && aimedAt && findBall(frame.balls, aimedAt) ? { nominated: aimedAt } : {}
}

/** Another reading of the table before the stroke. It stands only if it spares the striker a foul. */
interface Reading {
  readonly question: string
  readonly labels: readonly [yes: string, no: string]
  readonly fields: Partial<StrokeEntry>
}

function recountReading(log: Log, stroke: StrokeObservation): Reading[] {
  const frame = frameOf({ log })
  const seen = ballsAtStrike(stroke)
  const isDue = (colour: Colour): boolean =>
    colour === 'white' || (hasSpot(colour) && !!findBall(frame.camera.toSpot, colour))
  const surplus = (colour: Colour): number => countOf(seen, colour) - countOf(frame.balls, colour)
  const differing = COLOURS.filter((colour) => !isDue(colour) && surplus(colour) !== 0)
  // A colour that was potted in its turn and spotted by mistake must not score twice.
  const isBack = (colour: Colour): boolean => hasSpot(colour) && surplus(colour) > 0 && hasGoneDown(log, colour)
  if (differing.length === 0 || differing.some(isBack)) return []
  const question = `The table and the score disagreed about ${differing.map(ballName).join(' and ')}. Which was right?`
  return [{ question, labels: ['The table', 'The score'], fields: { before: seen, recounted: true } }]
}

function touchingReading({ terms, declared }: Frame, { before }: StrokeObservation): Reading[] {
  const touching = terms.game.playsAwayFromTouching && !declared.touching ? touchingCueBall(terms.table, before) : []
  if (touching.length === 0) return []
  const question = `Was the cue ball touching ${touching.map(ballName).join(' and ')}?`
  return [{ question, labels: ['Touching', 'Not touching'], fields: { touching } }]
}

/** A camera cannot tell a ball on a cushion from one this near it, nor see it come away so far and return. */
const NEAR_CUSHION_MM = 5

export function restingDoubts(table: Table, seen: StrokeObservation): Omit<Doubt, 'kind'>[] {
  const pressed = pressedCushions(table, seen.before, seen, NEAR_CUSHION_MM)
  if (pressed.length === 0) return []
  const counted = seen.events.map((event) => (pressed.includes(event) ? { ...event, cushion: undefined } : event))
  const alternatives = [
    { label: 'It reached a cushion', events: counted },
    { label: 'No cushion', events: seen.events.filter((event) => !pressed.includes(event)) },
  ]
  return [{ question: 'Did a ball reach a cushion? One that lay touching it must leave it first.', alternatives }]
}

/** The stroke as it was, if the camera had the names of the cue ball and the ball that was struck crossed. */
function withCueBallStruck(
  { events, before, after }: StrokeObservation,
  struck: Colour,
): Pick<StrokeObservation, 'events' | 'before' | 'after'> {
  const rename = (colour: Colour): Colour => (colour === struck ? 'white' : colour === 'white' ? struck : colour)
  const renamed = (balls: readonly Ball[]): Ball[] => balls.map((ball) => ({ ...ball, colour: rename(ball.colour) }))
  return {
    events: events.map((event) =>
      event.type === 'contact'
        ? { ...event, balls: [rename(event.balls[0]), rename(event.balls[1])] }
        : { ...event, ball: rename(event.ball) },
    ),
    before: renamed(before),
    after: renamed(after),
  }
}

/** The table before and after cannot show a cushion, so the striker is taken to have reached one. */
function withBenefitOfCushion(events: Events): Events {
  const needsOne = firstHit(events).length > 0 && ballsLeaving(events, 'pot').length === 0
  return needsOne ? [...events, { type: 'cushion', ball: 'white' }] : events
}

function otherAccounts({ doubts }: StrokeObservation): Events[] {
  return doubts.flatMap(({ alternatives }) => alternatives.map(({ events }) => events))
}

/** Vision guesses at a stroke that it did not see without knowing the ball on, and most strokes are fair. */
function bestGuess(log: Log, seen: StrokeObservation, playOf: (events: Events) => Play): Events {
  const possible = [seen.events, ...otherAccounts(seen)].flatMap((guess) => {
    const state = stateAfter(log, playOf(guess))
    return state ? { guess, isFair: !state.foul } : []
  })
  return (possible.find(({ isFair }) => isFair) ?? possible.at(0))?.guess ?? seen.events
}

/** The cue ball may have hit the ball on where vision could not tell. A miss is then a person's to call. */
function mayHaveHit(frame: Frame, seen: StrokeObservation): boolean {
  if (seen.unseen || (!seen.settled && firstHit(seen.events).length === 0)) return true
  const hitsBallOn = (events: Events): boolean => firstHit(events).some((ball) => ballsOn(frame).includes(ball))
  return !hitsBallOn(seen.events) && otherAccounts(seen).some(hitsBallOn)
}

/** `extras` are the fields that hold for every account of it. */
export function accountsOf(
  log: Log,
  seen: StrokeObservation,
  aimedAt: Colour | null,
  extras: Partial<StrokeEntry>,
): Accounts {
  const frame = frameOf({ log })
  const { start, end, settled, unseen, before, after } = seen
  const callsMisses = !mayHaveHit(frame, seen)
  const playOf = (account: Events, fields: Partial<StrokeEntry> = {}): Play => {
    const outcome = tieBreakShot(frame)?.attempt?.outcome(seen, account)
    if (typeof outcome === 'boolean') return { type: 'attempt', success: outcome }
    if (outcome) return { type: 'foul', reason: outcome }
    const events = unseen ? withBenefitOfCushion(account) : account
    // A camera only proposes that the cue ball is angled.
    const measured = { type: 'stroke', start, end, settled, before, after, events, angled: false } as const
    const stroke = { ...measured, ...inferredNomination(frame, aimedAt, events), ...extras, ...fields }
    return callsMisses ? withPlainMiss(frame, stroke) : stroke
  }
  const events = unseen ? bestGuess(log, seen, playOf) : seen.events

  const readings = isForPoints(frame) ? [...recountReading(log, seen), ...touchingReading(frame, seen)] : []
  const scored = readings.length > 0 ? stateAfter(log, playOf(events)) : null
  const taken = readings.find(({ fields }) => {
    const state = stateAfter(log, playOf(events, fields))
    return state && (!scored || (scored.foul && !state.foul))
  })

  const colour = !taken && isBallOnUnknown(momentOf(log).step) ? unexpectedColour(frame, events) : undefined
  const likeliest = (account: Events): Play =>
    playOf(account, colour ? { afterRed: seemsAfterRed(frame, account) } : taken?.fields)
  const play = likeliest(events)
  const doubts = [...seen.doubts, ...restingDoubts(frame.terms.table, seen)].map(({ question, alternatives }) => ({
    question,
    alternatives: alternatives.map(({ label, events }) => ({ label, play: likeliest(events) })),
  }))
  // Players hardly ever strike the wrong ball, so that foul is never left to the camera alone.
  if (seen.struck && seen.struck !== 'red') {
    const { events: fair, ...tables } = withCueBallStruck(seen, seen.struck)
    const fouls = extras.fouls?.filter((foul) => typeof foul === 'string' || foul.reason !== 'wrong-cue-ball')
    const alternatives = [
      { label: `It was ${ballName(seen.struck)}`, play },
      { label: 'It was the cue ball', play: playOf(fair, { ...tables, fouls }) },
    ]
    doubts.unshift({ question: 'Which ball did the cue strike?', alternatives })
  }
  if (colour) {
    const alternatives = [true, false].map((afterRed) => ({
      label: ballOnLabel(colour, afterRed),
      play: playOf(events, { afterRed }),
    }))
    return { play, uncertainties: [{ question: `Was ${ballName(colour)} on?`, alternatives, inTurn: true }, ...doubts] }
  }
  if (!taken) return { play, uncertainties: doubts }
  // A correction keeps a recount unless it says otherwise.
  const alternatives = [play, playOf(events, { recounted: false })].map((account, index) => ({
    label: taken.labels[index],
    play: account,
  }))
  return { play, uncertainties: [...doubts, { question: taken.question, alternatives }] }
}
