import type { Ball } from '../balls'
import { ballName, sentence, type Fault } from '../games/fouls'
import type { Stroke } from '../games/game'
import { checkTakesStroke } from '../games/shoot-off'
import { coloursAmong, findBall, hasSpot, objectBalls } from '../games/values'
import { checkWithinTable, nearestToPocket, withPositions } from '../geometry/positions'
import { InputError } from '../input-error'
import type { EntryOf } from '../script/entries'
import { outlookOf } from './ball-on'
import { takeObviousChoice } from './choice'
import { checkEvents, inOrder } from './events'
import { judgeFairStroke } from './fair-stroke'
import { allowedReason, isAllowed, penalise } from './foul'
import { NO_MISSES, checkPlayer, newVisit, playerAfter, isForPoints, type Frame, type Ruling } from './frame'
import { withMiss } from './miss'
import { isUnexplainedFoul, readStroke } from './read-stroke'
import { recounted } from './recount'
import { withReasons, type Reason } from './verdict'

type StrokeEntry = EntryOf<'stroke'>

/** The table when the balls have stopped, before any is put back. */
function ballsLeft({ balls, terms }: Frame, entry: StrokeEntry, stroke: Stroke): readonly Ball[] {
  let left = balls
  for (const event of entry.events) {
    if (event.type !== 'pot' && event.type !== 'off-table') continue
    const gone = nearestToPocket(terms.table, left, event.ball, event.type === 'pot' ? event.pocket : undefined)
    left = left.filter((ball) => ball !== gone)
  }
  left = withPositions(left, entry.after)
  return [...stroke.potted, ...stroke.forcedOff].includes('white') ? objectBalls(left) : left
}

/** A colour that play went on without still has to be put back. */
function stillUnspotted({ toSpot }: Frame, { before, after }: StrokeEntry): Ball[] {
  return before && after
    ? toSpot.filter(({ colour }) => hasSpot(colour) && !findBall([...before, ...after], colour))
    : []
}

function reportedActs(frame: Frame, entry: StrokeEntry, stroke: Stroke, player: number): Fault[] {
  const { game, options } = frame.terms
  const acts = (entry.fouls ?? []).map((foul): Fault => {
    const { reason: code, ball } = typeof foul === 'string' ? { reason: foul, ball: undefined } : foul
    return { code, ball: ball ?? (code === 'push' ? stroke.first[0] : undefined) }
  })
  if (stroke.pushed) acts.push({ code: 'push', ball: stroke.pushed })
  if (player !== frame.striker) acts.push({ code: 'out-of-turn' })
  if (entry.wronglySpotted && game.wrongSpot(options) === 'foul') {
    acts.push({ code: 'wrongly-spotted', ball: entry.wronglySpotted })
  }
  return acts
}

function barredSnooker(left: Frame, stroke: Stroke): Fault[] {
  const { game } = left.terms
  if (!game.barredSnooker || stroke.potted.length > 0 || !(stroke.freeBall ?? stroke.nominatedColour)) return []
  const fault = game.barredSnooker(stroke, outlookOf(newVisit(left, playerAfter(left, left.striker))))
  return fault ? [fault] : []
}

/** Whether the opponent can still claim that the last stroke was played with a ball wrongly spotted. */
export function isProtestOpen({ last, offer, terms }: Frame): boolean {
  if (offer?.kind === 'foul') return false
  return last?.stroke.wronglySpotted !== undefined && terms.game.wrongSpot(terms.options) === 'claim'
}

function remarks(frame: Frame, entry: StrokeEntry, acts: readonly Fault[]): Reason[] {
  const reasons = acts.filter((act) => isAllowed(frame, act)).map((act) => allowedReason(frame, act))
  if (isProtestOpen(frame)) {
    const words = `${ballName(entry.wronglySpotted)} was wrongly spotted: the opponent may protest until the next stroke`
    reasons.push({ code: 'protest-open', text: sentence(words) })
  }
  if (entry.settled === false) {
    reasons.push({
      code: 'cut-short',
      text: 'The balls were not seen to stop, so this is judged as far as seen.',
    })
  }
  return reasons
}

function onAColour(frame: Frame): Frame {
  if (!isForPoints(frame) || coloursAmong(frame.balls).length === 0)
    throw new InputError('afterRed: no colour can be on', 'no colour can be on')
  return { ...frame, afterRed: true }
}

export function judgeStroke(asScored: Frame, given: StrokeEntry): Ruling {
  const counted = given.recounted && given.before ? recounted(asScored, given.before) : asScored
  const waiting = given.afterRed ? onAColour(counted) : counted
  checkTakesStroke(waiting)
  const { game, options, table } = waiting.terms
  const entry = { ...given, events: inOrder(given.events) }
  checkWithinTable(table, [...(entry.before ?? []), ...(entry.after ?? [])])
  checkEvents(waiting.balls, entry.events)
  const player = checkPlayer(waiting.terms, entry.player ?? waiting.striker)

  const balls = withPositions(waiting.balls, entry.before)
  const located = !entry.unseen && (waiting.located || (entry.before ?? entry.after) !== undefined)
  const before: Frame = {
    ...takeObviousChoice(waiting),
    balls,
    located,
    toSpot: stillUnspotted(waiting, entry),
    lot: null,
    last: null,
  }
  const stroke = readStroke(before, entry)
  const last = { before, stroke: entry }
  const left: Frame = {
    ...before,
    balls: ballsLeft(before, entry, stroke),
    inHand: null,
    atBreakOff: false,
    misses: NO_MISSES,
    last,
  }

  const acts = reportedActs(before, entry, stroke, player)
  const found = game.faults(stroke, options).filter(({ code }) => code !== 'no-hit' || !isUnexplainedFoul(entry))
  const faults = [...found, ...acts.filter((act) => !isAllowed(before, act))]
  if (faults.length === 0 && !entry.unseen) faults.push(...barredSnooker(left, stroke))

  const down = [...stroke.potted, ...stroke.forcedOff]
  const foul = { offender: player, faults, ballOn: stroke, down, angled: entry.angled }
  const judged = faults.length > 0 ? penalise(before, left, foul) : judgeFairStroke(before, left, stroke)
  const { frame, verdict } = entry.miss ? withMiss(before, judged) : judged
  return { frame, verdict: withReasons(verdict, ...remarks(frame, entry, acts)) }
}
