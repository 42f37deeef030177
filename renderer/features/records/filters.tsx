import { useState, type ReactElement } from 'react'
import type { MatchFilter } from '../../../rules/records/filter'
import { SelectField, TextField } from '../../ui/fields'
import { GAME_OPTIONS } from './words'

const PERIODS = { 'The last 7 days': 7, 'The last 30 days': 30, 'The last year': 365 }

function startOfDay(daysAgo: number): string {
  const today = new Date()
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo).toISOString()
}

export function Filters({
  filter,
  onChange,
}: {
  filter: MatchFilter
  onChange: (filter: MatchFilter) => void
}): ReactElement {
  const [periods] = useState(() =>
    Object.entries(PERIODS).map(([words, days]) => [startOfDay(days - 1), words] as const),
  )
  const change = (part: MatchFilter): void => onChange({ ...filter, ...part })
  return (
    <div className="records-filters" role="search">
      <TextField
        label="Player"
        type="search"
        maxLength={60}
        placeholder="Anyone"
        value={filter.search ?? ''}
        onChange={(search) => change({ search })}
      />
      <SelectField
        label="Game"
        options={[[undefined, 'Every game'], ...GAME_OPTIONS]}
        value={filter.game}
        onChange={(game) => change({ game })}
      />
      <SelectField
        label="When"
        options={[[undefined, 'Any time'], ...periods]}
        value={filter.since}
        onChange={(since) => change({ since })}
      />
      <button aria-pressed={filter.unreal === true} onClick={() => change({ unreal: !filter.unreal })}>
        Include virtual and video
      </button>
    </div>
  )
}
