import { useState, type ReactElement } from 'react'
import type { OpenedMatch } from '../../../electron/app/ipc/contract'
import { sideName } from '../../../rules/frame/frame'
import { dashed } from '../../../rules/words'
import type { FrameRecord, RecordedBreak, RecordedCall } from '../../../rules/records/model'
import { request } from '../../session/request'
import { BallIcon } from '../../ui/ball-icon'
import { savedAs, useTask } from '../../ui/use-task'
import { editDrillFrom } from '../practice/coach/open'
import { Page } from '../../ui/page'
import { Segmented } from '../../ui/segmented'
import { useKeys } from '../../ui/use-keys'
import { capitalised } from '../../ui/words'
import './frame.css'
import { StrokeDiagram, StrokeReplay } from './stroke-picture'
import { frameWord, matchTitle, seconds } from './words'

const VIEWS = [
  ['before', 'Before'],
  ['after', 'After'],
  ['replay', 'Replay'],
] as const

function factsOf({ stroke, corrected }: RecordedCall): string {
  const verdicts = { pot: ['Missed pot', 'Pot'], safety: ['Failed safety', 'Safety'] }
  const intent = stroke?.intent && verdicts[stroke.intent][stroke.success === false ? 0 : 1]
  return [intent, stroke?.shotTimeS && `Shot time ${seconds(stroke.shotTimeS)}`, corrected && 'Corrected']
    .filter(Boolean)
    .join(' · ')
}

const keepInView = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' })

/** The break that the stroke on show belongs to. */
function BreakCard({ opened, run }: { opened: OpenedMatch; run: RecordedBreak }): ReactElement {
  const task = useTask()
  const filmed = run.entries.filter((entry) => opened.filmed.includes(entry))
  async function save(say: (words: string) => void): Promise<string | null> {
    say('Making the video…')
    return savedAs(await request('save-highlight', { matchId: opened.record.id, entry: run.entries[0] }))
  }
  return (
    <section className="card records-stack" aria-label="Break">
      <h3 className="caption">Break of {run.points}</h3>
      <div className="row records-balls">
        {run.balls.map((colour, index) => (
          <BallIcon key={index} colour={colour} />
        ))}
      </div>
      {filmed.length > 0 && (
        <button disabled={task.isBusy} onClick={() => task.run(save)}>
          Save the video
          {filmed.length < run.entries.length && (
            <small>
              {filmed.length} of its {run.entries.length} strokes have video
            </small>
          )}
        </button>
      )}
      {task.outcome}
    </section>
  )
}

interface FramePageProps {
  readonly opened: OpenedMatch
  readonly frame: FrameRecord
  /** The call to open on. */
  readonly entry?: number
  readonly back: () => void
}

/** A past frame, one call at a time. */
export function FramePage({ opened, frame, entry, back }: FramePageProps): ReactElement {
  const { record: match, replayed } = opened
  const played = frame.calls.filter(({ type }) => type !== 'start' && type !== 'next-frame')
  const calls = played.length > 0 ? played : frame.calls
  const [index, setIndex] = useState(
    Math.max(
      0,
      calls.findIndex((call) => call.entry === entry),
    ),
  )
  const [wanted, setView] = useState<(typeof VIEWS)[number][0]>('before')
  const last = calls.length - 1
  const show = (next: number): void => setIndex(Math.min(Math.max(0, next), last))
  useKeys({
    arrowleft: () => show(index - 1),
    arrowright: () => show(index + 1),
    home: () => show(0),
    end: () => show(last),
  })

  const call = calls[index]
  const hasReplay = replayed.includes(call.entry)
  const view = wanted === 'replay' && !hasReplay ? 'before' : wanted
  // A call that is no stroke is shown on the table as the last stroke left it.
  const pictured = calls.slice(0, index + 1).findLast(({ stroke }) => stroke) ?? call
  const run = frame.breaks.find(({ entries }) => entries.includes(call.entry))
  const before = call.stroke?.before
  return (
    <Page
      title={`${capitalised(frameWord(match.game))} ${frame.number}: ${matchTitle(match)}${match.incomplete ? ' · Some calls lost' : ''}`}
      back={back}
      tools={
        <p className="records-score">
          <span>{sideName(match, 0)}</span> <strong>{dashed(call.scores)}</strong> <span>{sideName(match, 1)}</span>
        </p>
      }
    >
      <div className="records-frame">
        <div className="records-stage">
          {view === 'replay' ? (
            <StrokeReplay key={call.entry} matchId={match.id} entry={call.entry} />
          ) : (
            <StrokeDiagram
              matchId={match.id}
              entry={pictured.entry}
              table={match.table}
              stroke={pictured.stroke}
              when={call.stroke ? view : 'after'}
            />
          )}
        </div>
        <div className="records-bar">
          <button disabled={index === 0} onClick={() => show(index - 1)}>
            Previous
          </button>
          <input
            type="range"
            aria-label="Call"
            min={0}
            max={last}
            value={index}
            onChange={({ target }) => show(target.valueAsNumber)}
          />
          <button disabled={index === last} onClick={() => show(index + 1)}>
            Next
          </button>
          <Segmented label="Show" options={hasReplay ? VIEWS : VIEWS.slice(0, 2)} value={view} onChange={setView} />
          <button disabled={!before} onClick={() => before && editDrillFrom(match.table, before)}>
            Make a drill
          </button>
        </div>
        <aside>
          <section className="card records-stack" aria-label="This call" aria-live="polite">
            <h2 className={call.foul === null ? undefined : 'foul'}>{call.call}</h2>
            <p>{call.reasons}</p>
            <p className="hint">{factsOf(call)}</p>
          </section>
          <ol className="records-calls" aria-label="Calls">
            {calls.map((listed, place) => (
              <li key={place} ref={place === index ? keepInView : undefined}>
                <button aria-pressed={place === index} tabIndex={-1} onClick={() => show(place)}>
                  <span className="hint">{match.players[listed.player]}</span>
                  <span className={listed.foul === null ? undefined : 'foul'}>{listed.call}</span>
                  <span className="hint">{dashed(listed.scores)}</span>
                </button>
              </li>
            ))}
          </ol>
          {run && <BreakCard key={run.entries[0]} opened={opened} run={run} />}
        </aside>
      </div>
    </Page>
  )
}
