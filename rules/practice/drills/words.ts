// Drills in the words of a player.
import type { Colour } from '../../balls'
import type { Pocket } from '../../table'
import { capitalised, sentence } from '../../words'
import type { Goal, GoalOf, Scoring, Skill } from './drill'
import type { Attempt } from './records'

export const POCKET_NAMES: Readonly<Record<Pocket, string>> = {
  'baulk-left': 'green pocket',
  'baulk-right': 'yellow pocket',
  'middle-left': 'left middle',
  'middle-right': 'right middle',
  'black-left': 'left corner',
  'black-right': 'right corner',
}

export function theBall(colour: Colour = 'white'): string {
  return colour === 'white' ? 'the cue ball' : `the ${colour}`
}

export function skillWords(skill: Skill): string {
  return skill === 'cue-ball' ? 'Cue-ball control' : capitalised(skill.replace('-', ' '))
}

export function inTurn(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`
}

export function cushionWords({ cushions }: GoalOf<'cushions'>): string {
  if (cushions.every((side) => side === 'any')) return counted(cushions.length, 'cushion')
  return cushions.map((side) => (side === 'any' ? 'any cushion' : `the ${side} cushion`)).join(' then ')
}

function goalWords(goal: Goal): string {
  switch (goal.type) {
    case 'pot':
      return `pot ${theBall(goal.ball)}${goal.pocket ? ` in the ${POCKET_NAMES[goal.pocket]}` : ''}`
    case 'hit-first':
      return `hit ${goal.ball === 'red' ? 'a red' : theBall(goal.ball)} first`
    case 'cushions':
      if (goal.ball && goal.ball !== 'white') return `send ${theBall(goal.ball)} off ${cushionWords(goal)}`
      return `${goal.when === 'before-contact' ? 'play' : 'come'} off ${cushionWords(goal)}`
    case 'zone':
      return `stop ${theBall(goal.ball)} in the zone`
    case 'baulk':
      return `leave ${theBall(goal.ball)} in baulk`
    case 'snooker':
      return `leave a snooker on ${theBall(goal.on)}`
    case 'move':
      return goal.count && goal.count > 1 ? `send ${goal.count} ${goal.ball}s clear` : `move ${theBall(goal.ball)}`
    case 'nothing-else':
      return 'touch nothing else'
  }
}

export function goalsWords(goals: readonly Goal[]): string {
  const [needed, bonuses] = [goals.filter(({ bonus }) => !bonus), goals.filter(({ bonus }) => bonus)]
  const extra = bonuses.length > 0 ? ` For a bonus, ${inTurn(bonuses.map(goalWords))}.` : ''
  return sentence(inTurn(needed.map(goalWords))) + extra
}

export function scoringWords(scoring: Scoring): string {
  if (scoring.type === 'break') return 'Highest break'
  if (scoring.type === 'run') return scoring.target ? `A run of ${scoring.target}` : 'Longest run'
  return scoring.type === 'points' ? `Points from ${scoring.attempts}` : `Out of ${scoring.attempts}`
}

/** Two balls at rest are each placed to a few millimetres, so a centimetre is the finest that is said. */
export function centimetres(mm: number): string {
  return Math.abs(mm) < 5 ? 'under 1 cm' : `${Math.round(Math.abs(mm) / 10)} cm`
}

const MM_S_PER_PACE = 400

/** The one scale for how hard the cue ball is struck, asked for or measured. It goes by halves. */
export function paceOf(speedMmS: number): number {
  return Math.max(1, Math.round((2 * speedMmS) / MM_S_PER_PACE)) / 2
}

export function resultWord({ success, points, scoring }: Pick<Attempt, 'success' | 'points' | 'scoring'>): string {
  if (!success) return 'Missed'
  return scoring === 'points' || scoring === 'break' ? `Good, +${points}` : 'Good'
}
