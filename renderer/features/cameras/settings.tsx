import { useEffect, useState, type ReactElement } from 'react'
import type { KnownCamera } from '../../../electron/app/ipc/contract'
import type { Rig } from '../../../vision/rig'
import type { CameraIndex } from '../../../vision/sightings'
import { Picture } from '../../picture/picture'
import type { Pipeline } from '../../pipeline/pipeline'
import { isOnNetwork } from '../../pipeline/sources/camera-link'
import type { CameraFeed, Post } from '../../session/camera-feed'
import type { Role } from '../../session/known-cameras'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { Store, useStore, useStorePart } from '../../store'
import { ConfirmButton } from '../../ui/confirm'
import { Dialog } from '../../ui/dialog'
import { Segmented } from '../../ui/segmented'
import { CameraPicker } from './camera-picker'
import { ExposureField, ModeField } from './usb-fields'
import { VirtualMounts } from './virtual-mounts'
import './cameras.css'

const ROLE_NAMES = [
  ['camera', 'First camera'],
  ['secondCamera', 'Second camera'],
] as const
const NO_POSTS = new Store<readonly Post[]>([])
const WHY = {
  camera: 'No camera is set up. Any USB or network camera that sees all six pockets will do.',
  secondCamera:
    'A second camera, across the table from the first, sees what a player hides. If either fails, play goes on.',
}

function LivePicture({ pipeline, index, rig }: { pipeline: Pipeline; index: CameraIndex; rig: Rig }): ReactElement {
  const isShown = useStorePart(pipeline.preview, (preview) => preview?.camera === index)
  useEffect(() => {
    pipeline.lookThrough(index)
    return () => pipeline.lookThrough(0)
  }, [pipeline, index])
  return <div className="camera-picture">{isShown && <Picture preview={pipeline.preview} size={rig.camera} />}</div>
}

interface KnownProps {
  readonly session: Session
  readonly role: Role
  readonly known: KnownCamera
  readonly feed: CameraFeed | undefined
  readonly index: CameraIndex
  readonly onChange: () => void
}

function Known({ session, role, known, feed, index, onChange }: KnownProps): ReactElement {
  const health = useTopic('health')?.[role === 'camera' ? 'camera' : 'second-camera']
  const isOpening = useStore(session.opening) !== null
  return (
    <>
      <div role="status" aria-label={known.label}>
        <h2>{known.label}</h2>
        {isOnNetwork(known) && <p className="hint">{known.id}</p>}
        <strong>{health?.summary}</strong>
        {health?.advice && <p className="hint">{health.advice}</p>}
      </div>
      {isOnNetwork(known) ? (
        <p className="hint">
          In the camera's own settings, choose 1080p at 25 frames a second or more, a shutter of 1/100 s or less, and
          day mode.
        </p>
      ) : (
        <>
          <ModeField session={session} known={known} />
          {feed && <ExposureField {...{ session, known, feed, index }} />}
        </>
      )}
      <div className="fields">
        <button disabled={isOpening} onClick={() => session.attempt(() => session.cameras.setUp(known, role))}>
          Adjust set-up
        </button>
        <button disabled={isOpening} onClick={onChange}>
          {isOnNetwork(known) ? 'Change camera or password' : 'Change camera'}
        </button>
        {role === 'secondCamera' && (
          <ConfirmButton
            label="Remove"
            disabled={isOpening}
            question="Remove the second camera?"
            action="Remove it"
            onConfirm={() => session.attempt(() => session.cameras.removeSecond())}
          >
            <p>It would have to be set up again. The match goes on with the first.</p>
          </ConfirmButton>
        )}
      </div>
    </>
  )
}

export function CameraSettings({ session }: { session: Session }): ReactElement {
  const settings = useStore(session.known.settings)
  const source = useStore(session.source)
  const [role, setRole] = useState<Role>('camera')
  const [isPicking, setPicking] = useState(false)
  const feed = source?.feed.kind === 'camera' ? source.feed : undefined
  const known = settings[role]
  const live = useStore(feed?.posts ?? NO_POSTS).findIndex(({ link }) => link && link.camera.id === known?.id)
  const index = live === 1 ? 1 : 0
  const other = settings[role === 'camera' ? 'secondCamera' : 'camera']
  const pick = (): void => setPicking(true)
  return (
    <div className="cards">
      <section className="card camera-card" aria-label="Camera">
        {settings.camera && <Segmented label="Camera" options={ROLE_NAMES} value={role} onChange={setRole} />}
        {known ? (
          <Known key={role} {...{ session, role, known, index }} feed={live < 0 ? undefined : feed} onChange={pick} />
        ) : (
          <>
            <p>{WHY[role]}</p>
            <button className="primary" onClick={pick}>
              {role === 'camera' ? 'Set up a camera' : 'Add a second camera'}
            </button>
          </>
        )}
      </section>
      {feed && known && live >= 0 && <LivePicture pipeline={feed.pipeline} index={index} rig={known.rig} />}
      {source?.feed.kind === 'virtual' && <VirtualMounts session={session} mounts={settings.virtualMounts} />}
      {isPicking && (
        <Dialog title="Which camera?" onClose={() => setPicking(false)}>
          <CameraPicker
            settings={settings}
            taken={other?.id}
            onPick={(camera) => {
              setPicking(false)
              session.attempt(() => session.cameras.pick(camera, role))
            }}
          />
        </Dialog>
      )}
    </div>
  )
}
