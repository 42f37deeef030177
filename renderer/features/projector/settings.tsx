import { useEffect, useRef, useState, type ReactElement } from 'react'
import type { ProjectorDisplay, ProjectorStatus } from '../../../electron/app/ipc/contract'
import type { TablePoint } from '../../../rules/balls'
import { DWELL_S } from '../../../vision/projector/dwell'
import { Picture } from '../../picture/picture'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { topic, useTopic } from '../../session/topic'
import { useStore } from '../../store'
import type { VirtualFeed } from '../../virtual/virtual-feed'
import { Corners } from './corners'
import { paintSlide } from './paint-slide'
import './settings.css'

function displayName({ label, width, height }: ProjectorDisplay, index: number): string {
  return `${label || `Display ${index + 1}`}, ${width} × ${height}`
}

function Outputs({ status, session }: { status: ProjectorStatus; session: Session }): ReactElement {
  const choice = (output: 'off' | 'virtual' | number, name: string, hint?: string, disabled = false): ReactElement => (
    <button
      key={output}
      aria-pressed={output === status.output}
      disabled={disabled}
      onClick={() => session.attempt(() => request('projector-choose', output))}
    >
      {name}
      {hint && <small>{hint}</small>}
    </button>
  )
  return (
    <div className="projector-outputs" role="group" aria-label="Projector">
      {choice('off', 'No projector')}
      {choice('virtual', 'Virtual projector', 'Shines on the virtual table')}
      {status.displays.map((display, index) =>
        choice(
          display.id,
          displayName(display, index),
          display.hasConsole ? 'The console is here' : '',
          display.hasConsole,
        ),
      )}
    </div>
  )
}

function SlidePreview(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const context = canvas.current?.getContext('2d', { alpha: false })
    const slide = topic('projector-slide')
    const paint = (): void => void (context && paintSlide(context, slide.get() ?? null))
    paint()
    return slide.watch(paint)
  }, [])
  return <canvas ref={canvas} width={960} height={540} role="img" aria-label="The projector's picture" />
}

const HELD_S = DWELL_S + 0.5

/** Has the virtual player reach for a target, which vision must then see for itself. */
function VirtualHand({ feed, session }: { feed: VirtualFeed; session: Session }): ReactElement | null {
  const show = useTopic('projector-show')
  if (!show || show.labels.length === 0) return null
  const hold = (at: TablePoint): void =>
    session.attempt(async () => {
      const camera = await feed.camera
      await camera.point(at, 'hand', HELD_S)
      await camera.point(at, 'hand', HELD_S)
    })
  return (
    <div className="fields pairs">
      {show.briefing.targets.map(({ id, at }, index) => (
        <button key={id} onClick={() => hold(at)}>
          Touch “{show.labels[index]}” twice
        </button>
      ))}
    </div>
  )
}

export function ProjectorSettings({ session }: { session: Session }): ReactElement | null {
  const status = useTopic('projector')
  const feed = useStore(session.source)?.feed
  const [dragging, setDragging] = useState(false)
  if (!status) return null
  const { output, health, canCalibrate, calibration } = status
  const shining = canCalibrate || typeof output === 'number'
  return (
    <div className="cards projector-settings">
      <section className="card">
        <h2 className="caption">Projector</h2>
        <Outputs status={status} session={session} />
        {status.displays.length < 2 && (
          <p className="hint">To use a real projector, plug it in and extend the desktop to it.</p>
        )}
        <p className="projector-health" data-health={health.state} role="status" aria-label="The projector's state">
          {health.summary}
        </p>
        {health.advice && <p className="hint">{health.advice}</p>}
        {shining && !dragging && (
          <div className="fields">
            <button
              className="primary"
              disabled={!canCalibrate || calibration === 'running'}
              onClick={() => session.attempt(() => request('projector-calibrate', undefined))}
            >
              Calibrate
            </button>
            <button onClick={() => setDragging(true)}>Line up by hand</button>
            {output === 'virtual' && feed?.kind === 'virtual' && (
              <button onClick={() => session.attempt(async () => (await feed.camera).knockProjector())}>
                Knock it
              </button>
            )}
          </div>
        )}
      </section>
      {shining && (
        <section className="card">
          <h2 className="caption">What it shows</h2>
          {dragging ? (
            <Corners start={status.corners} session={session} onDone={() => setDragging(false)}>
              <SlidePreview />
            </Corners>
          ) : (
            <div className="projector-slide">
              <SlidePreview />
            </div>
          )}
        </section>
      )}
      {canCalibrate && feed && (
        <section className="card">
          <h2 className="caption">What the camera sees</h2>
          <div className="projector-camera">
            <Picture preview={feed.pipeline.preview} size={feed.size} />
          </div>
          {feed.kind === 'virtual' && <VirtualHand feed={feed} session={session} />}
        </section>
      )}
    </div>
  )
}
