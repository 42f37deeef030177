import { useState, type ReactElement } from 'react'
import type { Payload } from '../../../electron/app/ipc/contract'
import { KINDS, MAX_TITLE_LENGTH, formatSchema, type Format } from '../../../rules/competitions/model'
import { KIND_WORDS } from '../../../rules/competitions/words'
import { GAMES } from '../../../rules/games/registry'
import { FormatFields } from '../../console/dialogs/format-fields'
import { request } from '../../session/request'
import { topic } from '../../session/topic'
import { TextField } from '../../ui/fields'
import { FileButton } from '../../ui/file-button'
import { Page } from '../../ui/page'
import { Segmented } from '../../ui/segmented'
import { useTask } from '../../ui/use-task'
import { ImportDialog, SPREADSHEETS } from '../players/import-dialog'
import { PlayerPicker } from '../players/picker'
import { counted } from '../records/words'
import './competitions.css'

type Terms = Omit<Payload<'competition-create'>, 'entrants' | 'format'>

const KIND_OPTIONS = KINDS.map((kind) => [kind, KIND_WORDS[kind]] as const)
const SIZES = [
  [1, 'Singles'],
  [2, 'Doubles'],
] as const
const HANDICAPS = [
  [false, 'Off scratch'],
  [true, 'With handicaps'],
] as const
const SEEDINGS = [
  ['random', 'Drawn at random'],
  ['rating', 'Seeded by rating'],
  ['listed', 'Seeded as listed'],
] as const
const CALLING = [
  [true, 'Call fixtures to free tables'],
  [false, 'We will pick each one'],
] as const
const FIRST_TERMS: Terms = { title: '', kind: 'knockout', handicaps: false, seeding: 'random', automatic: true }

export function NewCompetition({
  onCreated,
  back,
}: {
  onCreated: (id: string) => void
  back: () => void
}): ReactElement {
  const [terms, setTerms] = useState(FIRST_TERMS)
  const [format, setFormat] = useState<Format>(() => ({ game: topic('hall').get()?.game ?? GAMES[0].id, bestOf: 3 }))
  const [size, setSize] = useState<1 | 2>(1)
  const [names, setNames] = useState<readonly string[]>([])
  const [isPicking, setPicking] = useState(false)
  const [file, setFile] = useState<File | null>(null)
  const { outcome, isBusy, run } = useTask('alert')
  const change = (part: Partial<Terms>): void => setTerms({ ...terms, ...part })
  const add = (more: readonly string[]): void => setNames([...new Set([...names, ...more])])
  const entrants = Array.from({ length: Math.ceil(names.length / size) }, (_, at) =>
    names.slice(at * size, (at + 1) * size),
  )
  const create = (): void =>
    run(() => request('competition-create', { ...terms, format: formatSchema.parse(format), entrants }).then(onCreated))

  const tools = (
    <>
      {outcome}
      <button className="primary" disabled={isBusy} onClick={create}>
        Make the draw
      </button>
    </>
  )
  return (
    <Page title="New competition" back={back} tools={tools}>
      <div className="cards competition-form">
        <section className="card" aria-label="Format">
          <TextField
            label="Title"
            value={terms.title}
            maxLength={MAX_TITLE_LENGTH}
            placeholder="Friday knockout"
            onChange={(title) => change({ title })}
          />
          <div className="fields">
            <Segmented label="Kind" options={KIND_OPTIONS} value={terms.kind} onChange={(kind) => change({ kind })} />
            <Segmented label="Entrants are" options={SIZES} value={size} onChange={setSize} />
          </div>
          <Segmented
            label="Handicaps"
            options={HANDICAPS}
            value={terms.handicaps}
            onChange={(handicaps) => change({ handicaps })}
          />
          <Segmented
            label="Draw"
            options={SEEDINGS}
            value={terms.seeding}
            onChange={(seeding) => change({ seeding })}
          />
          <Segmented
            label="Fixtures"
            options={CALLING}
            value={terms.automatic}
            onChange={(automatic) => change({ automatic })}
          />
          <FormatFields setup={format} change={(part) => setFormat({ ...format, ...part })} needsLength />
        </section>
        <section className="card" aria-label="Entrants">
          <h2 className="caption">{counted(entrants.length, size === 1 ? 'entrant' : 'pair')}</h2>
          <div className="fields">
            <button onClick={() => setPicking(true)}>Add players</button>
            <FileButton accept={SPREADSHEETS} onFile={setFile}>
              Import CSV
            </FileButton>
          </div>
          {size === 2 && <p className="hint">Each player is paired with the next one added.</p>}
          <ol className="competition-entrants">
            {entrants.map((players, index) => (
              <li key={players[0]}>
                <span className="hint">{index + 1}</span>
                <span>
                  {players.join(' and ')} {players.length < size && <span className="hint">needs a partner</span>}
                </span>
                <button
                  className="quiet square"
                  aria-label={`Remove ${players.join(' and ')}`}
                  onClick={() => setNames(names.filter((name) => !players.includes(name)))}
                >
                  ×
                </button>
              </li>
            ))}
          </ol>
        </section>
      </div>
      {isPicking && (
        <PlayerPicker
          title={`Add players: ${names.length} so far`}
          allows="named"
          isForMany
          taken={names}
          onPick={(name) => name !== null && add([name])}
          onClose={() => setPicking(false)}
        />
      )}
      {file && <ImportDialog file={file} onImported={add} onClose={() => setFile(null)} />}
    </Page>
  )
}
