import { useId, useState, type ReactElement } from 'react'
import { nameNow } from '../../../rules/players/listed'
import { DELETED_PLAYER } from '../../../rules/records/names'
import { request } from '../../session/request'
import { useTopic } from '../../session/topic'
import { ConfirmButton } from '../../ui/confirm'
import { useTask } from '../../ui/use-task'
import { forgottenWords } from './forgotten-words'

export function ForgetCard({ onDeleted }: { onDeleted: () => void }): ReactElement {
  const { run, isBusy, outcome } = useTask()
  const [name, setName] = useState('')
  const listId = useId()
  const known = useTopic('players')?.players ?? []
  async function forget(): Promise<string> {
    const forgotten = await request('data-forget-player', name).finally(onDeleted)
    setName('')
    return forgottenWords(forgotten)
  }
  return (
    <section className="card" aria-label="Delete a player">
      <h2 className="caption">Delete a player</h2>
      <p>Their name, practice, lessons and replays go. Their opponents keep their own records.</p>
      <div className="fields">
        <label className="field">
          Name
          <input list={listId} maxLength={60} value={name} onChange={({ target }) => setName(target.value)} />
          <datalist id={listId}>
            {known
              .map((player) => player.name)
              .sort()
              .map((option) => (
                <option key={option} value={option} />
              ))}
          </datalist>
        </label>
        <ConfirmButton
          label="Delete this player"
          disabled={isBusy || name.trim() === ''}
          question={`Delete ${nameNow(known, name)}?`}
          action="Delete for good"
          onConfirm={() => run(forget)}
        >
          <p>
            Their matches will show “{DELETED_PLAYER}”. Every replay of those matches is deleted. This cannot be undone.
          </p>
          <p>The name goes from your backups, the front desk and its tables too. Delete any exports yourself.</p>
        </ConfirmButton>
      </div>
      {outcome}
    </section>
  )
}
