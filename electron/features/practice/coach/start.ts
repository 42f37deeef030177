import { namesOf, type Names } from '../../../../rules/players/listed'
import { COURSES } from '../../../../rules/practice/coach/courses'
import { firstStroke } from '../../../../rules/practice/coach/first-stroke'
import { parseLesson, stepsWith } from '../../../../rules/practice/coach/lesson-file'
import { onOneTable, progressOf } from '../../../../rules/practice/coach/progress'
import { standingOf } from '../../../../rules/practice/coach/standing'
import { suggestionsOf } from '../../../../rules/practice/coach/suggestions'
import { withoutName } from '../../../../rules/practice/coach/without-name'
import type { Drill } from '../../../../rules/practice/drills/drill'
import { InputError } from '../../../../rules/input-error'
import type { Core } from '../../../app/core'
import { logErrors } from '../../../app/log/log-errors'
import { advise } from '../drills/advise'
import type { HandlersOf } from '../../../app/ipc/answer'
import type { COACH_REQUESTS, DrillList } from '../contract'
import { saveAs, saving } from '../../../app/storage/write-whole'
import { dayOf } from './days'
import { Drafts } from './drafts'
import type { Histories } from './histories'
import { importFiles } from './importing'
import { Lessons } from './lessons'
import { resultsCsv } from './results-csv'

const MAX_FILE_STEM = 60

/** Letters and digits only, so that no title can name a folder. */
function fileName(words: string, extension: string): string {
  const stem = words.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'baize'
  return `${[...stem.toLowerCase()].slice(0, MAX_FILE_STEM).join('')}.${extension}`
}

export function startCoach(core: Core, histories: Histories): HandlersOf<typeof COACH_REQUESTS> {
  const lessons = new Lessons(core)
  const drafts = new Drafts(core)
  const listed = (): DrillList['drills'] => core.topics.get('drill-list')?.drills ?? []
  const drills = (): Drill[] => listed().map(({ drill }) => drill)
  const namesFor = (player: string): Names => namesOf(core.topics.get('players')?.players ?? [], player)
  lessons.keepCopies(drills())
  logErrors(() => histories.sweep())

  function exported(kind: 'drill' | 'lesson', id: string): { readonly title: string } {
    if (kind === 'drill') {
      const drill = drills().find((known) => known.id === id)
      if (!drill) throw new InputError(`There is no drill "${id}".`)
      return drill
    }
    const lesson = lessons.find(id)
    const used = new Set(stepsWith(lesson, drills()).map(({ drill }) => drill))
    const own = listed().flatMap(({ drill, builtIn }) => (!builtIn && used.has(drill.id) ? [drill] : []))
    return Object.assign({}, lesson, { drills: own })
  }

  return {
    'coach-progress': async ({ player, filter }) => {
      const { tallies, ...coverage } = await histories.of(...namesFor(player))
      return { ...coverage, progress: progressOf(tallies, filter, dayOf(new Date().toISOString())) }
    },
    'coach-plan': async ({ player }) => {
      const { tallies, ...coverage } = await histories.of(...namesFor(player))
      const standings = lessons
        .assignedTo(...namesFor(player))
        .map((assignment) => standingOf({ ...assignment, player }, tallies))
      const played = onOneTable(tallies)
      const courses = COURSES.map((course) => standingOf({ ...course, player }, played))
      return { ...coverage, suggestions: suggestionsOf(played, drills()), lessons: standings, courses }
    },
    'coach-keep-draft': (draft) => drafts.keep(draft),
    'coach-drop-draft': (id) => drafts.drop(id),
    'coach-find-stroke': async (drill) => {
      const { table } = core.match.view()
      const { task, balls } = firstStroke(table, drill, drill.shots[0])
      return (
        (
          await advise({
            table,
            physics: core.topics.get('table-condition')?.physics,
            scoring: drill.scoring,
            task,
            seen: balls,
          })
        )?.stroke ?? null
      )
    },
    'coach-save-lesson': (draft) => lessons.save(parseLesson(draft, core.match.view().table, drills()).lesson),
    'coach-delete-lesson': (id) => lessons.delete(id),
    'coach-assign': async ({ lesson, player }) => {
      lessons.assign(lesson, player, drills())
      // That lists a new player, and has the lesson waiting on the Practice screen.
      await core.ask('drill-choose-player', player)
    },
    'coach-unassign': (id) => lessons.unassign([lessons.assignment(id)]),
    'coach-import': async () => {
      const paths = await core.askWhatToOpen(['json'], true)
      const saveDrill = (drill: Drill): Promise<Drill> => core.ask('drill-save', drill)
      return importFiles(paths, { table: core.match.view().table, drills, saveDrill, lessons })
    },
    'coach-export': ({ kind, id }) => {
      const file = exported(kind, id)
      return saveAs(core, fileName(`${file.title} ${kind}`, 'json'), () => `${JSON.stringify(file, null, 2)}\n`)
    },
    'coach-export-results': ({ player }) =>
      saveAs(core, fileName(`${player} results`, 'csv'), async () => {
        const { csv, troubles } = await resultsCsv(core.folder, ...namesFor(player))
        if (troubles.length > 0) core.warn(`Some attempts are missing from the file: ${troubles[0]}.`)
        return csv
      }),
    'coach-save-report': (name) =>
      saveAs(core, fileName(name, 'pdf'), () =>
        core.console.webContents.printToPDF({ pageSize: 'A4', printBackground: true }),
      ),
    'coach-print-report': () => core.print(),
    'coach-forget-player': ({ player }) => {
      saving('The change', () => histories.forgetAll())
      lessons.unassign(lessons.assignedTo(player))
      const reworded = withoutName(player, core.topics.get('drill-list')?.players)
      lessons.reword(reworded)
      drafts.reword(reworded)
    },
  }
}
