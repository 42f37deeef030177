import { useState, type ReactElement } from 'react'
import type { ScreenShow } from '../../../../electron/app/ipc/contract'

/** Plays once over the live table, which stays in sight if this TV cannot play it. */
export function PotReplay({ words, video, mirrored }: NonNullable<ScreenShow['replay']>): ReactElement | null {
  const [stage, setStage] = useState<'loading' | 'playing' | 'done'>('loading')
  const done = (): void => setStage('done')
  if (stage === 'done') return null
  return (
    <figure className={`pot-replay ${stage}`} aria-label="Replay">
      <video
        style={mirrored ? { transform: 'scaleX(-1)' } : undefined}
        src={video}
        autoPlay
        muted
        playsInline
        onPlaying={() => setStage('playing')}
        onEnded={done}
        onError={done}
      />
      <figcaption>
        <strong>Replay</strong> {words}
      </figcaption>
    </figure>
  )
}
