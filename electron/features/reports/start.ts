import { InputError } from '../../../rules/input-error'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import { tableOf } from '../../app/journal/notes'
import { openStored } from '../../app/storage/stored-file'
import type { REPORT_REQUESTS } from './contract'
import type { TableKind } from './format'
import { EMPTY_LEDGER, ledgerSchema, withMatch, type Ledger } from './ledger'
import { writeReport, type FilmedStroke } from './report-file'

/** By the hall's own clock. Sweden writes its dates as ISO 8601 does. */
const today = (): string => new Date().toLocaleDateString('sv')

export function startReports(
  core: Pick<Core, 'folder' | 'match' | 'topics' | 'ask' | 'warn' | 'askWhereToSave'>,
): HandlersOf<typeof REPORT_REQUESTS> {
  const { match, topics } = core
  const stored = openStored<Ledger>(core, 'accuracy.json', {
    name: "Baize's records of its calls",
    schema: ledgerSchema,
    defaults: EMPTY_LEDGER,
  })
  function publish(): void {
    topics.publish('accuracy', stored.current.days)
    topics.publish(
      'disputed-calls',
      stored.current.disputes.map(({ matchId, entry }) => ({ matchId, entry })),
    )
  }
  publish()

  let last = { id: match.view().matchId, timeline: match.timeline() }
  topics.watch('match', ({ view: { matchId: id, question }, cause }) => {
    const timeline = match.timeline()
    if (timeline === last.timeline) return
    const isVisions = cause === 'observation' || cause === 'score-held'
    const seenAfter = !isVisions ? Infinity : id === last.id ? last.timeline.number : 0
    last = { id, timeline }
    if (!id) return
    const now = { id, table: tableOf(match.source), timeline, seenAfter, today: today(), question: question?.entry }
    const ledger = withMatch(stored.current, now)
    if (ledger === stored.current) return
    stored.changeQuietly(ledger)
    publish()
  })

  /** The replays keep the measurements and the video, so their limits and deletions hold here too. */
  async function* disputed(kind: TableKind, withVideo: boolean): AsyncGenerator<FilmedStroke> {
    for (const { matchId, entry, ...dispute } of stored.current.disputes.filter(({ table }) => table === kind)) {
      const replay = await core.ask('read-replay', { matchId, entry })
      if (!replay) continue
      const video = (withVideo && replay.clip && (await core.ask('read-replay-video', { matchId, entry }))) || undefined
      yield { reported: { ...replay, ...dispute, clip: video && replay.clip }, video }
    }
  }
  async function size(kind: TableKind): Promise<number> {
    let count = 0
    for (const strokes = disputed(kind, false); !(await strokes.next()).done;) count++
    return count
  }

  return {
    'report-size': size,
    async 'report-save'(kind) {
      const count = await size(kind)
      if (count === 0) throw new InputError('There is no stroke to report.')
      const path = await core.askWhereToSave(`baize-report-${today()}.tar`)
      if (!path) return null
      const strokes = await writeReport(path, disputed(kind, true))
      return { path, strokes, leftOut: Math.max(0, count - strokes) }
    },
  }
}
