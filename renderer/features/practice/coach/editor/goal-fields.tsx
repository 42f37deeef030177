import type { ReactElement } from 'react'
import { REDS_IN_A_SET } from '../../../../../rules/balls'
import { objectColours } from '../../../../../rules/practice/coach/edits'
import {
  MAX_CUSHIONS,
  MAX_RING_WIDTHS,
  MAX_RINGS,
  SIDES,
  type Goal,
  type GoalOf,
  type Shot,
} from '../../../../../rules/practice/drills/drill'
import { POCKET_NAMES } from '../../../../../rules/practice/drills/words'
import { POCKETS } from '../../../../../rules/table'
import { SelectField } from '../../../../ui/fields'
import { Stepper } from '../fields'
import { named } from '../words'

interface GoalProps<Kind extends Goal> {
  readonly shot: Shot
  readonly goal: Kind
  readonly onChange: (goal: Goal) => void
}

const WHEN = [
  [undefined, 'At any time'],
  ['before-contact', 'Before contact'],
  ['after-contact', 'After contact'],
] as const
const CUSHION_OPTIONS = (['any', ...SIDES] as const).map((side) => [side, named(side)] as const)
const POCKET_OPTIONS = [
  [undefined, 'Any'] as const,
  ...POCKETS.map((pocket) => [pocket, named(POCKET_NAMES[pocket])] as const),
]

function Cushions({ goal, onChange }: GoalProps<GoalOf<'cushions'>>): ReactElement {
  const { cushions } = goal
  const resize = (length: number): void =>
    onChange({ ...goal, cushions: Array.from({ length }, (_, index) => cushions[index] ?? 'any') })
  return (
    <>
      <SelectField label="When" options={WHEN} value={goal.when} onChange={(when) => onChange({ ...goal, when })} />
      <Stepper label="Cushions" min={1} max={MAX_CUSHIONS} value={cushions.length} onChange={resize} />
      {cushions.map((side, index) => (
        <SelectField
          key={index}
          label={`Cushion ${index + 1}`}
          options={CUSHION_OPTIONS}
          value={side}
          onChange={(next) => onChange({ ...goal, cushions: cushions.with(index, next) })}
        />
      ))}
    </>
  )
}

function Zone({ goal, onChange }: GoalProps<GoalOf<'zone'>>): ReactElement {
  const [count, outer] = [goal.rings.length, Math.max(...goal.rings)]
  const space = (length: number, widths: number): void => {
    const gap = Math.max(0.5, widths / length)
    onChange({ ...goal, rings: Array.from({ length }, (_, ring) => Math.round(100 * gap * (ring + 1)) / 100) })
  }
  return (
    <>
      <Stepper label="Rings" min={1} max={MAX_RINGS} value={count} onChange={(next) => space(next, outer)} />
      <Stepper
        label="Radius in balls"
        min={count / 2}
        max={MAX_RING_WIDTHS}
        step={0.5}
        value={outer}
        onChange={(next) => space(count, next)}
      />
    </>
  )
}

/** The settings of each kind of goal. */
export function GoalFields({ shot, goal, onChange }: GoalProps<Goal>): ReactElement | null {
  const objects = objectColours(shot).map((colour) => [colour, named(colour)] as const)
  if (goal.type === 'nothing-else') return null
  if (goal.type === 'snooker') {
    return (
      <SelectField label="Ball on" options={objects} value={goal.on} onChange={(on) => onChange({ ...goal, on })} />
    )
  }
  if (goal.type === 'pot' || goal.type === 'hit-first' || goal.type === 'move') {
    return (
      <>
        <SelectField
          label="Ball"
          options={objects}
          value={goal.ball}
          onChange={(ball) => onChange({ ...goal, ball })}
        />
        {goal.type === 'move' && (
          <Stepper
            label="How many"
            min={1}
            max={REDS_IN_A_SET}
            value={goal.count ?? 1}
            onChange={(count) => onChange({ ...goal, count })}
          />
        )}
        {goal.type === 'pot' && (
          <SelectField
            label="Pocket"
            options={POCKET_OPTIONS}
            value={goal.pocket}
            onChange={(pocket) => onChange({ ...goal, pocket })}
          />
        )}
      </>
    )
  }
  const anyBall = [['white', 'White'] as const, ...objects]
  return (
    <>
      <SelectField
        label="Ball"
        options={anyBall}
        value={goal.ball ?? 'white'}
        onChange={(ball) => onChange({ ...goal, ball })}
      />
      {goal.type === 'cushions' && <Cushions shot={shot} goal={goal} onChange={onChange} />}
      {goal.type === 'zone' && <Zone shot={shot} goal={goal} onChange={onChange} />}
    </>
  )
}
