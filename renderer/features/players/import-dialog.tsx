import { use, useEffect, useMemo, useState, type ReactElement } from 'react'
import { InputError } from '../../../rules/input-error'
import { playerCalled } from '../../../rules/players/listed'
import { similarPlayers } from '../../../rules/players/similar'
import { playersInSpreadsheet, type ImportedPlayer } from '../../../rules/players/spreadsheet'
import { messageOf } from '../../message-of'
import { request } from '../../session/request'
import { Dialog } from '../../ui/dialog'
import { SelectField } from '../../ui/fields'
import { useTask } from '../../ui/use-task'
import { signed } from '../../ui/words'
import { counted } from '../records/words'
import { KnownPlayers } from './known'
import './players.css'

export const SPREADSHEETS = '.csv,.tsv,.txt'
const MAX_FILE_BYTES = 1e6
/** A file that is not Unicode does not say what it is, so whoever imports it does, and sees the names that result. */
const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  macintosh: 'Western European, on a Mac',
  'windows-1251': 'Cyrillic',
  'windows-874': 'Thai',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
}

function textOf(file: File, encoding: string): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES)
      throw new InputError('That file is over 1 MB, which is too large to be a list of players.')
    const reader = new FileReader()
    reader.onload = (): void => resolve(reader.result as string)
    reader.onerror = (): void => reject(new InputError('That file cannot be read.'))
    reader.readAsText(file, encoding)
  })
}

interface ImportProps {
  readonly file: File
  /** Hears who was in the file, by their names in the list. */
  readonly onImported?: (names: string[]) => void
  readonly onClose: () => void
}

export function ImportDialog({ file, onImported, onClose }: ImportProps): ReactElement {
  const known = use(KnownPlayers)
  const [encoding, setEncoding] = useState('utf-8')
  const [read, setRead] = useState<{ players: readonly ImportedPlayer[]; error?: string }>({ players: [] })
  /** Rows that are a known player under another spelling. */
  const [meant, setMeant] = useState<Readonly<Record<number, string>>>({})
  const { outcome, run } = useTask('alert')
  useEffect(() => {
    let isWanted = true
    textOf(file, encoding)
      .then((text) => {
        if (encoding === 'utf-8' && text.includes('\uFFFD')) setEncoding('windows-1252')
        else if (isWanted) setRead({ players: playersInSpreadsheet(text) })
      })
      .catch((error: unknown) => isWanted && setRead({ players: [], error: messageOf(error) }))
    return () => void (isWanted = false)
  }, [file, encoding])
  const rows = useMemo(
    () =>
      read.players.map((player) => {
        const listed = playerCalled(known, player.name)
        return { ...player, listed, similar: listed ? [] : similarPlayers(known, player.name) }
      }),
    [read, known],
  )
  const players = rows.map(({ name, handicap, listed }, row) => ({
    name: listed?.name ?? (meant[row] || name),
    handicap,
  }))
  const added = rows.filter(({ listed }, row) => !listed && !meant[row]).length
  const take = (): void =>
    run(async () => {
      await request('players-edit', { type: 'list', players })
      onImported?.(players.map(({ name }) => name))
      onClose()
    })

  return (
    <Dialog title={`Import ${file.name}`} onClose={onClose}>
      <div className="form">
        {encoding !== 'utf-8' && (
          <SelectField
            label="This file does not say what alphabet it was saved in. If any name looks wrong, try another"
            options={Object.entries(ENCODINGS)}
            value={encoding}
            onChange={setEncoding}
          />
        )}
        {read.error && (
          <p className="foul" role="alert">
            {read.error} Nothing is imported. Baize reads CSV with a Name column, or First name and Surname, and perhaps
            a Handicap.
          </p>
        )}
        <ol className="player-imports" aria-label="Players in the file">
          {rows.map(({ name, handicap, listed, similar }, row) => (
            <li key={row}>
              <span>{name}</span>
              <span>{handicap !== undefined && signed(handicap)}</span>
              {similar.length === 0 ? (
                <span className="hint">
                  {listed ? `Listed${listed.name === name ? '' : ` as ${listed.name}`}` : 'New'}
                </span>
              ) : (
                <span className="field">
                  <select
                    aria-label={`Which ${name}`}
                    value={meant[row] ?? ''}
                    onChange={({ target }) => setMeant({ ...meant, [row]: target.value })}
                  >
                    <option value="">New, though like {similar[0].name}</option>
                    {similar.map((other) => (
                      <option key={other.name} value={other.name}>
                        The same as {other.name}
                      </option>
                    ))}
                  </select>
                </span>
              )}
            </li>
          ))}
        </ol>
        {outcome}
        {rows.length > 0 && (
          <footer>
            <p className="hint">
              {counted(added, 'new player')}, and {rows.length - added} listed already. Each takes any handicap in the
              file.
            </p>
            <button className="primary" onClick={take}>
              Import
            </button>
          </footer>
        )}
      </div>
    </Dialog>
  )
}
