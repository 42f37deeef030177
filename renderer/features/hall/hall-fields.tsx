import { useState, type ReactElement } from 'react'
import type { HallDetails } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import { useTopic } from '../../session/topic'
import { SelectField, TextField } from '../../ui/fields'
import { useTask } from '../../ui/use-task'
import { GAME_OPTIONS } from '../records/words'

const MAX_NAME_LENGTH = 60

export function HallFields({
  hall,
  onChange,
}: {
  hall: HallDetails
  onChange: (hall: HallDetails) => void
}): ReactElement {
  return (
    <div className="fields">
      <TextField
        label="The hall’s name"
        value={hall.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={(name) => onChange({ ...hall, name })}
      />
      <SelectField
        label="Its usual game"
        options={[[null, 'No usual game'], ...GAME_OPTIONS]}
        value={hall.game}
        onChange={(game) => onChange({ ...hall, game })}
      />
    </div>
  )
}

export function HallCard(): ReactElement | null {
  const stored = useTopic('hall')
  const [draft, setDraft] = useState<HallDetails>()
  const { run, outcome } = useTask()
  if (!stored) return null
  const save = async (): Promise<void> => {
    if (draft) await request('change-hall', draft)
    setDraft(undefined)
  }
  return (
    <section className="card" aria-label="The hall">
      <h2 className="caption">The hall</h2>
      <HallFields hall={draft ?? { name: stored.name, game: stored.game }} onChange={setDraft} />
      <button disabled={!draft} onClick={() => run(save)}>
        Save
      </button>
      {outcome}
    </section>
  )
}
