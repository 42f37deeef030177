import type { ReactElement } from 'react'
import { DEFAULT_ATTEMPTS } from '../../../../../rules/practice/coach/draft'
import {
  GRADES,
  MAX_ATTEMPTS,
  MAX_PROSE,
  SKILLS,
  type Drill,
  type Scoring,
} from '../../../../../rules/practice/drills/drill'
import { SelectField } from '../../../../ui/fields'
import { change } from '../editing'
import { Stepper, TextField } from '../fields'
import { named, skillWords } from '../words'

const SKILL_OPTIONS = SKILLS.map((skill) => [skill, skillWords(skill)] as const)
const GRADE_OPTIONS = GRADES.map((grade) => [grade, named(grade)] as const)
const SCORING_OPTIONS = [
  ['successes', 'Successes'],
  ['points', 'Points'],
  ['run', 'Run to a miss'],
  ['break', 'Break'],
] as const
const ADAPT_OPTIONS = [
  [undefined, 'Nothing'],
  ['zone', "The zone's size"],
  ['length', "The shot's length"],
] as const

export function AboutPanel({ draft }: { draft: Drill }): ReactElement {
  const { scoring } = draft
  const set = (part: Partial<Drill>, gesture?: string): void => change({ ...draft, ...part }, gesture)
  const score = (type: Scoring['type']): void => {
    const attempts = 'attempts' in scoring ? scoring.attempts : DEFAULT_ATTEMPTS
    set({ scoring: type === 'run' || type === 'break' ? { type } : { type, attempts } })
  }
  return (
    <>
      <div className="fields pairs">
        <SelectField label="Skill" options={SKILL_OPTIONS} value={draft.skill} onChange={(skill) => set({ skill })} />
        <SelectField label="Grade" options={GRADE_OPTIONS} value={draft.grade} onChange={(grade) => set({ grade })} />
        <SelectField label="Scoring" options={SCORING_OPTIONS} value={scoring.type} onChange={score} />
        {scoring.type === 'run' && (
          <Stepper
            label="Target (0 for none)"
            min={0}
            max={MAX_ATTEMPTS}
            value={scoring.target ?? 0}
            onChange={(target) => set({ scoring: { ...scoring, target: target || undefined } }, 'target')}
          />
        )}
        {'attempts' in scoring && (
          <>
            <Stepper
              label="Attempts"
              min={1}
              max={MAX_ATTEMPTS}
              value={scoring.attempts}
              onChange={(attempts) => set({ scoring: { ...scoring, attempts } }, 'attempts')}
            />
            <SelectField
              label="Adapt to the player"
              options={ADAPT_OPTIONS}
              value={draft.adapt}
              onChange={(adapt) => set({ adapt })}
            />
          </>
        )}
      </div>
      <TextField
        label="Purpose"
        most={MAX_PROSE}
        lines={3}
        value={draft.purpose}
        onChange={(purpose) => set({ purpose }, 'purpose')}
      />
      <TextField
        label="Coaching tip"
        most={MAX_PROSE}
        lines={3}
        value={draft.tip}
        onChange={(tip) => set({ tip }, 'tip')}
      />
    </>
  )
}
