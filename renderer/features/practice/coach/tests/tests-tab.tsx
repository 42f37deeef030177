import { useState, type ReactElement } from 'react'
import { SKILLS } from '../../../../../rules/practice/drills/drill'
import { TEST_LEVELS, type TestLevel } from '../../../../../rules/practice/programmes/programme'
import {
  gradeOf,
  LEVEL_NAMES,
  TEST_EDITION,
  testDrills,
  totalOf,
} from '../../../../../rules/practice/programmes/skills-test'
import { comparable, ranked, type PlayerTest } from '../../../../../rules/practice/programmes/test-results'
import type { Session } from '../../../../session/session'
import { useStore } from '../../../../store'
import { Segmented } from '../../../../ui/segmented'
import { DrillDiagram } from '../../drills/drill-diagram'
import { startProgramme } from '../../drills/practise'
import { Card } from '../card'
import { openCertificate } from '../open'
import { dateWords, skillWords } from '../words'
import { useTests } from './use-tests'

const LEVELS = TEST_LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const)

const marked = (score: number): string => `${score} ${gradeOf(score)}`

function Results({
  tests,
  nameOf,
}: {
  tests: readonly PlayerTest[]
  nameOf: (test: PlayerTest, index: number) => string
}): ReactElement {
  if (tests.length === 0) return <p className="hint">No result yet at this level, on a table of this size.</p>
  return (
    <table className="coach-table">
      <thead>
        <tr>
          {['', 'Overall', ...SKILLS.map(skillWords), 'Attempts by hand'].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tests.map((test, index) => (
          <tr key={test.id}>
            <th scope="row">{nameOf(test, index)}</th>
            <td>
              <strong>{marked(totalOf(test.skills))}</strong>
            </td>
            {SKILLS.map((skill) => (
              <td key={skill}>{marked(test.skills[skill])}</td>
            ))}
            <td>{test.byHand || '–'}</td>
            <td>
              <button onClick={() => openCertificate(test.player, test.id)}>Certificate</button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function TestsTab({ session, player }: { session: Session; player: string }): ReactElement | null {
  const all = useTests(session)
  const virtual = useStore(session.source)?.feed.kind === 'virtual'
  const [chosen, choose] = useState<TestLevel>()
  if (!all) return null
  const level = chosen ?? all.findLast((test) => test.player === player)?.level ?? TEST_LEVELS[0]
  const tests = comparable(all, { edition: TEST_EDITION, level, virtual, tableLength: session.match.view.table.length })
  return (
    <div className="coach-stack">
      <div className="coach-tools">
        <Segmented label="Level" options={LEVELS} value={level} onChange={choose} />
        <span className="coach-grow" />
        <button
          className="primary"
          onClick={() => session.attempt(() => startProgramme(player, { kind: 'test', level }))}
        >
          Take the test
        </button>
      </div>
      <Card title={`Played without aids${virtual ? ', on the virtual table' : ''}`}>
        <ul className="coach-test">
          {testDrills(level).map((drill) => (
            <li key={drill.id}>
              <DrillDiagram drill={drill} table={session.match.view.table} />
              <p>
                <small>{skillWords(drill.skill)}</small>
                {drill.title}
              </p>
            </li>
          ))}
        </ul>
      </Card>
      <Card title="Your results">
        <Results tests={tests.filter((test) => test.player === player).reverse()} nameOf={({ at }) => dateWords(at)} />
      </Card>
      <Card title="Each player's best">
        <Results tests={ranked(tests)} nameOf={(test, index) => `${index + 1}. ${test.player}`} />
      </Card>
    </div>
  )
}
