import { useState, type ReactElement } from 'react'
import { keysOf, playerCalled, type ListedPlayer } from '../../../rules/players/listed'
import { playerKey } from '../../../rules/records/names'
import { request } from '../../session/request'
import { useTopic } from '../../session/topic'
import { ColumnHeads } from '../../ui/column-heads'
import { FileButton } from '../../ui/file-button'
import { Segmented } from '../../ui/segmented'
import { savedAs, useTask } from '../../ui/use-task'
import { signed } from '../../ui/words'
import { counted, day } from '../records/words'
import { ImportDialog, SPREADSHEETS } from './import-dialog'
import { PlayerPicker } from './picker'
import { PlayerDialog } from './player-dialog'
import './players.css'

const MOST_SHOWN = 200
const ORDERS = {
  Recent: (): number => 0,
  Name: (a: ListedPlayer, b: ListedPlayer): number => a.name.localeCompare(b.name),
  Rating: (a: ListedPlayer, b: ListedPlayer): number => (b.rating ?? 0) - (a.rating ?? 0),
}
type Order = keyof typeof ORDERS
const ORDER_OPTIONS = (Object.keys(ORDERS) as Order[]).map((order) => [order, order] as const)

export function PlayersTab(): ReactElement {
  const { players = [], undo } = useTopic('players') ?? {}
  const [search, setSearch] = useState('')
  const [order, setOrder] = useState<Order>('Recent')
  const [opened, setOpened] = useState<string | null>(null)
  const [isAdding, setAdding] = useState(false)
  const [file, setFile] = useState<File | null>(null)
  const { outcome, run } = useTask('alert')
  const key = playerKey(search)
  const found = players.filter((player) => keysOf(player).some((known) => known.includes(key))).sort(ORDERS[order])
  const player = opened === null ? undefined : playerCalled(players, opened)
  const add = (name: string | null): void =>
    run(async () => {
      if (name === null) return
      await request('players-edit', { type: 'list', players: [{ name }] })
      setOpened(name)
    })
  const takeBack = (): void => run(() => request('players-undo', undefined).then(() => `Undid ${undo}.`))

  return (
    <div className="form">
      <div className="players-tools">
        <input
          type="search"
          aria-label="Find a player"
          placeholder={`Find among ${counted(players.length, 'player')}`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Segmented label="Order" options={ORDER_OPTIONS} value={order} onChange={setOrder} />
        <button className="primary" onClick={() => setAdding(true)}>
          Add a player
        </button>
        <FileButton accept={SPREADSHEETS} onFile={setFile}>
          Import CSV
        </FileButton>
        <button
          disabled={players.length === 0}
          onClick={() => run(() => request('players-export', undefined).then(savedAs))}
        >
          Export CSV
        </button>
      </div>
      <div className="players-undo">
        {undo && <button onClick={takeBack}>Undo {undo}</button>}
        {outcome}
      </div>
      <section className="card">
        <table className="records-table records-leaders players-table" aria-label="Players">
          <ColumnHeads names={['Player', 'Handicap', 'Fair handicap', 'Rating', 'Rated frames', 'Last played']} />
          <tbody>
            {found
              .slice(0, MOST_SHOWN)
              .map(({ name, otherNames, handicap, fairHandicap, rating, ratedFrames, lastPlayedAt }) => (
                <tr key={name}>
                  <th scope="row">
                    <button aria-label={name} onClick={() => setOpened(name)}>
                      {name} {otherNames.length > 0 && <span className="hint">also {otherNames.join(', ')}</span>}
                    </button>
                  </th>
                  <td>{signed(handicap)}</td>
                  <td>{fairHandicap === null ? '–' : signed(fairHandicap)}</td>
                  <td>{rating ?? '–'}</td>
                  <td>{ratedFrames}</td>
                  <td>{day(lastPlayedAt ?? '')}</td>
                </tr>
              ))}
          </tbody>
        </table>
        {players.length === 0 && (
          <p className="records-empty">Nobody yet. Anyone who gives a name for a match is listed here.</p>
        )}
        {found.length > MOST_SHOWN && <p className="hint">Type a name to find the rest.</p>}
      </section>
      {isAdding && <PlayerPicker title="Add a player" allows="named" onPick={add} onClose={() => setAdding(false)} />}
      {player && <PlayerDialog key={player.name} player={player} onClose={() => setOpened(null)} />}
      {file && <ImportDialog file={file} onClose={() => setFile(null)} />}
    </div>
  )
}
