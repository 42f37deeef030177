import type { ReactElement } from 'react'
import { MAX_SHOTS, MAX_TITLE, type Drill, type Shot } from '../../../../../rules/practice/drills/drill'
import { SelectField } from '../../../../ui/fields'
import { change } from '../editing'
import { TextField } from '../fields'

interface ShotBarProps {
  readonly draft: Drill
  readonly index: number
  readonly onShow: (index: number) => void
  readonly onChange: (shot: Shot, gesture?: string) => void
}

const IN_HAND = [
  [undefined, 'As placed'],
  ['d', 'In hand, in the D'],
  ['anywhere', 'In hand, anywhere'],
] as const

export function ShotBar({ draft, index, onShow, onChange }: ShotBarProps): ReactElement {
  const { shots } = draft
  const shot = shots[index]
  const setShots = (next: Shot[], shown: number): void => {
    change({ ...draft, shots: next })
    onShow(shown)
  }
  return (
    <div className="coach-shots">
      <SelectField
        label="Cue ball"
        options={IN_HAND}
        value={shot.inHand}
        onChange={(inHand) => onChange({ ...shot, inHand })}
      />
      {draft.scoring.type !== 'break' && (
        <>
          <SelectField
            label="Shot"
            options={shots.map((_, at) => [at, `${at + 1} of ${shots.length}`])}
            value={index}
            onChange={onShow}
          />
          <TextField
            label="Shot's label"
            most={MAX_TITLE}
            value={shot.label ?? ''}
            onChange={(label) => onChange({ ...shot, label }, 'label')}
          />
          <button
            disabled={shots.length >= MAX_SHOTS}
            onClick={() => setShots(shots.toSpliced(index + 1, 0, shot), index + 1)}
          >
            Add a shot
          </button>
          <button
            disabled={shots.length === 1}
            onClick={() => setShots(shots.toSpliced(index, 1), Math.max(0, index - 1))}
          >
            Remove shot
          </button>
        </>
      )}
    </div>
  )
}
