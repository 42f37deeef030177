import type { PointerEvent, ReactElement } from 'react'
import type { TablePoint } from '../../rules/balls'
import { step } from '../../rules/geometry/potting'
import type { Camera } from '../../vision/camera'
import { line, svgPath } from '../picture/markings'
import { pointerPixel } from '../picture/picture'
import { useStore, type Store } from '../store'
import { firstMeeting, withinArea, type Cue, type CueRules } from './cue'
import type { VirtualFeed } from './virtual-feed'

interface AimLayerProps {
  readonly feed: VirtualFeed
  readonly cue: Store<Cue>
  readonly view: CueRules
  readonly camera: Camera
}

const CUE_LENGTH_MM = 900
/** Enough of the object ball's line to judge a pot by. */
const OBJECT_LINE_MM = 450

function Ghost({ camera, at }: { camera: Camera; at: TablePoint }): ReactElement {
  const { u, v, radiusPx } = camera.outline(at)
  return <circle cx={u} cy={v} r={radiusPx} />
}

/** A person's aim, drawn from the balls that vision has found. A touch anywhere aims at that point. */
export function AimLayer({ feed, cue, view: { table, inHand }, camera }: AimLayerProps): ReactElement | null {
  const { direction, power, placing } = useStore(cue)
  const { mode } = useStore(feed.controls)
  const ready = useStore(feed.ready)
  const white = useStore(feed.white)
  if (mode !== 'play' || !ready || !white) return null

  const point = (event: PointerEvent<SVGRectElement>): void => {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId)
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
    const at = camera.toTable(pointerPixel(event))
    if (placing && inHand) cue.set({ ...cue.get(), placing: withinArea(table, inHand, at) })
    else cue.set({ ...cue.get(), direction: Math.atan2(at.y - white.y, at.x - white.x) })
  }

  const others = feed.pipeline.preview.get()?.snapshot?.balls.filter(({ colour }) => colour !== 'white') ?? []
  const { at, ball } = firstMeeting(table, white, others, direction)
  const drawnBackMm = table.ballDiameter + power
  const [tip, butt] = [drawnBackMm, drawnBackMm + CUE_LENGTH_MM].map((mm) => step(white, direction, -mm))
  const onward = ball && line(ball, step(ball, Math.atan2(ball.y - at.y, ball.x - at.x), OBJECT_LINE_MM))
  return (
    <g className="aim">
      {placing && inHand ? (
        <Ghost camera={camera} at={placing} />
      ) : (
        <>
          <path className="cue" d={svgPath(camera, [tip, butt])} />
          <path className="sight" d={svgPath(camera, line(white, at))} />
          {onward && <path d={svgPath(camera, onward)} />}
          <Ghost camera={camera} at={at} />
        </>
      )}
      <rect width={camera.width} height={camera.height} aria-label="Aim" onPointerDown={point} onPointerMove={point} />
    </g>
  )
}
