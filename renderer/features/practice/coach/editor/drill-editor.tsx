import { useState, type ReactElement } from 'react'
import { finished, problemsOf, tablesNotFitted } from '../../../../../rules/practice/coach/draft'
import type { Piece } from '../../../../../rules/practice/coach/edits'
import { MAX_TITLE, type Drill, type Shot } from '../../../../../rules/practice/drills/drill'
import { practise, usePlayer } from '../../drills/practise'
import { screen } from '../../../../screen'
import { request } from '../../../../session/request'
import type { Session } from '../../../../session/session'
import { useStore } from '../../../../store'
import { Segmented } from '../../../../ui/segmented'
import { capitalised } from '../../../../ui/words'
import { change } from '../editing'
import { EditorPage } from '../editor-page'
import { TextField } from '../fields'
import { AboutPanel } from './about-panel'
import { BallBar } from './ball-bar'
import { Board } from './board'
import { GoalsPanel } from './goals-panel'
import { Rehearsal } from './rehearsal'
import { ShotBar } from './shot-bar'
import './editor.css'

const PANELS = [
  ['goals', 'Goals'],
  ['about', 'Scoring and notes'],
] as const

function noteOn(draft: Drill): string {
  if (!draft.title.trim()) return 'Give the drill a title to save it.'
  const misfits = tablesNotFitted(draft)
  if (misfits.length > 0) return `It fits this table, but not: ${misfits.join(', ')}.`
  return 'Drag a ball or a zone, or choose it with Tab and move it with the arrow keys.'
}

export function DrillEditor({ session, draft }: { session: Session; draft: Drill }): ReactElement {
  const { table } = useStore(session.match.latest).view
  const source = useStore(session.source)
  const player = usePlayer()
  const [wanted, setWanted] = useState(0)
  const [chosen, setChosen] = useState<Piece | null>(null)
  const [panel, setPanel] = useState<'goals' | 'about'>('goals')
  const [rehearsing, setRehearsing] = useState(false)

  const drill = finished(draft)
  const index = Math.min(wanted, drill.shots.length - 1)
  const shot = draft.shots[index]
  const setShot = (next: Shot, gesture?: string): void =>
    change({ ...draft, shots: draft.shots.with(index, next) }, gesture && `${gesture} of shot ${index}`)
  const [problem] = problemsOf(draft, table)
  const tryIt = (): void => {
    const trial = { ...drill, title: drill.title.trim() || 'Untitled' }
    session.attempt(() => practise({ player, drill: trial, trial: true, onLeave: () => screen.set('coach') }))
  }
  const tools = (
    <>
      <button disabled={Boolean(problem)} onClick={() => setRehearsing(true)}>
        Simulate
      </button>
      <button disabled={Boolean(problem) || !source} onClick={tryIt}>
        Try it
      </button>
    </>
  )
  const save = problem || !draft.title.trim() ? null : (): Promise<unknown> => request('drill-save', drill)
  const pieces = { table, shot, chosen, onChoose: setChosen, onChange: setShot }
  return (
    <EditorPage session={session} title="Drill editor" id={draft.id} save={save} tools={tools}>
      <div className="coach-editor">
        <div className="coach-layout">
          <Board {...pieces} />
          <p className={problem ? 'foul' : 'hint'} role="status" aria-label="Check">
            {problem ? `${capitalised(problem)}.` : noteOn(draft)}
          </p>
          <BallBar {...pieces} />
          <ShotBar draft={draft} index={index} onShow={setWanted} onChange={setShot} />
        </div>
        <div className="card coach-stack coach-side">
          <TextField
            label="Title"
            most={MAX_TITLE}
            value={draft.title}
            onChange={(title) => change({ ...draft, title }, 'title')}
          />
          <Segmented label="Part" options={PANELS} value={panel} onChange={setPanel} />
          {panel === 'goals' ? (
            <GoalsPanel shot={shot} scoring={draft.scoring.type} onChange={setShot} />
          ) : (
            <AboutPanel draft={draft} />
          )}
        </div>
      </div>
      {rehearsing && (
        <Rehearsal
          session={session}
          table={table}
          drill={drill}
          shot={drill.shots[index]}
          onChange={setShot}
          onClose={() => setRehearsing(false)}
        />
      )}
    </EditorPage>
  )
}
