import { useState, type ReactElement, type ReactNode } from 'react'
import type { Command, RefereeView } from '../../../rules/referee/referee'
import { dashed } from '../../../rules/words'
import { BallIcon } from '../../ui/ball-icon'
import { Dialog } from '../../ui/dialog'
import { coloursOnTable } from './ball-choice'
import type { MatchDialogProps } from './dialog-props'
import { SetScoreDialog } from './set-score-dialog'
import { useTrials } from './use-trials'

interface Offer {
  readonly group: string
  readonly label: ReactElement | string
  readonly command: Command
}

/** Every act that a person might report. The referee says which of them are possible now. */
function offersIn(view: RefereeView): Offer[] {
  const { players, sides, frameWord } = view
  const balls = coloursOnTable(view)
  const group = (name: string, offers: [Offer['label'], Command][]): Offer[] =>
    offers.map(([label, command]) => ({ group: name, label, command }))
  return [
    ...group('At the table', [
      ['Declare a safety', { type: 'safety' }],
      ['Call a miss', { type: 'miss' }],
      ['A miss, with a full ball open', { type: 'miss', fullBall: true }],
      ['The cue ball is angled', { type: 'angled' }],
      ['Impossible shot', { type: 'impossible-shot' }],
      ['Re-rack', { type: 're-rack' }],
      ['Time is up', { type: 'time-up' }],
    ]),
    ...group(
      'Lag or lot',
      players.map((name, winner) => [`${name} won`, { type: 'lot', winner }]),
    ),
    ...group('The cue ball touches', [
      ['No ball', { type: 'touching', balls: [] }],
      ...balls.map((ball): [ReactElement, Command] => [
        <BallIcon colour={ball} />,
        { type: 'touching', balls: [ball] },
      ]),
    ]),
    ...group(
      'Dropped by itself, after coming to rest',
      balls.map((ball) => [<BallIcon colour={ball} />, { type: 'late-drop', ball }]),
    ),
    ...group('Concede', [
      ...sides.map((name, player): [string, Command] => [
        `${name} concedes the ${frameWord}`,
        { type: 'concede', player },
      ]),
      ...sides.map((name, player): [string, Command] => [
        `${name} concedes the match`,
        { type: 'concede', player, match: true },
      ]),
    ]),
  ]
}

export function MoreDialog({ open, ...props }: MatchDialogProps): ReactElement {
  const { view } = props
  return (
    <ActsDialog {...props}>
      <button disabled={view.calls.length < 2} onClick={() => open('correct')}>
        Correct a call
        <small>Everything after it is judged again</small>
      </button>
      <button disabled={view.phase === 'over'} onClick={() => open('stroke')}>
        Enter a stroke
        <small>One that the camera did not see</small>
      </button>
      {view.earlierMatch && (
        <button disabled={view.canUndo} onClick={() => open('reopen')}>
          Back to the last match
          <small>{view.canUndo ? "Undo this match's calls first" : view.earlierMatch.sides.join(' v ')}</small>
        </button>
      )}
    </ActsDialog>
  )
}

type ActsProps = Pick<MatchDialogProps, 'view' | 'decide' | 'onClose'> & { readonly children?: ReactNode }

export function ActsDialog({ view, decide, onClose, children }: ActsProps): ReactElement | null {
  const offers = offersIn(view)
  const trials = useTrials(
    offers.map(({ command }) => command),
    view,
  )
  const [isSetting, setIsSetting] = useState(false)
  if (isSetting) return <SetScoreDialog view={view} decide={decide} onClose={onClose} />
  if (!trials) return null
  const possible = offers.filter((_, i) => trials[i].notice === null && trials[i].reasons[0]?.code !== 'no-miss')
  return (
    <Dialog title="More" onClose={onClose}>
      <div className="form">
        <div className="menu">
          {children}
          <button disabled={view.phase === 'over'} onClick={() => setIsSetting(true)}>
            Set the score
            <small>Take up a {view.frameWord} that is under way</small>
          </button>
        </div>
        {[...new Set(possible.map(({ group }) => group))].map((name) => (
          <div key={name} className="field" role="group" aria-label={name}>
            {name}
            <div className="row">
              {possible.map(
                ({ group, label, command }, index) =>
                  group === name && (
                    <button key={index} onClick={() => decide(command)}>
                      {label}
                    </button>
                  ),
              )}
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  )
}

/** The match before may be another party's, so going back to it is asked about. */
export function ReopenDialog({ view: { earlierMatch }, decide, onClose }: MatchDialogProps): ReactElement | null {
  if (!earlierMatch) return null
  const { sides, frames, scores, frameWord } = earlierMatch
  return (
    <Dialog title="Go back to the last match?" onClose={onClose}>
      <div className="form">
        <p>
          <strong>{sides.join(' v ')}</strong> stands at {frames.join('–')} in {frameWord}s, and {dashed(scores)} in
          points.
        </p>
        <p>It takes the place of this match. Whatever is then played or undone changes its record.</p>
        <footer>
          <button onClick={onClose}>Cancel</button>
          <button className="primary" onClick={() => decide({ type: 'reopen' })}>
            Go back
          </button>
        </footer>
      </div>
    </Dialog>
  )
}
