import { sightLinesOf } from '../frame/ball-on'
import { claimant } from '../frame/ending'
import { sideName, type Frame } from '../frame/frame'
import { isReplayOfOpenShot, whyNoMiss } from '../frame/miss'
import { isProtestOpen } from '../frame/stroke'
import type { Verdict } from '../frame/verdict'
import { ballName } from '../games/fouls'
import { isAngled } from '../geometry/cushions'
import { touchingCueBall } from '../geometry/positions'
import { stateAfter, stateOf, type Log } from '../match/log'
import type { Entry } from '../script/entries'
import { clockProposals } from './clocks'
import type { Command, Offer } from './commands'
import { tableSetAt } from './handling'
import { attempt, frameOf, type Referee } from './model'
import { scoreHeld } from './see-stroke'

function missProposals(frame: Frame, lastCall: Verdict): Offer[] {
  const { last, terms } = frame
  if (!last || last.stroke.miss || whyNoMiss(last.before, frame, lastCall)) return []
  const isReplay = isReplayOfOpenShot(last.before)
  if (terms.house.miss?.policy === 'ignore' && !isReplay) return []
  const miss: Offer = { label: 'Call a miss', command: { type: 'miss' } }
  if (isReplay || last.before.camera.located) return [miss]
  // Only a person can say that the three-miss rule applies.
  return [miss, { label: 'A miss, with a full ball open', command: { type: 'miss', fullBall: true } }]
}

function rulesProposals(frame: Frame, lastCall: Verdict): Offer[] {
  const { game, table, players } = frame.terms
  const proposals: Offer[] = []
  const propose = (label: string, command: Command): number => proposals.push({ label, command })
  if (isProtestOpen(frame)) propose('Claim the wrong spotting', { type: 'protest' })
  if (frame.over) return proposals

  if (frame.lot === 'tie-break')
    players.forEach((name, winner) => propose(`${name} won the lot`, { type: 'lot', winner }))
  const side = claimant(frame)
  if (side !== null)
    propose(`Claim the ${frame.aggregate ? 'match' : game.frameWord} for ${sideName(frame.terms, side)}`, {
      type: 'claim',
    })
  proposals.push(...missProposals(frame, lastCall))
  const { offer, inHand } = frame
  if (inHand || !frame.camera.located) return proposals
  if (game.angledGivesHand && offer?.kind === 'foul' && isAngled(sightLinesOf(frame))) {
    propose('The cue ball is angled', { type: 'angled' })
  }
  const balls = game.playsAwayFromTouching && !frame.declared.touching ? touchingCueBall(table, frame.balls) : []
  if (balls.length > 0) propose(`Touching ${balls.map(ballName).join(' and ')}`, { type: 'touching', balls })
  return proposals
}

/** They last while their stroke stands as it was called and can still be claimed against, and only if they matter. */
function openSuspicions(referee: Referee): Offer[] {
  const { number, status } = tableSetAt(referee)
  if (status !== 'judged' || !frameOf(referee).last) return []
  const open = referee.suspicions.filter(({ entry, command }) => entry === number && matters(referee.log, command))
  return open.map(({ label, command }) => ({ label, command }))
}

function heldProposals(referee: Referee): Offer[] {
  const { held } = referee
  if (held.length === 0 || attempt({ ...referee, notice: null }, '', (ready) => scoreHeld(ready, held)).notice)
    return []
  const struck = held.at(0)?.struck
  const one = struck ? `Foul: ${ballName(struck)} was played as the cue ball` : 'That was a stroke: score it'
  const label = held.length === 1 ? one : `Score the last ${held.length} strokes`
  return [{ label, command: { type: 'score-held' } }]
}

/**
 * The calls that are a person's to make, and that playing on declines. `lastCall` is the verdict of the latest entry
 * that was not a layout.
 */
export function proposalsFor(referee: Referee, lastCall: Verdict): Offer[] {
  return [
    ...clockProposals(referee),
    ...heldProposals(referee),
    ...openSuspicions(referee),
    ...rulesProposals(frameOf(referee), lastCall),
  ]
}

/** It would change the score, or put the balls back. */
function matters(log: Log, entry: Entry): boolean {
  const state = stateAfter(log, entry)
  return state !== null && (entry.type === 'late-drop' || state.scores.join() !== stateOf(log).scores.join())
}
