import { useState, type ReactElement } from 'react'
import { MAX_HISTORY_ROWS, type ProgressFilter } from '../../../../../rules/practice/coach/progress'
import { percentOf } from '../../../../../rules/practice/coach/tally'
import { request } from '../../../../session/request'
import type { Session } from '../../../../session/session'
import { SelectField } from '../../../../ui/fields'
import { Segmented } from '../../../../ui/segmented'
import { Card } from '../card'
import { SaveButton } from '../files'
import { Suggested } from '../suggested'
import { useHistory, usePlan } from '../use-history'
import { counted, figure } from '../words'
import { HabitList } from './habit-list'
import { PotMapView } from './pot-map'
import { Bests, History, Skills } from './tables'
import { ScoreChart, SuccessChart } from './trend-chart'
import './progress.css'

const HISTORY_PAGE = 20
const PERIODS = [
  [7, 'Week'],
  [30, '30 days'],
  [365, 'Year'],
  [undefined, 'All time'],
] as const
const TABLES = [
  [false, 'Real table'],
  [true, 'Virtual'],
] as const

export function ProgressTab({ session, player }: { session: Session; player: string }): ReactElement | null {
  const [filter, setFilter] = useState<ProgressFilter>({ historyRows: HISTORY_PAGE })
  const reply = useHistory(session, 'coach-progress', { player, filter })
  const suggestions = usePlan(session, player)?.suggestions ?? []
  if (!reply) return null
  const { progress, unreadJournals, troubles } = reply
  const narrow = (change: Partial<ProgressFilter>): void => setFilter({ ...filter, ...change })
  const drills = [[undefined, 'All drills'] as const, ...progress.drills.map(({ id, title }) => [id, title] as const)]
  const totals = {
    Attempts: figure(progress.attempts),
    Success: progress.attempts > 0 ? `${percentOf(progress)}%` : '–',
    'Runs finished': figure(progress.runs),
    'Days practised': figure(progress.days),
  }
  const hasMore = progress.hasMoreHistory && filter.historyRows < MAX_HISTORY_ROWS
  const more = (): void => narrow({ historyRows: Math.min(MAX_HISTORY_ROWS, 3 * filter.historyRows) })
  return (
    <div className="coach-stack" aria-busy={unreadJournals > 0}>
      <div className="coach-tools">
        <Segmented label="Period" options={PERIODS} value={filter.days} onChange={(days) => narrow({ days })} />
        <SelectField<string | undefined>
          label="Drill"
          options={drills}
          value={filter.drill}
          onChange={(drill) => narrow({ drill })}
        />
        {progress.usedBothTables && (
          <Segmented
            label="Table"
            options={TABLES}
            value={progress.virtual}
            onChange={(virtual) => narrow({ virtual, drill: undefined })}
          />
        )}
        <p className="hint coach-grow" role="status">
          {unreadJournals > 0 && `Still reading ${counted(unreadJournals, 'earlier day')}. `}
          {progress.virtual && 'Played on the virtual table. '}
          {troubles.length > 0 && (
            <span className="foul">
              Some attempts are missing: {troubles[0]}
              {troubles.length > 1 && `, and ${counted(troubles.length - 1, 'more file')}`}.
            </span>
          )}
        </p>
        <SaveButton session={session} label="Export CSV" save={() => request('coach-export-results', { player })} />
      </div>
      <div className="coach-progress">
        <div className="coach-stack">
          <dl className="card coach-totals" role="group" aria-label="Totals">
            {Object.entries(totals).map(([name, value]) => (
              <div key={name}>
                <dt className="caption">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <div className="coach-pair">
            <Card title="Success over time">
              <SuccessChart trend={progress.trend} />
            </Card>
            <Card title="Pots and misses">
              <PotMapView table={session.match.view.table} map={progress.map} />
            </Card>
            <Card title="Personal bests">
              <Bests bests={progress.bests} onChoose={(drill) => narrow({ drill })} />
              {filter.drill !== undefined && <ScoreChart trend={progress.trend} />}
            </Card>
            <Card title="History">
              <History days={progress.history} />
              {hasMore && <button onClick={more}>Show more</button>}
            </Card>
          </div>
        </div>
        <div className="coach-stack">
          <Card title="Practise next">
            <Suggested session={session} player={player} suggestions={suggestions} />
          </Card>
          <Card title="Habits">
            <HabitList habits={progress.habits.found} />
            <p className="hint">
              {progress.habits.found.length === 0 ? 'Nothing stands out beyond luck in' : 'From'}{' '}
              {counted(progress.habits.attempts, 'recent attempt')}.
            </p>
          </Card>
          <Card title="Skills">
            <Skills skills={progress.skills} />
          </Card>
        </div>
      </div>
    </div>
  )
}
