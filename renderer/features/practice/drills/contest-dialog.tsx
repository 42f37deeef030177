import { useState, type ReactElement } from 'react'
import { MAX_CONTESTANTS, type ProgrammeCommand } from '../../../../rules/practice/drills/commands'
import type { Drill } from '../../../../rules/practice/drills/drill'
import { skillWords } from '../../../../rules/practice/drills/words'
import { isSomebody, playerKey } from '../../../../rules/records/names'
import { Dialog } from '../../../ui/dialog'
import { SelectField } from '../../../ui/fields'
import { Segmented } from '../../../ui/segmented'
import { PlayerField } from '../../players/picker'

interface ContestDialogProps {
  readonly player: string
  readonly drills: readonly Pick<Drill, 'id' | 'title' | 'skill'>[]
  readonly onStart: (player: string, programme: ProgrammeCommand['programme']) => void
  readonly onClose: () => void
}

const COUNTS = Array.from({ length: MAX_CONTESTANTS - 1 }, (_, index) => [index + 2, `${index + 2} players`] as const)

export function ContestDialog({ player, drills, onStart, onClose }: ContestDialogProps): ReactElement {
  const [names, setNames] = useState([isSomebody(playerKey(player)) ? player : null, null])
  const [drill, setDrill] = useState(drills[0].id)
  const [first, ...rivals] = names.map((name, seat) => name ?? `Player ${seat + 1}`)
  const options = drills.map(({ id, title, skill }) => [id, `${skillWords(skill)}: ${title}`] as const)
  return (
    <Dialog title="Contest" onClose={onClose}>
      <div className="form">
        <Segmented
          label="Players"
          options={COUNTS}
          value={names.length}
          onChange={(length) => setNames(Array.from({ length }, (_, seat) => names[seat] ?? null))}
        />
        <div className="fields pairs">
          {names.map((name, seat) => (
            <PlayerField
              key={seat}
              label={`Player ${seat + 1}`}
              value={name}
              taken={names.toSpliced(seat, 1).flatMap((other) => other ?? [])}
              onChange={(picked) => setNames(names.with(seat, picked))}
            />
          ))}
        </div>
        <SelectField
          label="Drill"
          options={options.sort((a, b) => a[1].localeCompare(b[1]))}
          value={drill}
          onChange={setDrill}
        />
        <p className="hint">Take an attempt each, in turn. At a break or a run, the best of three visits counts.</p>
        <button className="primary" onClick={() => onStart(first, { kind: 'contest', drill, rivals })}>
          Start contest
        </button>
      </div>
    </Dialog>
  )
}
