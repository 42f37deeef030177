import { useState, type ReactElement } from 'react'
import type { CallView, Command, Trial } from '../../../rules/referee/referee'
import { reasonWords } from '../../../rules/words'
import { CallLine } from '../calls'
import { Dialog } from '../../ui/dialog'
import type { MatchDialogProps } from './dialog-props'
import { accountOf, eventsOf, type Account } from './stroke-account'
import { StrokeForm } from './stroke-form'
import { useTrials } from './use-trials'

function Outcome({ trial }: { trial: Trial | undefined }): ReactElement {
  return (
    <p className={trial?.notice ? 'outcome foul' : 'outcome'} role="status">
      {trial?.notice ?? (trial && <strong>{trial.call}</strong>)}
      {trial?.notice === null && reasonWords(trial)}
    </p>
  )
}

export function StrokeDialog({ view, decide, onClose }: MatchDialogProps): ReactElement {
  const [account, setAccount] = useState<Account>({ firstHit: view.on[0], potted: [], offTable: [], cushion: true })
  const command: Command = { type: 'stroke', events: eventsOf(account, []), angled: false }
  const [trial] = useTrials([command], view) ?? []
  return (
    <Dialog title={`A stroke by ${view.players[view.striker]}`} onClose={onClose}>
      <div className="form">
        <StrokeForm account={account} onChange={setAccount} />
        <footer>
          <Outcome trial={trial} />
          <button className="primary" disabled={trial?.notice !== null} onClick={() => decide(command)}>
            Enter the stroke
          </button>
        </footer>
      </div>
    </Dialog>
  )
}

/** Shows what the change would do to the score before it is made. */
export function Correction({ call, view, decide }: MatchDialogProps & { call: CallView }): ReactElement {
  const seen = call.stroke?.events ?? []
  const [account, setAccount] = useState(accountOf(seen))
  const [removing, setRemoving] = useState(!call.stroke)
  const command: Command = removing
    ? { type: 'correct', entry: call.entry, remove: true }
    : { type: 'correct', entry: call.entry, with: { type: 'stroke', events: eventsOf(account, seen), angled: false } }
  const [trial] = useTrials([command], view) ?? []
  return (
    <div className="form">
      <p>
        <strong>{call.call}.</strong> {reasonWords(call)}
      </p>
      {!removing && <StrokeForm account={account} onChange={setAccount} />}
      <footer>
        <Outcome trial={trial} />
        {call.stroke && (
          <button aria-pressed={removing} onClick={() => setRemoving(!removing)}>
            It was no stroke
          </button>
        )}
        <button className="primary" disabled={trial?.notice !== null} onClick={() => decide(command)}>
          {removing ? 'Strike it out' : 'Correct it'}
        </button>
      </footer>
    </div>
  )
}

export function CorrectDialog(props: MatchDialogProps): ReactElement {
  const { view, onClose } = props
  const [chosen, setChosen] = useState<CallView>()
  return (
    <Dialog title={chosen ? 'What really happened?' : 'Which call was wrong?'} onClose={onClose}>
      {chosen ? (
        <Correction {...props} call={chosen} />
      ) : (
        <div className="call-list">
          {view.calls
            .filter(({ type }) => type !== 'start' && type !== 'next-frame')
            .map((call) => (
              <button key={call.entry} className="call-line" onClick={() => setChosen(call)}>
                <CallLine view={view} call={call} />
                <small>{reasonWords(call)}</small>
              </button>
            ))}
        </div>
      )}
    </Dialog>
  )
}
