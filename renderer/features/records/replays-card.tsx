import { useState, type ReactElement } from 'react'
import type { DataStatus } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import { ConfirmButton } from '../../ui/confirm'
import { including, SelectField } from '../../ui/fields'
import { useTask } from '../../ui/use-task'
import { counted, size } from './words'

const DAYS = [0, 1, 3, 7, 14, 30, 90, 365]
const MEGABYTES = [100, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000]

interface ReplaysCardProps {
  readonly status: DataStatus
  readonly onChanged: () => void
  readonly onDeleted: () => void
}

export function ReplaysCard({ status, onChanged, onDeleted }: ReplaysCardProps): ReactElement {
  const { run, isBusy, outcome } = useTask()
  // Arrow keys pass through every choice, so none takes effect until it is saved.
  const [limits, setLimits] = useState(status.limits)
  const isChanged = limits.days !== status.limits.days || limits.megabytes !== status.limits.megabytes
  return (
    <section className="card" aria-label="Replays">
      <h2 className="caption">Replays</h2>
      <p>Only the table is filmed. The oldest replays are deleted as soon as either limit is passed.</p>
      <div className="fields">
        <SelectField
          label="Keep for"
          options={including(DAYS, limits.days).map((days) => [days, days === 0 ? 'Keep none' : counted(days, 'day')])}
          value={limits.days}
          onChange={(days) => setLimits({ ...limits, days })}
        />
        <SelectField
          label="Use at most"
          options={including(MEGABYTES, limits.megabytes).map((megabytes) => [megabytes, size(megabytes * 1e6)])}
          value={limits.megabytes}
          onChange={(megabytes) => setLimits({ ...limits, megabytes })}
        />
        <button
          disabled={isBusy || !isChanged}
          onClick={() => run(() => request('data-limit-replays', limits).finally(onChanged))}
        >
          Save the limits
        </button>
      </div>
      <div className="records-bar">
        <p className="hint">
          {counted(status.replays.count, 'replay')}, in {size(status.replays.bytes)}
        </p>
        <ConfirmButton
          label="Delete every replay"
          disabled={isBusy || status.replays.count === 0}
          question="Delete every replay?"
          action="Delete them"
          onConfirm={() => run(() => request('data-delete-replays', undefined).finally(onDeleted))}
        >
          <p>The scores and the diagrams stay. This cannot be undone.</p>
        </ConfirmButton>
      </div>
      {outcome}
    </section>
  )
}
