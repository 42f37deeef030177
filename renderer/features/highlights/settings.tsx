import type { ReactElement } from 'react'
import type { Payload } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { including } from '../../ui/fields'
import { Segmented, SegmentedField } from '../../ui/segmented'

const NONE = 0
const LEAST_BREAKS = [NONE, 15, 20, 30, 50, 100]
const TV_REPLAYS = [
  ['none', 'None'],
  ['long', 'Long pots'],
  ['all', 'Every pot'],
] as const

export function HighlightsCard({ session }: { session: Session }): ReactElement | null {
  const settings = useTopic('highlight-settings')
  if (!settings) return null
  const change = (part: Payload<'change-highlights'>): void => session.attempt(() => request('change-highlights', part))
  const least = settings.leastBreak ?? NONE
  return (
    <section className="card" aria-label="Highlights">
      <h2 className="caption">Highlights</h2>
      <SegmentedField<number>
        label="Make a video of each break of at least"
        options={including(LEAST_BREAKS, least).map(
          (points) => [points, points === NONE ? 'Off' : `${points}`] as const,
        )}
        value={least}
        onChange={(points) => change({ leastBreak: points === NONE ? null : points })}
      />
      <p className="hint">The players&rsquo; own phones can save it. It is deleted with its replays; see Data.</p>
      <div className="field">
        Replay on the TV, between strokes
        <Segmented
          label="Replay on the TV"
          options={TV_REPLAYS}
          value={settings.tvReplays}
          onChange={(tvReplays) => change({ tvReplays })}
        />
      </div>
      <p className="hint">Anyone who can open the TV&rsquo;s page then sees that video of the table.</p>
    </section>
  )
}
