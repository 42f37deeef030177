import type { ReactElement } from 'react'
import { GRADES, SKILLS, type Drill, type Skill } from '../../../../rules/practice/drills/drill'
import { scoringWords } from '../../../../rules/practice/drills/words'
import type { Session } from '../../../session/session'
import { useTopic } from '../../../session/topic'
import { Store, useStore } from '../../../store'
import { SelectField } from '../../../ui/fields'
import { Segmented } from '../../../ui/segmented'
import { capitalised, spaced } from '../../../ui/words'
import { playStep } from '../coach/lessons/play-step'
import { usePlan } from '../coach/use-history'
import { outOfWords, passedWords } from '../coach/words'
import { DrillDiagram } from './drill-diagram'
import { practise } from './practise'

/** Outlives the screen, so that leaving a drill comes back to the same shelf. */
const shown = new Store<{ readonly skill?: Skill | 'all'; readonly course?: string }>({ skill: 'all' })

const FILTERS = (['all', ...SKILLS] as const).map((skill) => [skill, capitalised(spaced(skill))] as const)

interface Card {
  readonly drill: Drill
  readonly facts: readonly (string | false | undefined)[]
  readonly play: () => void
}

/** The drills of a skill by grade, or those of a course in its order. */
export function Shelf({ session, player }: { session: Session; player: string }): ReactElement {
  const drills = useTopic('drill-list')?.drills ?? []
  const courses = usePlan(session, player)?.courses ?? []
  const { table } = useStore(session.match.latest).view
  const { skill, course: id } = useStore(shown)
  const course = courses.find((listed) => listed.id === id)
  const cards: Card[] = course
    ? course.steps.flatMap(({ copy, pass, outOf, passedOn }, step) =>
        copy
          ? {
              drill: copy,
              facts: [
                `Pass mark ${outOfWords(pass, outOf)}`,
                passedOn !== undefined && 'Passed',
                step === course.next && 'Next',
              ],
              play: () => playStep(session, course, step),
            }
          : [],
      )
    : drills
        .filter(({ drill }) => skill === 'all' || drill.skill === skill)
        .sort(
          (a, b) =>
            Number(a.builtIn) - Number(b.builtIn) || GRADES.indexOf(a.drill.grade) - GRADES.indexOf(b.drill.grade),
        )
        .map(({ drill, builtIn }) => ({
          drill,
          facts: [
            capitalised(drill.grade),
            scoringWords(drill.scoring),
            drill.adapt && 'Adapts',
            !builtIn && 'Your own',
          ],
          play: () => session.attempt(() => practise({ player, drill: drill.id })),
        }))
  return (
    <>
      <div className="coach-tools drill-filters">
        <Segmented label="Skill" options={FILTERS} value={skill} onChange={(next) => shown.set({ skill: next })} />
        <SelectField<string | undefined>
          label="Course"
          options={[
            [undefined, 'Follow a course'],
            ...courses.map((each) => [each.id, `${each.title} (${passedWords(each)})`] as const),
          ]}
          value={id}
          onChange={(next) => shown.set(next ? { course: next } : { skill: 'all' })}
        />
      </div>
      <ul className="drill-shelf" aria-label="Drills">
        {cards.map(({ drill, facts, play }) => (
          <li key={drill.id}>
            <button aria-label={drill.title} onClick={play}>
              <DrillDiagram drill={drill} table={table} />
              <strong>{drill.title}</strong>
              <span className="drill-facts">{facts.filter(Boolean).join(' · ')}</span>
              <small>{drill.purpose}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  )
}
