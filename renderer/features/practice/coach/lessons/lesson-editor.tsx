import type { ReactElement } from 'react'
import { MAX_PASS_MARK, MAX_STEPS, type Lesson } from '../../../../../rules/practice/coach/lesson'
import { MAX_PROSE, MAX_TITLE, SKILLS, type Drill } from '../../../../../rules/practice/drills/drill'
import { outOf } from '../../../../../rules/practice/drills/judge'
import { request } from '../../../../session/request'
import type { Session } from '../../../../session/session'
import { useTopic } from '../../../../session/topic'
import { change } from '../editing'
import { EditorPage } from '../editor-page'
import { Stepper, TextField } from '../fields'
import { named, skillWords } from '../words'

const UNITS = { successes: 'Successes', points: 'Points', run: 'Run', break: 'Break' }
const FIRST_PASS_SHARE = 0.6
/** A break or a run ends at the first miss, so a share of the most would be out of most players' reach. */
const FIRST_PASS = { break: 16, run: 3 }

function firstPassMark(drill: Drill): number {
  const [{ type }, most = Infinity] = [drill.scoring, outOf(drill)]
  const mark = type === 'break' || type === 'run' ? FIRST_PASS[type] : Math.round(FIRST_PASS_SHARE * most)
  return Math.max(1, Math.min(mark, most))
}

function StepRow({ draft, index, drill }: { draft: Lesson; index: number; drill?: Drill }): ReactElement {
  const { steps } = draft
  const step = steps[index]
  const most = drill && outOf(drill)
  const setSteps = (next: Lesson['steps'], gesture?: string): void => change({ ...draft, steps: next }, gesture)
  const swapWith = (other: number): void => setSteps(steps.with(index, steps[other]).with(other, step))
  return (
    <li className="card" aria-label={drill?.title}>
      <p>
        <strong>
          {index + 1}. {drill?.title ?? step.drill}
        </strong>
        <span className={drill ? 'hint' : 'foul'}>
          {drill ? `${UNITS[drill.scoring.type]}${most ? `, out of ${most}` : ''}` : 'This drill has been deleted.'}
        </span>
      </p>
      <Stepper
        label="Pass mark"
        min={1}
        max={most ?? MAX_PASS_MARK}
        value={step.pass}
        onChange={(pass) => setSteps(steps.with(index, { ...step, pass }), `pass ${index}`)}
      />
      <button className="square" aria-label="Earlier" disabled={index === 0} onClick={() => swapWith(index - 1)}>
        ↑
      </button>
      <button
        className="square"
        aria-label="Later"
        disabled={index === steps.length - 1}
        onClick={() => swapWith(index + 1)}
      >
        ↓
      </button>
      <button onClick={() => setSteps(steps.toSpliced(index, 1))}>Remove</button>
    </li>
  )
}

export function LessonEditor({ session, draft }: { session: Session; draft: Lesson }): ReactElement {
  const drills = useTopic('drill-list')?.drills.map(({ drill }) => drill) ?? []
  const { steps } = draft
  const add = (drill: Drill): void =>
    change({ ...draft, steps: [...steps, { drill: drill.id, pass: firstPassMark(drill) }] })
  const isWhole = draft.title.trim() !== '' && steps.length > 0
  const save = isWhole ? (): Promise<void> => request('coach-save-lesson', draft) : null
  return (
    <EditorPage session={session} title="Lesson editor" id={draft.id} save={save}>
      <div className="coach-editor">
        <div className="coach-stack coach-side">
          <div className="card coach-stack">
            <TextField
              label="Title"
              most={MAX_TITLE}
              value={draft.title}
              onChange={(title) => change({ ...draft, title }, 'title')}
            />
            <TextField
              label="Notes for the player"
              most={MAX_PROSE}
              lines={2}
              value={draft.notes}
              onChange={(notes) => change({ ...draft, notes }, 'notes')}
            />
            {!isWhole && <p className="hint">Give the lesson a title, and choose its drills from the list.</p>}
          </div>
          <ol className="coach-list coach-steps" aria-label="Steps">
            {steps.map((step, index) => (
              <StepRow key={index} draft={draft} index={index} drill={drills.find(({ id }) => id === step.drill)} />
            ))}
          </ol>
        </div>
        <section className="card coach-stack coach-side" aria-label="Add a drill">
          {SKILLS.flatMap((skill) => [
            <h2 key={`skill ${skill}`} className="caption">
              {skillWords(skill)}
            </h2>,
            ...drills
              .filter((drill) => drill.skill === skill)
              .map((drill) => (
                <button
                  key={drill.id}
                  className="coach-offer"
                  disabled={steps.length >= MAX_STEPS}
                  onClick={() => add(drill)}
                >
                  {drill.title}
                  <small>{named(drill.grade)}</small>
                </button>
              )),
          ])}
        </section>
      </div>
    </EditorPage>
  )
}
