import type { ReactElement } from 'react'
import type { CameraLocks, KnownCamera } from '../../../electron/app/ipc/contract'
import { InputError } from '../../../rules/input-error'
import type { CameraMode } from '../../../vision/camera-modes'
import type { CameraIndex } from '../../../vision/sightings'
import { exposuresOf } from '../../pipeline/sources/camera-exposure'
import { exposureSeconds, setExposure } from '../../pipeline/sources/camera-locks'
import { modeName } from '../../pipeline/sources/camera-modes'
import type { CameraFeed } from '../../session/camera-feed'
import type { Session } from '../../session/session'
import { useStore } from '../../store'
import { including, SelectField } from '../../ui/fields'
import { useTask } from '../../ui/use-task'
import { asOwner } from '../kiosk/as-owner'

interface FieldProps {
  readonly session: Session
  readonly known: KnownCamera
}

const largestFirst = (a: CameraMode, b: CameraMode): number =>
  b.width - a.width || b.height - a.height || b.frameRate - a.frameRate

export function ModeField({ session, known }: FieldProps): ReactElement {
  const isOpening = useStore(session.opening) !== null
  const modes = known.modes?.toSorted(largestFirst) ?? []
  const named = modes.map((mode) => {
    const gave = mode.measuredRate === undefined ? '' : ` (gave ${Math.round(mode.measuredRate)})`
    return [modeName(mode), modeName(mode) + gave] as const
  })
  const { outcome, run } = useTask('alert')
  const change = (mode?: CameraMode): void => run(() => session.cameras.changeMode(known, mode))
  return (
    <>
      <div className="fields camera-field">
        <SelectField
          label="Mode"
          options={known.mode ? named : [['', 'The nearest to 1920 × 1080, 60 a second'], ...named]}
          value={known.mode ? modeName(known.mode) : ''}
          disabled={isOpening || modes.length < 2}
          onChange={(name) => change(modes.find((mode) => modeName(mode) === name))}
        />
        <button disabled={isOpening} onClick={() => change()}>
          Find the best mode
        </button>
      </div>
      {outcome}
    </>
  )
}

const exposureName = (exposureTime: number): string => `1/${Math.round(1 / (exposureSeconds({ exposureTime }) ?? 1))} s`

export function ExposureField(props: FieldProps & { feed: CameraFeed; index: CameraIndex }): ReactElement {
  const { session, known, feed, index } = props
  const { isBusy, outcome, run } = useTask()
  const track = feed.trackOf(index)
  const offered = track ? exposuresOf(track) : []
  if (!track || offered.length === 0) return <p className="hint">This camera does not let Baize set its exposure.</p>
  const held = known.locks?.exposureTime
  const exposures = including(offered, held || undefined).map((time) => [time, exposureName(time)] as const)
  const keep = (locks: CameraLocks): Promise<void> => session.known.rememberOf(known, { locks })
  const choose = (exposureTime: number | undefined): void =>
    run(async () => {
      await asOwner()
      if (!(await setExposure(track, exposureTime))) throw new InputError('The camera did not take that exposure.')
      await keep({ ...known.locks, exposureTime })
    })
  const measure = (): void =>
    run(async (say) => {
      await asOwner()
      say('Measuring. Light the table as you play on it, and stand clear.')
      const locks = await feed.lock(known.rig, index)
      await keep(locks)
      return locks.exposureTime ? null : 'The light is too dim, or flickers too much, for a fixed exposure.'
    })
  return (
    <>
      <div className="fields camera-field">
        <SelectField
          label="Exposure"
          options={[[undefined, "The camera's own"], ...exposures]}
          value={held}
          disabled={isBusy}
          onChange={choose}
        />
        <button disabled={isBusy} onClick={measure}>
          Find the best exposure
        </button>
      </div>
      {outcome}
    </>
  )
}
