import type { ReactElement } from 'react'
import { SelectField } from '../../../ui/fields'
import { usePlayer } from '../drills/practise'
import type { Session } from '../../../session/session'
import { useTopic } from '../../../session/topic'
import { useStore } from '../../../store'
import { Page } from '../../../ui/page'
import { Segmented } from '../../../ui/segmented'
import { editing } from './editing'
import { DrillEditor } from './editor/drill-editor'
import { DrillsTab } from './editor/drills-tab'
import { GameTab } from './game/game-tab'
import { LessonEditor } from './lessons/lesson-editor'
import { LessonsTab } from './lessons/lessons-tab'
import { Report } from './lessons/report'
import { coachTab, shownPlayer, shownReport } from './open'
import { ProgressTab } from './progress/progress-tab'
import { TableTab } from './table-tab'
import { Certificate } from './tests/certificate'
import { TestsTab } from './tests/tests-tab'
import './coach.css'

const TABS = [
  ['progress', 'Progress'],
  ['game', 'Your game'],
  ['tests', 'Skills test'],
  ['drills', 'Drills'],
  ['lessons', 'Lessons'],
  ['table', 'Table'],
] as const

export function Coach({ session }: { session: Session }): ReactElement {
  const tab = useStore(coachTab)
  const draft = useStore(editing)?.draft
  const report = useStore(shownReport)
  const atTheTable = usePlayer()
  const player = useStore(shownPlayer) ?? atTheTable
  const players = [...new Set([...(useTopic('drill-list')?.players ?? []), ...session.match.view.players, player])]

  if (draft?.format === 'baize-drill') return <DrillEditor key={draft.id} session={session} draft={draft} />
  if (draft) return <LessonEditor key={draft.id} session={session} draft={draft} />
  if (report && tab === 'tests') return <Certificate session={session} id={report} />
  if (report) return <Report session={session} player={player} assignment={report} />
  const tools = (
    <div className="coach-tools">
      {tab !== 'drills' && tab !== 'table' && (
        <SelectField
          label="Player"
          value={player}
          options={players.map((name) => [name, name])}
          onChange={(name) => shownPlayer.set(name)}
        />
      )}
      <Segmented label="Coach" options={TABS} value={tab} onChange={(next) => coachTab.set(next)} />
    </div>
  )
  return (
    <Page
      title={tab === 'drills' || tab === 'lessons' ? 'Coach' : (new Map(TABS).get(tab) ?? '')}
      back="practice"
      tools={tools}
    >
      {tab === 'progress' && <ProgressTab key={player} session={session} player={player} />}
      {tab === 'game' && <GameTab key={player} session={session} player={player} />}
      {tab === 'table' && <TableTab session={session} />}
      {tab === 'tests' && <TestsTab key={player} session={session} player={player} />}
      {tab === 'drills' && <DrillsTab session={session} />}
      {tab === 'lessons' && <LessonsTab session={session} player={player} />}
    </Page>
  )
}
