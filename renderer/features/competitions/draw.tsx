// What the console and the TV both show of a competition. It must suit a TV's old browser.
import type { ReactElement, ReactNode } from 'react'
import type { Fixture } from '../../../rules/competitions/fixtures'
import type { Standing } from '../../../rules/competitions/standings'
import type { CompetitionView } from '../../../rules/competitions/view'
import { roundName, shortName, statusWords } from '../../../rules/competitions/words'
import { dashed } from '../../../rules/words'
import { ColumnHeads } from '../../ui/column-heads'
import { signed } from '../../ui/words'
import './draw.css'

interface FixtureProps {
  readonly view: CompetitionView
  readonly fixture: Fixture
}

export function FixtureCard({ view, fixture }: FixtureProps): ReactElement {
  const { sides, status, result, play } = fixture
  const live = status === 'playing' ? play : null
  const score = result?.score ?? live?.points
  const isUnplayed = result !== null && !result.score && result.by !== 'bye'
  return (
    <span className="fixture" data-status={status}>
      {sides.map((slot, side) => {
        const start = typeof slot === 'number' && !result ? view.entrants[slot].start : 0
        const outcome =
          result && (result.winner === side ? 'won' : result.winner === null && result.score ? 'drawn' : 'lost')
        return (
          <span key={side} className="fixture-side" data-outcome={outcome}>
            <span className="fixture-name">{shortName(view, slot)}</span>{' '}
            {(live || start !== 0) && <small>{live ? `(${live.score[side]})` : signed(start)}</small>}{' '}
            <b>{isUnplayed && outcome === 'won' ? 'w/o' : score?.[side]}</b>{' '}
          </span>
        )
      })}
      {!result && statusWords(fixture) && <span className="fixture-status">{statusWords(fixture)}</span>}
    </span>
  )
}

interface BracketProps {
  readonly view: CompetitionView
  /** Each has half the fixtures of the one before. */
  readonly rounds: CompetitionView['rounds']
  readonly show: (fixture: Fixture) => ReactNode
}

export function Bracket({ view, rounds, show }: BracketProps): ReactElement {
  return (
    <div className="bracket">
      {rounds.map((fixtures) => (
        <section key={fixtures[0].round} aria-label={roundName(view, fixtures[0].round)}>
          <h2>{roundName(view, fixtures[0].round)}</h2>
          <ol>
            {fixtures.map((fixture) => (
              <li key={fixture.id}>{show(fixture)}</li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  )
}

export function Standings({ view, rows }: { view: CompetitionView; rows: readonly Standing[] }): ReactElement {
  const { frameCount, aggregate } = view.format
  const canDraw = frameCount !== undefined || rows.some(({ drawn }) => drawn > 0)
  return (
    <table className="standings" aria-label="Standings">
      <ColumnHeads
        names={[
          '',
          '',
          'Played',
          'Won',
          ...(canDraw ? ['Drawn'] : []),
          'Lost',
          aggregate ? 'Scored' : 'Frames',
          'Points',
        ]}
      />
      <tbody>
        {rows.map(({ entrant, place, played, won, drawn, lost, scored, conceded, points }) => (
          <tr key={entrant} data-withdrawn={view.entrants[entrant].withdrawn}>
            <td>{place}</td>
            <th scope="row">{view.entrants[entrant].name}</th>
            <td>{played}</td>
            <td>{won}</td>
            {canDraw && <td>{drawn}</td>}
            <td>{lost}</td>
            <td>{dashed([scored, conceded])}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
