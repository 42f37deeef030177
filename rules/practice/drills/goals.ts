// Whether a stroke met one goal.
import { countOf, distanceMm, type Ball, type Colour, type TablePoint } from '../../balls'
import { findBall } from '../../games/values'
import { outOfPlace } from '../../geometry/positions'
import { isSnookered, sightLines } from '../../geometry/sight-lines'
import type { StrokeEvent, StrokeObservation } from '../../observations'
import type { Table } from '../../table'
import type { Goal, GoalOf } from './drill'
import { ballNamed } from './faults'
import { pointOf } from './place'
import { centimetres, cushionWords, POCKET_NAMES, theBall } from './words'

export type Played = Pick<StrokeObservation, 'before' | 'after' | 'events' | 'touched'>

export interface GoalResult {
  /** Why it was not met, or null. */
  readonly fault: string | null
  /** Of a zone: 1 in the outer ring, and one more for each ring within it. */
  readonly grade?: number
  /** From where a ball stopped to the best place for it. */
  readonly offMm?: number
}

/** Well beyond the wobble of a resting ball's reading. */
export const MOVED_MM = 6
const MET: GoalResult = { fault: null }

function isCueContact(event: StrokeEvent): event is Extract<StrokeEvent, { type: 'contact' }> {
  return event.type === 'contact' && event.balls.includes('white')
}

export function firstHit(events: readonly StrokeEvent[]): Colour | undefined {
  return events.find(isCueContact)?.balls.find((colour) => colour !== 'white')
}

/** Where a ball came to rest. Of several reds, it is the one that moved and lies nearest to `target`. */
export function restingPlace({ before, after }: Played, colour: Colour, target: TablePoint): Ball | undefined {
  const all = after.filter((ball) => ball.colour === colour)
  const candidates = all.length > 1 ? outOfPlace(all, before, MOVED_MM) : all
  return candidates.toSorted((a, b) => distanceMm(a, target) - distanceMm(b, target)).at(0)
}

function pot({ ball, pocket }: GoalOf<'pot'>, { events }: Played): GoalResult {
  const pockets = events.flatMap((event) => (event.type === 'pot' && event.ball === ball ? [event.pocket] : []))
  if (pockets.length === 0) return { fault: `${theBall(ball)} stayed out` }
  const wrong = pocket && !pockets.includes(pocket) && pockets[0]
  return wrong ? { fault: `${theBall(ball)} went in the ${POCKET_NAMES[wrong]}` } : MET
}

function hitFirst(on: readonly Colour[], { events }: Played): GoalResult {
  const hit = firstHit(events)
  if (!hit) return { fault: 'the cue ball hit nothing' }
  return on.includes(hit) ? MET : { fault: `the cue ball hit ${hit === 'red' ? 'a red' : theBall(hit)} first` }
}

function cushions(goal: GoalOf<'cushions'>, { events }: Played): GoalResult {
  const { ball = 'white', when } = goal
  const found = events.findIndex(isCueContact)
  const contact = found < 0 ? events.length : found
  const span = when === 'before-contact' ? events.slice(0, contact) : when ? events.slice(contact) : events
  let done = 0
  for (const event of span) {
    if (event.type !== 'cushion' || event.ball !== ball || event.cushion === 'jaw') continue
    if (goal.cushions[done] === 'any' || goal.cushions[done] === event.cushion) done++
  }
  return done >= goal.cushions.length ? MET : { fault: `${theBall(ball)} did not come off ${cushionWords(goal)}` }
}

function zone(table: Table, { ball = 'white', at, rings }: GoalOf<'zone'>, played: Played): GoalResult {
  const centre = pointOf(table, at)
  const stopped = restingPlace(played, ball, centre)
  if (!stopped) return { fault: `${theBall(ball)} did not stop in the zone` }
  const offMm = distanceMm(stopped, centre)
  const grade = rings.filter((ring) => offMm <= ring * table.ballDiameter).length
  const outsideMm = offMm - Math.max(...rings) * table.ballDiameter
  return {
    fault: grade > 0 ? null : `${theBall(ball)} stopped ${centimetres(outsideMm)} outside the zone`,
    grade,
    offMm,
  }
}

function baulk(table: Table, { ball = 'white' }: GoalOf<'baulk'>, played: Played): GoalResult {
  const stopped = restingPlace(played, ball, { x: -table.length / 2, y: 0 })
  if (!stopped) return { fault: `${theBall(ball)} did not stop in baulk` }
  const outsideMm = stopped.x - table.baulkLineX
  const fault = outsideMm <= 0 ? null : `${theBall(ball)} stopped ${centimetres(outsideMm)} out of baulk`
  return { fault, offMm: stopped.x + table.length / 2 }
}

function snooker(table: Table, { on }: GoalOf<'snooker'>, { after }: Played): GoalResult {
  const white = findBall(after, 'white')
  return white && isSnookered(sightLines(table, after, [on], white)) ? MET : { fault: 'it is not a snooker' }
}

/** A ball has come clear once it is potted, or lies a ball's width from where any of its colour lay. */
function move(
  { ballDiameter }: Table,
  { ball, count = 1 }: GoalOf<'move'>,
  { before, after, events }: Played,
): GoalResult {
  if (count === 1 && !events.filter(isCueContact).some(({ balls }) => balls.includes(ball)))
    return { fault: `the cue ball missed ${theBall(ball)}` }
  const moved = countOf(outOfPlace(after, before, ballDiameter), ball) + countOf(before, ball) - countOf(after, ball)
  if (moved >= count) return MET
  return { fault: count === 1 ? `${theBall(ball)} was not moved` : `${moved} of ${count} ${ball}s came clear` }
}

/** The cue ball may touch the balls that the other goals name, and of reds only one. */
function nothingElse(goals: readonly Goal[], { before, after, events }: Played): GoalResult {
  const named: Colour[] = ['white', ...goals.map(ballNamed)]
  const disturbed = outOfPlace(before, after, MOVED_MM).map(({ colour }) => colour)
  const contacts = events.flatMap((event) => (event.type === 'contact' ? event.balls : []))
  const other = [...contacts, ...disturbed].find((colour) => !named.includes(colour))
  if (other) return { fault: `${other === 'red' ? 'a red' : theBall(other)} was touched` }
  return disturbed.filter((colour) => colour === 'red').length > 1 ? { fault: 'a second red was touched' } : MET
}

export function tryGoal(table: Table, goal: Goal, goals: readonly Goal[], played: Played): GoalResult {
  if (goal.type === 'pot') return pot(goal, played)
  if (goal.type === 'hit-first') return hitFirst([goal.ball], played)
  if (goal.type === 'cushions') return cushions(goal, played)
  if (goal.type === 'move') return move(table, goal, played)
  if (goal.type === 'nothing-else') return nothingElse(goals, played)
  const resting = goal.type === 'snooker' ? 'white' : ballNamed(goal)
  if (played.touched?.includes(resting)) return { fault: `${theBall(resting)} was touched before it stopped` }
  if (goal.type === 'zone') return zone(table, goal, played)
  return goal.type === 'baulk' ? baulk(table, goal, played) : snooker(table, goal, played)
}
