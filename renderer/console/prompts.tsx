import type { ReactElement, ReactNode } from 'react'
import { CHOICE_LABELS } from '../../rules/frame/choice'
import { dashed } from '../../rules/words'
import type { Command, Overrule, RefereeView } from '../../rules/referee/referee'
import type { ReplaySource } from '../replay/use-replay'
import { Glimpse } from '../replay/player'
import { useReplay } from '../replay/use-replay'

interface PromptsProps {
  readonly replays: ReplaySource
  readonly review: (entry: number) => void
  readonly view: RefereeView
  readonly send: (command: Command) => void
  readonly onNewMatch: () => void
}

interface PromptProps {
  readonly title: string
  readonly offers: readonly { readonly label: string; readonly detail?: string; readonly command: Command }[]
  readonly send: (command: Command) => void
  readonly className?: string
  readonly children?: ReactNode
}

function Prompt({ title, offers, send, className = '', children }: PromptProps): ReactElement | null {
  if (offers.length === 0) return null
  return (
    <section className={`prompt ${className}`} aria-label={title}>
      <h3>{title}</h3>
      {children}
      <div className="offers">
        {offers.map(({ label, detail, command }, index) => (
          <button key={index} onClick={() => send(command)}>
            {label}
            {detail && <small>{detail}</small>}
          </button>
        ))}
      </div>
    </section>
  )
}

function answersTo({ entry, answers }: NonNullable<RefereeView['question']>): PromptProps['offers'] {
  return answers.map(({ label, call }, answer) => ({ label, detail: call, command: { type: 'answer', entry, answer } }))
}

interface OtherCallsProps extends Pick<PromptProps, 'send' | 'className'>, Pick<RefereeView, 'question'> {
  readonly entry: number
  readonly overrules: readonly Overrule[]
}

/** For a call under review: the answers to any question about it, and the ways to overrule it. */
export function OtherCalls({ question, entry, overrules, send, className }: OtherCallsProps): ReactElement {
  const offers = overrules.map(({ label, command, call, scores, result }) => ({
    label,
    command,
    detail: result ? `${call}. ${result}` : `${call} (${dashed(scores)})`,
  }))
  return (
    <>
      {question?.entry === entry && (
        <Prompt className={className} title={question.text} offers={answersTo(question)} send={send} />
      )}
      <Prompt title="Overrule it" offers={offers} send={send} />
    </>
  )
}

/** Everything that waits on a person. None of it stops play. */
export function Prompts({ view, send, replays, review, onNewMatch }: PromptsProps): ReactElement {
  const { question, choices, proposals, phase, matchOver, difference, openQuestions } = view
  const replay = useReplay(
    replays,
    view.calls.find(({ entry }) => entry === question?.entry),
  )
  const playedOn = view.calls.find(({ stroke }) => stroke)?.entry !== question?.entry
  const striker = view.players[view.striker]
  return (
    <>
      {question && (
        <Prompt className="question" title={question.text} send={send} offers={answersTo(question)}>
          {replay && (
            <button
              className={playedOn ? 'earlier-stroke' : 'glimpse'}
              title="Enlarge the replay"
              onClick={() => review(question.entry)}
            >
              {playedOn ? 'An earlier stroke: replay it' : <Glimpse key={question.entry} replay={replay} />}
            </button>
          )}
          {openQuestions > 1 && <p className="hint">The latest of {openQuestions} open questions</p>}
        </Prompt>
      )}
      {difference && <Prompt className="difference" title={difference.text} offers={difference.fixes} send={send} />}
      <Prompt
        className="choices"
        title={`${striker} to choose`}
        send={send}
        offers={choices.map((choice) => ({ label: CHOICE_LABELS[choice], command: { type: 'choice', choice } }))}
      />
      <Prompt title="Yours to call" offers={proposals} send={send} />
      {phase === 'over' && (
        <button className="primary" onClick={matchOver ? onNewMatch : () => send({ type: 'next-frame' })}>
          {matchOver ? 'Another match' : `Next ${view.frameWord}`}
        </button>
      )}
    </>
  )
}
