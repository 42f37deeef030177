import type { ReactElement } from 'react'
import { newGoal } from '../../../../../rules/practice/coach/edits'
import { MAX_GOALS, MAX_POINTS, type Goal, type Scoring, type Shot } from '../../../../../rules/practice/drills/drill'
import { SelectField } from '../../../../ui/fields'
import { Stepper } from '../fields'
import { GoalFields } from './goal-fields'

interface GoalsPanelProps {
  readonly shot: Shot
  readonly scoring: Scoring['type']
  readonly onChange: (shot: Shot) => void
}

const NAMES: Readonly<Record<Goal['type'], string>> = {
  pot: 'Pot a ball',
  'hit-first': 'Hit a ball first',
  zone: 'Stop in a zone',
  cushions: 'Use cushions',
  baulk: 'Stop in baulk',
  snooker: 'Leave a snooker',
  move: 'Cannon or split',
  'nothing-else': 'Touch nothing else',
}
const ONLY_ONCE: readonly Goal['type'][] = ['hit-first', 'snooker', 'nothing-else']
const SIDE = [
  [undefined, 'Only if it is needed'],
  ['left', 'Left'],
  ['right', 'Right'],
] as const
const NEED = [
  [false, 'Must be met'],
  [true, 'Bonus'],
] as const

export function GoalsPanel({ shot, scoring, onChange }: GoalsPanelProps): ReactElement {
  if (scoring === 'break')
    return <p className="hint">A break has no goals to set: the player clears the balls in order.</p>
  const { goals } = shot
  const setGoals = (next: Goal[]): void => onChange({ ...shot, goals: next })
  const addable = (Object.keys(NAMES) as Goal['type'][]).map((type) => {
    const isFull = goals.length >= MAX_GOALS || (ONLY_ONCE.includes(type) && goals.some((goal) => goal.type === type))
    return { type, goal: isFull ? null : newGoal(shot, type) }
  })
  return (
    <>
      {goals.map((goal, index) => {
        const set = (next: Goal): void => setGoals(goals.with(index, next))
        return (
          <div key={index} className="coach-goal" role="group" aria-label={NAMES[goal.type]}>
            <header>
              <h3>{NAMES[goal.type]}</h3>
              <button className="quiet" onClick={() => setGoals(goals.toSpliced(index, 1))}>
                Remove
              </button>
            </header>
            <div className="fields pairs">
              <GoalFields shot={shot} goal={goal} onChange={set} />
              {(scoring === 'points' || goal.bonus) && (
                <SelectField
                  label="Needed"
                  options={NEED}
                  value={goal.bonus ?? false}
                  onChange={(bonus) => set({ ...goal, bonus })}
                />
              )}
              {scoring === 'points' && (
                <Stepper
                  label={goal.type === 'zone' ? 'Points, and 1 a ring' : 'Points'}
                  min={0}
                  max={MAX_POINTS}
                  value={goal.points ?? 0}
                  onChange={(points) => set({ ...goal, points })}
                />
              )}
            </div>
          </div>
        )
      })}
      <SelectField
        label="Side in the aids"
        options={SIDE}
        value={shot.side}
        onChange={(side) => onChange({ ...shot, side })}
      />
      <h3 className="caption">Add a goal</h3>
      <div className="fields pairs">
        {addable.map(({ type, goal }) => (
          <button key={type} disabled={!goal} onClick={() => goal && setGoals([...goals, goal])}>
            {NAMES[type]}
          </button>
        ))}
      </div>
    </>
  )
}
