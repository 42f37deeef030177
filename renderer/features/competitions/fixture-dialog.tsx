import { useState, type ReactElement } from 'react'
import { aboutOf } from '../../../rules/competitions/calling'
import type { Fixture } from '../../../rules/competitions/fixtures'
import type { CompetitionView } from '../../../rules/competitions/view'
import { roundName, slotName, statusWords } from '../../../rules/competitions/words'
import { dashed } from '../../../rules/words'
import { screen } from '../../screen'
import { request } from '../../session/request'
import { useTopic } from '../../session/topic'
import { Dialog } from '../../ui/dialog'
import { Form } from '../../ui/fields'
import { NumberField } from '../../ui/number-field'
import { useTask } from '../../ui/use-task'

interface FixtureProps {
  readonly view: CompetitionView
  readonly fixture: Fixture
  readonly onClose: () => void
}

const SIDES = [0, 1] as const

export function FixtureDialog({ view, fixture, onClose }: FixtureProps): ReactElement | null {
  const { status, result, play, round, sides } = fixture
  const [score, setScore] = useState<readonly (number | undefined)[]>(result?.score ?? [undefined, undefined])
  const { outcome, run } = useTask('alert')
  const role = useTopic('front-desk-settings')?.role
  const freeTables = useTopic('competitions')?.freeTables ?? []
  const tables = useTopic('front-desk')?.tables ?? []
  const match = useTopic('match')?.view
  const about = aboutOf({ competition: view, fixture })
  if (!about) return null

  const names = sides.map((slot) => slotName(view, slot))
  const act = (work: () => Promise<void>): void => run(() => work().then(onClose))
  const rule = (word: { score?: [number, number]; walkover?: number | null }): void =>
    act(() => request('fixture-rule', { ...about, ...word }))
  const send = (table: string | null): void => act(() => request('fixture-send', { ...about, table }))
  const start = (breaker: number): void =>
    act(() => request('fixture-start', { ...about, breaker }).then(() => screen.set('match')))
  const enter = (): void => rule({ score: [score[0] ?? 0, score[1] ?? 0] })
  const isOpen = status === 'ready' || status === 'called'
  const isStranded =
    status === 'playing' && !tables.some((table) => table.id === play?.table.id && table.status !== 'offline')
  const isRuled = result?.by === 'entered' || result?.by === 'walkover'
  const played =
    status === 'done' && play && `Played${play.table.name && ` at ${play.table.name}`}: ${dashed(play.score)}`
  const hasGoneOn =
    view.kind === 'knockout' &&
    result &&
    view.rounds[round + 1]?.some(
      (next) => next.sides.some((slot) => sides.includes(slot)) && (next.play || next.result),
    )

  return (
    <Dialog title={names.join(' v ')} onClose={onClose}>
      <div className="form">
        <p>{[roundName(view, round), statusWords(fixture), played].filter(Boolean).join(' · ')}</p>
        {(isOpen || isStranded) && role === 'desk' && (
          <section className="card form" aria-label="Table">
            <h3 className="caption">{isStranded ? 'Its table is offline. Start it again at' : 'Send it to a table'}</h3>
            <div className="row">
              {freeTables.map(({ id, name }) => (
                <button key={id} onClick={() => send(id)}>
                  {name}
                </button>
              ))}
              {status === 'called' && !view.automatic && <button onClick={() => send(null)}>Take it back</button>}
            </div>
            {freeTables.length === 0 && <p className="hint">No other table is free.</p>}
          </section>
        )}
        {isOpen && role !== 'desk' && (
          <section className="card form" aria-label="Table">
            <h3 className="caption">Play it here</h3>
            <div className="fields">
              {SIDES.map((side) => (
                <button key={side} className="primary" onClick={() => start(side)}>
                  {names[side]} to break
                </button>
              ))}
            </div>
            {match?.begun && !match.matchOver && (
              <p className="hint">That ends the match between {match.sides.join(' and ')}.</p>
            )}
          </section>
        )}
        <Form className="card form" aria-label="Result" onSubmit={enter}>
          <h3 className="caption">{result ? 'Correct the result' : 'Or enter the result'}</h3>
          <div className="fields">
            {SIDES.map((side) => (
              <NumberField
                key={side}
                label={`${view.format.aggregate ? 'Points' : 'Frames'} to ${names[side]}`}
                value={score[side]}
                step={1}
                onChange={(value) => setScore(score.with(side, value))}
              />
            ))}
            <button disabled={score.includes(undefined)}>Save the result</button>
          </div>
          <div className="fields">
            {SIDES.map((side) => (
              <button key={side} type="button" onClick={() => rule({ walkover: side })}>
                Walkover to {names[side]}
              </button>
            ))}
            <button type="button" onClick={() => rule({ walkover: null })}>
              Neither came
            </button>
          </div>
          {isRuled && (
            <button type="button" onClick={() => rule({})}>
              {play ? 'Go back to the result as it was played' : 'Clear the result'}
            </button>
          )}
          {hasGoneOn && (
            <p className="hint">With another winner, the fixtures that follow from this one are played again.</p>
          )}
        </Form>
        {outcome}
      </div>
    </Dialog>
  )
}
