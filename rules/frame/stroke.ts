import type { Ball } from '../balls'
import { ballName, type Fault, type Stroke } from '../games/fouls'
import { coloursAmong, findBall, hasSpot, objectBalls } from '../games/values'
import { checkWithinTable, nearestToPocket, withPositions } from '../geometry/positions'
import { InputError } from '../input-error'
import type { EntryOf } from '../script/entries'
import { sentence } from '../words'
import { sightLinesOf } from './ball-on'
import { goesFirst, takeObviousChoice } from './choice'
import { checkTakesStroke } from './ending'
import { judgeFairStroke } from './fair-stroke'
import { allowedReason, isAllowed, penalise } from './foul'
import { NO_MISSES, checkPlayer, newVisit, playerAfter, isForPoints, sideOf, type Frame, type Ruling } from './frame'
import { withMiss } from './miss'
import { recounted } from './layout'
import { checkEvents, inOrder, isUnexplainedFoul, readStroke } from './read-stroke'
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
function stillUnspotted({ camera: { toSpot } }: Frame, { before, after }: StrokeEntry): Ball[] {
  return before && after
    ? toSpot.filter(({ colour }) => hasSpot(colour) && !findBall([...before, ...after], colour))
    : []
}

function reportedActs(frame: Frame, entry: StrokeEntry, stroke: Stroke): Fault[] {
  const acts = (entry.fouls ?? []).map((foul): Fault => {
    const { reason: code, ball } = typeof foul === 'string' ? { reason: foul, ball: undefined } : foul
    return { code, ball: ball ?? (code === 'push' ? stroke.first[0] : undefined) }
  })
  if (stroke.pushed) acts.push({ code: 'push', ball: stroke.pushed })
  if ((entry.player ?? frame.striker) !== frame.striker) acts.push({ code: 'out-of-turn' })
  if (entry.wronglySpotted && frame.terms.house.wrongSpot !== 'claim') {
    acts.push({ code: 'wrongly-spotted', ball: entry.wronglySpotted })
  }
  return acts
}

function barredSnooker(left: Frame, stroke: Stroke): Fault[] {
  const { game } = left.terms
  if (!game.barredSnooker || stroke.potted.length > 0 || !(stroke.freeBall ?? stroke.nominatedColour)) return []
  const fault = game.barredSnooker(stroke, sightLinesOf(newVisit(left, playerAfter(left, left.striker))))
  return fault ? [fault] : []
}

/** Whether the opponent can still claim that the last stroke was played with a ball wrongly spotted. */
export function isProtestOpen({ last, offer, terms }: Frame): boolean {
  if (offer?.kind === 'foul') return false
  return last?.stroke.wronglySpotted !== undefined && terms.house.wrongSpot === 'claim'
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

/** In doubles, the side that plays first at a respotted black chooses which partner does. */
function withStriker(frame: Frame, player: number): Frame {
  const isOpen = frame.phase.kind === 'tie-break' && !frame.phase.begun && isForPoints(frame)
  return isOpen && player !== frame.striker && sideOf(player) === sideOf(frame.striker)
    ? goesFirst(frame, player)
    : frame
}

/** The frame as the cue strikes. */
function atStrike(asScored: Frame, entry: StrokeEntry): Frame {
  const counted = entry.recounted && entry.before ? recounted(asScored, entry.before) : asScored
  const waiting = entry.afterRed ? onAColour(counted) : counted
  checkTakesStroke(waiting)
  checkWithinTable(waiting.terms.table, [...(entry.before ?? []), ...(entry.after ?? [])])
  checkEvents(waiting.balls, entry.events)
  const located = !entry.unseen && (waiting.camera.located || entry.before !== undefined)
  return {
    ...withStriker(takeObviousChoice(waiting), checkPlayer(waiting.terms, entry.player ?? waiting.striker)),
    balls: withPositions(waiting.balls, entry.before),
    camera: { located, toSpot: stillUnspotted(waiting, entry) },
    lot: null,
    last: null,
  }
}

/** The fouls in a stroke's events and in what was reported of it. */
export function faultsIn(before: Frame, entry: StrokeEntry, stroke: Stroke): Fault[] {
  const { game, options } = before.terms
  const found = game.faults(stroke, options).filter(({ code }) => code !== 'no-hit' || !isUnexplainedFoul(entry))
  return [...found, ...reportedActs(before, entry, stroke).filter((act) => !isAllowed(before, act))]
}

export function judgeStroke(asScored: Frame, given: StrokeEntry): Ruling {
  const entry = { ...given, events: inOrder(given.events) }
  const before = atStrike(asScored, entry)
  const { camera, phase } = before
  const stroke = readStroke(before, entry)
  const left: Frame = {
    ...before,
    balls: ballsLeft(before, entry, stroke),
    camera: { ...camera, located: camera.located || (!entry.unseen && entry.after !== undefined) },
    phase: phase.kind === 'tie-break' ? { ...phase, begun: true } : phase,
    inHand: null,
    atBreakOff: false,
    misses: NO_MISSES,
    last: { before, stroke: entry },
  }

  const faults = faultsIn(before, entry, stroke)
  if (faults.length === 0 && !entry.unseen) faults.push(...barredSnooker(left, stroke))
  const down = [...stroke.potted, ...stroke.forcedOff]
  const foul = { offender: entry.player ?? before.striker, faults, ballOn: stroke, down, angled: entry.angled }
  const judged = faults.length > 0 ? penalise(before, left, foul) : judgeFairStroke(before, left, stroke)
  const { frame, verdict } = entry.miss ? withMiss(before, judged) : judged
  return { frame, verdict: withReasons(verdict, ...remarks(frame, entry, reportedActs(before, entry, stroke))) }
}
