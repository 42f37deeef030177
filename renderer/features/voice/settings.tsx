import type { ReactElement } from 'react'
import type { VoiceChoice } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { useStore } from '../../store'
import { SelectField } from '../../ui/fields'
import { Segmented, SegmentedField } from '../../ui/segmented'
import type { Call } from './call'
import { roomSpeaker } from './speaker'
import './voice.css'

const SWITCH = [
  [true, 'On'],
  [false, 'Off'],
] as const
const VOLUMES = [0.2, 0.4, 0.6, 0.8, 1].map((volume) => [volume, `${Math.round(volume * 100)}%`] as const)
const SAMPLES: readonly (Call & { readonly label: string })[] = [
  { label: 'A pot', words: 'Twenty-four.', tone: 'score' },
  { label: 'End of a visit', words: 'Home, twenty-four.', tone: 'visit' },
  { label: 'A foul', words: 'Foul, seven.', tone: 'foul' },
  { label: 'A frame won', words: 'Frame, Away.', tone: 'frame' },
  { label: 'A correction', words: 'Correction. Home eight, Away four.', tone: 'correction' },
  { label: 'Any other call', words: 'Touching ball.', tone: 'notice' },
]

export function VoiceSettings({ session }: { session: Session }): ReactElement | null {
  const speaker = roomSpeaker()
  const voices = useStore(speaker.voices)
  const choice = useTopic('voice')
  const health = useTopic('health')?.voice
  if (!choice) return null
  const change = (changed: Partial<VoiceChoice>): void => {
    speaker.say(SAMPLES[0], { ...choice, ...changed })
    session.attempt(() => request('change-voice', changed))
  }
  return (
    <div className="cards">
      <section className="card" aria-label="Voice">
        <h2 className="caption">Voice</h2>
        <Segmented label="Calls" options={SWITCH} value={choice.on} onChange={(on) => change({ on })} />
        <SegmentedField
          label="Volume"
          options={VOLUMES}
          value={choice.volume}
          onChange={(volume) => change({ volume })}
        />
        {voices.length > 0 && (
          <SelectField
            label="Speaker"
            options={[[null, 'The best available'], ...voices.map(({ name }) => [name, name] as const)]}
            value={choice.voice}
            onChange={(voice) => change({ voice })}
          />
        )}
        <div role="status" aria-label="Voice">
          <strong>{health?.summary}</strong>
          {health?.advice && <p className="hint">{health.advice}</p>}
        </div>
      </section>
      <section className="card" aria-label="Hear a call">
        <h2 className="caption">Hear a call</h2>
        <div className="fields pairs voice-samples">
          {SAMPLES.map((sample) => (
            <button key={sample.tone} disabled={!choice.on} onClick={() => speaker.say(sample, choice)}>
              {sample.label}
              <small>{sample.words}</small>
            </button>
          ))}
        </div>
      </section>
    </div>
  )
}
