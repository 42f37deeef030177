import { useMemo, useState, type ReactElement } from 'react'
import type { DrillView } from '../../electron/app/ipc/contract'
import type { RefereeView } from '../../rules/referee/referee'
import { Camera } from '../../vision/camera'
import type { Rig } from '../../vision/rig'
import { TROUBLES } from '../../vision/sightings'
import type { VideoFeed } from '../session/feeds'
import { clock } from '../ui/words'
import type { DialogName } from './dialogs/dialog-props'
import { HandStage } from '../features/practice/drills/hand-stage'
import { MarksLayer } from '../features/practice/drills/marks-layer'
import { Guides } from '../picture/guides'
import { Picture } from '../picture/picture'
import type { RiggedFeed, Session, Source } from '../session/session'
import { Store, useStore, useStorePart } from '../store'
import { useKeys } from '../ui/use-keys'
import { AimLayer } from '../virtual/aim-layer'
import { INITIAL_CUE } from '../virtual/cue'
import { cueRulesOf } from '../virtual/follow-drill'
import { VirtualBar } from '../virtual/virtual-bar'
import { DebugPanel } from './debug-panel'
import { Keypad } from './keypad'

interface StageProps {
  readonly session: Session
  readonly view: RefereeView
  readonly open: (dialog: DialogName) => void
  /** Takes the place of the match on the picture. */
  readonly drill?: DrillView
}

/** The picture, and the bar of controls under it. */
export function Stage(props: StageProps): ReactElement {
  const { session, view, open, drill } = props
  const source = useStore(session.source)
  const opening = useStore(session.opening)
  const lost = useStore(session.recovery.cause)
  if (source) return <LiveStage {...props} source={source} />
  return (
    <>
      {drill ? <HandStage session={session} drill={drill} /> : <Keypad view={view} send={session.send} />}
      <footer className="bar">
        <button className="source" aria-label="Source: No camera" onClick={() => open('source')}>
          <span>No camera</span>
        </button>
        {lost && !opening && (
          <p className="foul" role="status" aria-label="Camera">
            {lost} Baize keeps trying.
          </p>
        )}
      </footer>
    </>
  )
}

function LiveStage({ session, view, open, drill, source }: StageProps & { source: Source }): ReactElement {
  const { feed } = source
  const rig = useStore<Rig>(useMemo(() => (source.rig ? new Store(source.rig) : source.feed.rig), [source]))
  const secondRig = useStore(feed.pipeline.secondRig)
  const isSecondShown = useStorePart(feed.pipeline.preview, (preview) => preview?.camera === 1)
  const shownRig = (isSecondShown && secondRig) || rig
  const camera = useMemo(() => new Camera(shownRig), [shownRig])
  const [cue] = useState(() => new Store(INITIAL_CUE))
  const [debug, setDebug] = useState(false)
  const waiting = useStorePart(feed.pipeline.preview, (preview) => preview === null)
  const trouble = useStorePart(feed.pipeline.preview, (preview) => preview?.snapshot?.trouble ?? null)
  const lost = useStore(session.recovery.cause)
  const notice = lost ? `${lost} Starting it again…` : trouble && TROUBLES[trouble]
  const cueRules = drill ? cueRulesOf(drill) : view
  useKeys({ v: () => setDebug(!debug) })

  return (
    <>
      <section className="stage">
        <Picture preview={feed.pipeline.preview} size={shownRig.camera} camera={camera} debug={debug}>
          {!waiting &&
            (drill ? <MarksLayer marks={drill.marks} camera={camera} /> : <Guides view={view} camera={camera} />)}
          {feed.kind === 'virtual' && <AimLayer feed={feed} cue={cue} view={cueRules} camera={camera} />}
        </Picture>
        {secondRig && (
          <button className="other-camera" onClick={() => feed.pipeline.lookThrough(isSecondShown ? 0 : 1)}>
            Other camera
          </button>
        )}
        {waiting && <p className="waiting">Starting vision…</p>}
        {notice && (
          <p className="trouble" role="status" aria-label="Camera">
            {notice}
          </p>
        )}
        {debug && <DebugPanel preview={feed.pipeline.preview} lastStroke={session.lastStroke} />}
      </section>
      <footer className="bar">
        <button className="source" aria-label={`Source: ${feed.name}`} onClick={() => open('source')}>
          <span>{feed.name}</span>
        </button>
        {source.rig ? (
          <FeedBar session={session} source={source} />
        ) : (
          <VirtualBar
            session={session}
            feed={source.feed}
            cue={cue}
            view={cueRules}
            onSetUp={session.settings.camera || drill ? undefined : () => open('camera')}
          />
        )}
        <button className="vision" aria-pressed={debug} title="Show what vision sees" onClick={() => setDebug(!debug)}>
          Vision
        </button>
      </footer>
    </>
  )
}

function VideoProgress({ feed: { pipeline, durationS } }: { feed: VideoFeed }): ReactElement {
  const ended = useStore(pipeline.state) === 'ended'
  const seconds = useStorePart(pipeline.preview, (preview) => Math.floor(4 * (preview?.t ?? 0)) / 4)
  return (
    <>
      <progress aria-label="Video played" value={ended ? durationS : seconds} max={durationS} />
      <span className="time">{ended ? 'Finished' : `${clock(seconds)} / ${clock(durationS)}`}</span>
    </>
  )
}

/** The controls of a camera or a video file. */
function FeedBar({ session, source }: { session: Session; source: RiggedFeed }): ReactElement {
  const { feed } = source
  const failed = useStore(feed.pipeline.state) === 'failed'
  const searching = useStorePart(feed.pipeline.preview, (preview) => preview?.snapshot?.phase === 'searching')
  return (
    <div className="controls">
      <button onClick={() => session.attempt(() => session.adjustRig(source))}>
        {feed.kind === 'video' ? 'Start again' : 'Adjust set-up'}
      </button>
      {feed.kind === 'video' && <VideoProgress feed={feed} />}
      {(failed || searching) && <span className="foul">{failed ? 'Not watching' : 'No ball in sight'}</span>}
    </div>
  )
}
