import type { ReactElement } from 'react'
import { dashed } from '../../rules/words'
import type { Command, RefereeView } from '../../rules/referee/referee'
import type { ShootOffView } from '../../rules/referee/view'
import { counted } from '../features/records/words'
import { BallIcon } from '../ui/ball-icon'
import { capitalised } from '../ui/words'
import { ShootOffDiagram } from './shoot-off'

interface BallOnProps {
  readonly view: RefereeView
  readonly send: (command: Command) => void
}

function ballOnWords({ on, freeBall, nomination }: RefereeView): string {
  if (on.length === 1) return capitalised(on[0])
  if (nomination && !freeBall) return `${capitalised(nomination.ball)}?`
  return freeBall ? 'Free ball' : 'A colour'
}

const NOMINATED_BY = { person: 'Nominated', cue: 'The cue points at', obvious: 'The obvious shot' } as const

function caption({ phase, freeBall, nomination, nominable }: RefereeView): string {
  if (phase === 'shoot-off') return 'Shoot-off'
  if (freeBall) return 'Free ball'
  return nomination && nominable.length > 0 ? NOMINATED_BY[nomination.from] : 'Ball on'
}

/** With no ball on, the card says how the frame and the match stand. */
function Result({ view }: { view: RefereeView }): ReactElement {
  const { frameWord, frame, frames, scores, totals, highestBreaks, matchOver, matchWinner } = view
  const highest = Math.max(...highestBreaks)
  return (
    <section className="card ball-on" aria-label="Result">
      <div>
        <span className="caption">
          {frameWord} {frame}
        </span>
        <strong>{dashed(scores)}</strong>
      </div>
      <div className="remaining">
        <span className="caption">{totals ? 'Totals' : `${frameWord}s`}</span>
        <strong>{dashed(totals ?? frames)}</strong>
      </div>
      <p className="facts">
        <span>{highest > 0 && `Highest break ${highest}`}</span>
        <span>{matchOver && (matchWinner === null ? 'Match drawn' : 'Match over')}</span>
      </p>
    </section>
  )
}

/** While a shoot-off's shot is due, the card shows how to set it out, and takes its result. */
function ShootOff({ view, shot, send }: BallOnProps & { shot: ShootOffView }): ReactElement {
  const { players, striker, shootOffShot, attemptDue, choices, table } = view
  const results = attemptDue && choices.length === 0 ? [true, false] : []
  return (
    <section className="card shoot-off" aria-label={`${players[striker]}, shot ${shootOffShot}`}>
      <ShootOffDiagram table={table} shot={shot} />
      <div>
        <span className="caption">Shoot-off, shot {shootOffShot}</span>
        {results.map((success) => (
          <button key={String(success)} onClick={() => send({ type: 'attempt', success })}>
            {success ? 'Made it' : 'Missed'}
          </button>
        ))}
      </div>
    </section>
  )
}

export function BallOn({ view, send }: BallOnProps): ReactElement {
  const { on, nominable, nomination, remaining, reds } = view
  if (view.phase === 'over') return <Result view={view} />
  if (view.shootOff) return <ShootOff view={view} shot={view.shootOff} send={send} />
  const shown = on.length === 1 ? on[0] : nomination?.ball
  return (
    <section className="card ball-on">
      <div role="group" aria-label="Ball on">
        <span className="caption">{caption(view)}</span>
        <strong>
          {shown && <BallIcon colour={shown} />}
          {ballOnWords(view)}
        </strong>
      </div>
      <div className="remaining" role="group" aria-label="Points remaining">
        <span className="caption">Remaining</span>
        <strong>{remaining}</strong>
      </div>
      {nominable.length > 0 ? (
        <div className="nominate" role="group" aria-label="Nominate">
          {nominable.map((ball) => (
            <button
              key={ball}
              aria-pressed={ball === nomination?.ball}
              onClick={() => send({ type: 'nominate', ball })}
            >
              <BallIcon colour={ball} />
            </button>
          ))}
        </div>
      ) : (
        <p className="facts">
          <span>{reds === 0 ? 'No reds' : counted(reds, 'red')} left</span>
        </p>
      )}
    </section>
  )
}
