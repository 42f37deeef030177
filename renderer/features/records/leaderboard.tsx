import type { ReactElement } from 'react'
import { playerKey } from '../../../rules/records/names'
import { ratesOf } from '../../../rules/records/tally'
import { ColumnHeads } from '../../ui/column-heads'
import { HighBreaks } from './high-breaks'
import type { Browsing } from './place'
import { useReply } from './use-reply'
import { counted, percent, seconds } from './words'

const MOST_SHOWN = 100
const COLUMNS = ['Player', 'Played', 'Won', 'Lost', 'Frames', 'High break', 'Pots', 'Safety', 'Shot time']

export function Leaderboard({ filter, revision, go, search }: Browsing & { search: string }): ReactElement {
  const { value, error } = useReply('records-leaderboard', filter, revision)
  if (!value) return <p className="foul">{error}</p>
  const ranked = value.players
    .map((standing, index) => ({ ...standing, rank: index + 1, ...ratesOf(standing.tally) }))
    .filter(({ name }) => playerKey(name).includes(playerKey(search)))
  return (
    <div className="records-columns">
      <section className="card records-stack">
        {value.waiting > 0 && (
          <p className="hint">Not complete yet: {counted(value.waiting, 'journal')} still to be read.</p>
        )}
        <table className="records-table records-leaders" aria-label="Leaderboard">
          <ColumnHeads names={COLUMNS} />
          <tbody>
            {ranked.slice(0, MOST_SHOWN).map((row) => (
              <tr key={row.rank}>
                <th scope="row">
                  <button title={row.name} onClick={() => go({ page: 'player', name: row.name })}>
                    <span className="records-rank">{row.rank}</span> {row.name}
                  </button>
                </th>
                <td>{row.played}</td>
                <td className="records-winner">{row.won}</td>
                <td>{row.lost}</td>
                <td>
                  {row.framesWon}–{row.framesLost}
                </td>
                <td>{row.highBreak}</td>
                <td>{percent(row.potSuccess)}</td>
                <td>{percent(row.safetySuccess)}</td>
                <td>{seconds(row.meanShotTimeS)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {ranked.length === 0 && (
          <p className="records-empty">Nobody here yet. Pick your names when you start a match.</p>
        )}
        {ranked.length > MOST_SHOWN && (
          <p className="hint">Type a name to find any of the {counted(ranked.length, 'player')}.</p>
        )}
      </section>
      <HighBreaks breaks={value.breaks} go={go} />
    </div>
  )
}
