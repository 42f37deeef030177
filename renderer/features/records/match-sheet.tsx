import type { ReactElement } from 'react'
import { sideName } from '../../../rules/frame/frame'
import type { FrameRecord } from '../../../rules/records/model'
import { summaryOf, type MatchRecord } from '../../../rules/records/summary'
import { capitalised } from '../../ui/words'
import { Figures } from './figures'
import { formatWords, frameWord, gameTitle, matchScore, moment, remarks } from './words'

const BREAKS_NAMED = 3

function breakWords({ players }: MatchRecord, { breaks }: FrameRecord): string {
  const best = breaks.toSorted((a, b) => b.points - a.points).slice(0, BREAKS_NAMED)
  return best.map(({ player, points }) => `${players[player]} (${points})`).join(', ')
}

interface MatchSheetProps {
  readonly match: MatchRecord
  /** Left out on paper. */
  readonly onOpen?: (frame: FrameRecord) => void
}

/** A match on one page: the same on the screen and in print. */
export function MatchSheet({ match, onOpen }: MatchSheetProps): ReactElement {
  const { breaks } = summaryOf(match)
  const players = match.players.map((name, player) => ({
    name,
    tally: match.tallies[player],
    highBreak: breaks[player][0]?.[0] ?? 0,
  }))
  const word = capitalised(frameWord(match.game))
  const about = [gameTitle(match.game), formatWords(match), moment(match.startedAt), remarks(match)]
  const winning = (winner: number | null, side: number): string | undefined =>
    winner === side ? 'records-winner' : undefined
  return (
    <article className="records-sheet">
      <header className="card">
        <h2>
          <span className={winning(match.winner, 0)}>{sideName(match, 0)}</span>
          <strong>{matchScore(match)}</strong>
          <span className={winning(match.winner, 1)}>{sideName(match, 1)}</span>
        </h2>
        <p className="hint">{about.filter(Boolean).join(' · ')}</p>
      </header>
      <section className="card">
        <table className="records-table" aria-label={`${word}s`}>
          <thead>
            <tr>
              <th scope="col">{word}</th>
              <th scope="col" className="records-name">
                {sideName(match, 0)}
              </th>
              <th scope="col" className="records-name">
                {sideName(match, 1)}
              </th>
              <th scope="col">Won by</th>
              <th scope="col">Best breaks</th>
            </tr>
          </thead>
          <tbody>
            {match.frames.map((frame, index) => (
              <tr key={index}>
                <th scope="row">
                  {onOpen ? (
                    <button onClick={() => onOpen(frame)}>
                      {word} {frame.number}
                    </button>
                  ) : (
                    frame.number
                  )}
                </th>
                {frame.scores.map((points, side) => (
                  <td key={side} className={winning(frame.winner, side)}>
                    {points}
                  </td>
                ))}
                {frame.winner === null ? (
                  <td>{frame.drawn ? 'Drawn' : 'Unfinished'}</td>
                ) : (
                  <td className="records-name">{sideName(match, frame.winner)}</td>
                )}
                <td className="records-name">{breakWords(match, frame)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section className="card">
        <Figures players={players} />
      </section>
      {!onOpen && (
        <footer>
          <span>{sideName(match, 0)}</span>
          <span>{sideName(match, 1)}</span>
          <span>Witness</span>
        </footer>
      )}
    </article>
  )
}
