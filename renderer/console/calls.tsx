import type { ReactElement, ReactNode } from 'react'
import { dashed, pottedWords, reasonWords } from '../../rules/words'
import type { CallView, Command, RefereeView } from '../../rules/referee/referee'
import { BallIcon } from '../ui/ball-icon'
import { Duties } from './duties'

/** As many as a tall window has room for. */
const EARLIER_CALLS_SHOWN = 12
/** Two lines of the largest type. */
const LARGE_CALL_LETTERS = 32

/** The line has the player's name already, so a pot is told by its ball. */
function logWords({ pot, call, reasons }: CallView): ReactNode {
  if (!pot) return reasons.length === 1 && reasons[0].code === 'no-pot' ? 'No score' : call
  return (
    <>
      <span aria-hidden>
        <BallIcon colour={pot.balls[0]} />
      </span>
      {pottedWords(pot.balls)}, break {pot.break}
    </>
  )
}

export function CallLine({ view, call }: { view: RefereeView; call: CallView }): ReactElement {
  return (
    <>
      <span className="who">{call.type !== 'next-frame' && view.players[call.player]}</span>
      <span className={call.foul ? 'what foul' : 'what'}>{logWords(call)}</span>
      <span className="then">{dashed(call.scores)}</span>
    </>
  )
}

interface CallsProps {
  readonly view: RefereeView
  /** Opens a call's replay, and the other calls that it could have had. */
  readonly review: (entry: number) => void
  readonly send: (command: Command) => void
  readonly children: ReactNode
}

/** The call that Review means: the latest, unless that is only a word about the stroke before it. */
export function latestCall({ calls }: RefereeView): CallView | undefined {
  const call = calls.find(({ type }) => type !== 'nominate' && type !== 'choice')
  return call?.type === 'start' || call?.type === 'next-frame' ? undefined : call
}

/** The last call with its reasons, then whatever is asked of the players, then earlier calls in the room left. */
export function Calls({ view, review, send, children }: CallsProps): ReactElement {
  const latest = latestCall(view)
  const earlier = view.calls
    .slice(view.calls[0]?.call === view.call ? 1 : 0)
    .filter(({ type }) => type !== 'start')
    .slice(0, EARLIER_CALLS_SHOWN)
  return (
    <div className="calls">
      <section className={view.foul ? 'card call foul' : 'card call'} aria-label="Call" aria-live="polite">
        <h2 className={view.call.length > LARGE_CALL_LETTERS ? 'long' : undefined}>{view.call}</h2>
        <p>{reasonWords(view)}</p>
        {view.notice && <p className="notice">{view.notice}</p>}
        <Duties view={view} />
      </section>
      {children}
      {latest && (
        <div className="fields repairs">
          <button onClick={() => review(latest.entry)}>
            {latest.stroke?.start === undefined ? 'Overrule' : 'Replay, overrule'}
          </button>
          {view.canSwapPlayer && (
            <button onClick={() => send({ type: 'other-player' })}>The other player took that</button>
          )}
        </div>
      )}
      <ol className="earlier" aria-label="Earlier calls">
        {earlier.map((call) => (
          <li key={call.entry}>
            <button className="call-line" onClick={() => review(call.entry)}>
              <CallLine view={view} call={call} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  )
}
