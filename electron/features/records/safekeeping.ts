// Keeps the disk up with memory, and tells of it when it is not: now, and at the next start if it never caught up.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, relative, sep } from 'node:path'
import { InputError } from '../../../rules/input-error'
import type { Core } from '../../app/core'
import { logErrors } from '../../app/log/log-errors'
import { sha256 } from '../../app/sha256'
import { keepReserve, withReserve } from '../../app/storage/reserve'
import { storageEvents, unsavedIn } from '../../app/storage/unsaved'
import { diskHealth } from './disk-health'

/** Room may be made on a disk, or a journal deleted, while nobody is playing. */
const CATCH_UP_EVERY_MS = 5000
const DISK_CHECK_EVERY_MS = 60_000
/** An empty file, which a full disk still takes. Its name says what was not being saved, and since when. */
const MARK = /-(match|practice|settings)-(\d+)$/

const KINDS = {
  match: { now: 'The match is not being saved', lost: 'the match' },
  practice: { now: 'Practice is not being saved', lost: 'practice' },
  settings: {
    now: 'Changes to settings, lessons or results are not being saved',
    lost: 'settings, lessons or results',
  },
} as const
type Kind = keyof typeof KINDS

function kindOf(folder: string, path: string): Kind {
  const [top] = relative(folder, path).split(sep)
  return top === 'matches' ? 'match' : top === 'practice' ? 'practice' : 'settings'
}

/** One sentence for each kind of thing that is only in memory, the match first. */
export function unsavedWords(folder: string): Map<Kind, string> {
  const unsaved = unsavedIn(folder)
  return new Map(
    (Object.keys(KINDS) as Kind[]).flatMap((kind) => {
      const fault = unsaved.find(({ file }) => kindOf(folder, file.path) === kind)?.fault
      return fault ? [[kind, `${KINDS[kind].now}: ${fault}.`] as const] : []
    }),
  )
}

/** For work on the files that would leave out, or be undone by, what is only in memory. */
export function requireSaved({ folder, saveAll }: Pick<Core, 'folder' | 'saveAll'>): void {
  saveAll()
  const [unsaved] = unsavedWords(folder).values()
  if (unsaved) throw new InputError(`${unsaved} Put the disk right first.`)
}

/** How a mark's path starts: in the data folder or, if that disk is read-only, in one of the system's own folders. */
function markStems(folder: string): string[] {
  const name = `baize-${sha256(folder).slice(0, 16)}-unsaved`
  // /var/tmp outlives a restart. The last is in memory, and so takes a file when no disk does.
  const places = [process.platform !== 'win32' && '/var/tmp', tmpdir(), process.env.XDG_RUNTIME_DIR]
  return [join(folder, 'unsaved'), ...places.flatMap((place) => (place ? join(place, name) : []))]
}

/** Returns the mark's path, or null if nowhere takes it. */
function makeMark(folder: string, kind: Kind): string | null {
  for (const stem of markStems(folder)) {
    const path = `${stem}-${kind}-${Date.now()}`
    try {
      withReserve(0, () => writeFileSync(path, '', { flag: 'wx' }))
      return path
    } catch (error) {
      console.error(error)
    }
  }
  return null
}

const removeMark = (path: string): void => logErrors(() => rmSync(path, { force: true }))

type Keeper = Pick<Core, 'folder' | 'match' | 'topics' | 'problems' | 'saveAll' | 'onQuit'>

function tellOfLosses({ folder, problems }: Keeper): void {
  for (const stem of markStems(folder)) if (existsSync(dirname(stem))) logErrors(() => tellOfMarks(stem, problems))
}

function tellOfMarks(stem: string, problems: Core['problems']): void {
  const place = dirname(stem)
  // The latest notice is listed first, and that should be the match's.
  for (const name of readdirSync(place).sort().reverse()) {
    const [, kind, ms] = MARK.exec(name) ?? []
    if (!kind || name !== `${basename(stem)}-${kind}-${ms}`) continue
    const since = new Date(Number(ms)).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
    const text = `Baize closed before it could save ${KINDS[kind as Kind].lost}. What changed from ${since} on is missing, unless a backup holds it.`
    // The mark stays until someone has read this, however often Baize starts.
    problems.notify(text, { rank: 'loss', onRead: () => removeMark(join(place, name)) })
  }
}

export function startSafekeeping(core: Keeper): void {
  const { folder, match, topics, problems } = core
  const marks = new Map<Kind, string | null>()

  function mark(kind: Kind, isUnsaved: boolean): void {
    if (isUnsaved === marks.has(kind)) return
    if (isUnsaved) return void marks.set(kind, makeMark(folder, kind))
    const path = marks.get(kind)
    marks.delete(kind)
    if (path) removeMark(path)
  }
  function report(): void {
    const words = unsavedWords(folder)
    const advice =
      'Play on, and keep Baize open. It is saved as soon as the disk is put right, and a backup holds it now.'
    for (const kind of Object.keys(KINDS) as Kind[]) {
      const text = words.get(kind)
      problems.stand(`unsaved-${kind}`, text ? { rank: 'loss', text, advice } : null)
      mark(kind, text !== undefined)
    }
    const [unsaved = null] = words.values()
    topics.report('disk', diskHealth(folder, { unsaved, damage: match.damage }))
  }
  function rewritten(path: string, was: string): void {
    problems.notify(`The journal ${path} was ${was}. Baize has written it again from memory, and nothing is lost.`)
  }

  tellOfLosses(core)
  if (match.damage) problems.notify(match.damage)
  report()
  storageEvents.on('unsaved', report).on('rewritten', rewritten)
  const timers = [
    setInterval(core.saveAll, CATCH_UP_EVERY_MS),
    setInterval(() => {
      keepReserve(folder)
      report()
    }, DISK_CHECK_EVERY_MS),
  ].map((timer) => timer.unref())
  core.onQuit(() => {
    core.saveAll()
    timers.forEach(clearInterval)
    storageEvents.off('unsaved', report).off('rewritten', rewritten)
  })
}
