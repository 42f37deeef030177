import { useState, type ReactElement } from 'react'
import type { Edit } from '../../../rules/players/edits'
import { MAX_HANDICAP, type ListedPlayer } from '../../../rules/players/listed'
import { FRAMES_TO_SUGGEST } from '../../../rules/players/rating'
import { MAX_NAME_LENGTH } from '../../../rules/records/names'
import { request } from '../../session/request'
import { Confirm } from '../../ui/confirm'
import { Dialog } from '../../ui/dialog'
import { Form, TextField } from '../../ui/fields'
import { NumberField } from '../../ui/number-field'
import { useTask } from '../../ui/use-task'
import { signed } from '../../ui/words'
import { counted } from '../records/words'
import { PlayerPicker } from './picker'
import { SplitDialog } from './split-dialog'

function ratingWords({ rating, ratedFrames, fairHandicap }: ListedPlayer): string {
  const rated = rating === null ? 'Not rated yet.' : `Rated ${rating}, from ${counted(ratedFrames, 'frame')}.`
  if (fairHandicap !== null) return `${rated} A fair handicap is ${signed(fairHandicap)}.`
  return `${rated} Baize suggests a handicap after ${FRAMES_TO_SUGGEST} frames against listed players.`
}

export function PlayerDialog({ player, onClose }: { player: ListedPlayer; onClose: () => void }): ReactElement {
  const [name, setName] = useState(player.name)
  const [handicap, setHandicap] = useState<number | undefined>(player.handicap)
  const [step, setStep] = useState<'merge' | 'split' | null>(null)
  const [into, setInto] = useState<string | null>(null)
  const { outcome, run } = useTask('alert')
  const { fairHandicap } = player
  const make = (...edits: Edit[]): void =>
    run(async () => {
      for (const edit of edits) await request('players-edit', edit)
      onClose()
    })
  const save = (): void => {
    const renaming: Edit[] = name.trim() === player.name ? [] : [{ type: 'rename', player: player.name, name }]
    make(...renaming, { type: 'list', players: [{ name, handicap: handicap ?? 0 }] })
  }

  return (
    <Dialog title={player.name} className="confirm-dialog" onClose={onClose}>
      <Form onSubmit={save}>
        <div className="player-details">
          <TextField label="Name" required value={name} maxLength={MAX_NAME_LENGTH} onChange={setName} />
          <NumberField
            label="Handicap"
            value={handicap}
            {...{ min: -MAX_HANDICAP, max: MAX_HANDICAP, step: 1 }}
            onChange={setHandicap}
          />
        </div>
        <p className="hint">
          They start each frame on their handicap, so a stronger player’s is lower, and may be below nothing.
        </p>
        <div className="fair-start">
          <p>{ratingWords(player)}</p>
          {fairHandicap !== null && fairHandicap !== handicap && (
            <button type="button" onClick={() => setHandicap(fairHandicap)}>
              Use that
            </button>
          )}
        </div>
        {outcome}
        <footer>
          <button type="button" onClick={() => setStep('merge')}>
            Merge
          </button>
          <button type="button" onClick={() => setStep('split')}>
            Split
          </button>
          <p />
          <button className="primary">Save</button>
        </footer>
      </Form>
      {step === 'merge' && (
        <PlayerPicker
          title={`Who is ${player.name} really?`}
          allows="listed"
          taken={[player.name]}
          onPick={setInto}
          onClose={() => setStep(null)}
        />
      )}
      {into !== null && (
        <Confirm
          title={`Merge ${player.name} into ${into}?`}
          action="Merge them"
          onClose={() => setInto(null)}
          onConfirm={() => make({ type: 'merge', player: player.name, into })}
        >
          <p>
            {into} keeps their name and handicap, and gains {player.name}’s matches, practice and lessons. You can undo
            it.
          </p>
        </Confirm>
      )}
      {step === 'split' && (
        <SplitDialog
          player={player}
          onSplit={(edit) => {
            setStep(null)
            make(edit)
          }}
          onClose={() => setStep(null)}
        />
      )}
    </Dialog>
  )
}
