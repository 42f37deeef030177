import { isMirrored } from '../../vision/calibrate/mirror'
import type { Camera } from '../../vision/camera'
import type { BallPath, TrackerSnapshot } from '../../vision/sightings'
import { BALL_LOOKS } from '../ui/ball-look'

export interface Brush {
  /** Set to draw in the picture's own pixels. */
  readonly context: CanvasRenderingContext2D
  readonly camera: Camera
  /** A thousandth of the picture's longer side, so that marks look the same at any resolution. */
  readonly unit: number
}

type TrackedBall = TrackerSnapshot['balls'][number]

export function paintTracking(brush: Brush, snapshot: TrackerSnapshot, debug: boolean): void {
  for (const path of snapshot.paths) paintPath(brush, path, debug)
  for (const ball of snapshot.balls) {
    if (debug) paintOutline(brush, ball)
    else if (!ball.hidden) paintRing(brush, ball)
  }
  for (const ball of snapshot.balls) {
    if (debug ? ball.colour !== 'red' || ball.hidden : ball.colour !== 'red' && !ball.hidden)
      paintLabel(brush, ball, debug)
  }
}

function paintPath({ context, camera, unit }: Brush, { colour, points }: BallPath, debug: boolean): void {
  const pixels = points.map((point) => camera.toPixel(point))
  context.beginPath()
  for (const { u, v } of pixels) context.lineTo(u, v)
  context.strokeStyle = context.fillStyle = BALL_LOOKS[colour].line
  context.lineWidth = (debug ? 1 : 2) * unit
  context.lineJoin = 'bevel'
  context.globalAlpha = 0.7
  context.stroke()
  context.globalAlpha = 1
  if (debug) for (const { u, v } of pixels) context.fillRect(u - 1.5 * unit, v - 1.5 * unit, 3 * unit, 3 * unit)
}

function paintRing({ context, camera, unit }: Brush, ball: TrackedBall): void {
  const { u, v, radiusPx } = camera.outline(ball)
  context.beginPath()
  context.arc(u, v, radiusPx + 2 * unit, 0, 2 * Math.PI)
  context.strokeStyle = '#ffffff80'
  context.lineWidth = unit
  context.stroke()
}

/** The exact ellipse that the camera model expects. */
function paintOutline({ context, camera, unit }: Brush, ball: TrackedBall): void {
  const { u, v, across, along } = camera.outline(ball)
  context.save()
  context.transform(across.u, across.v, along.u, along.v, u, v)
  context.beginPath()
  context.arc(0, 0, 1, 0, 2 * Math.PI)
  context.restore()
  context.setLineDash(ball.hidden ? [3 * unit, 3 * unit] : [])
  context.strokeStyle = ball.hidden ? '#ffb347' : '#5ff3ff'
  context.lineWidth = 1.2 * unit
  context.stroke()
  context.setLineDash([])
}

function paintLabel({ context, camera, unit }: Brush, ball: TrackedBall, debug: boolean): void {
  const text = debug ? `${ball.colour}${ball.hidden ? ', hidden' : ''}` : BALL_LOOKS[ball.colour].mark
  const { u, v: middle, radiusPx } = camera.outline(ball)
  const v = middle - radiusPx - 6 * unit
  context.font = `700 ${13 * unit}px 'Inter Variable', sans-serif`
  context.textAlign = 'center'
  context.save()
  // A mirrored picture is shown turned over, with all that is drawn on it.
  context.transform(isMirrored(camera.rig) ? -1 : 1, 0, 0, 1, u, v)
  context.fillStyle = '#000000a0'
  context.fillText(text, unit, unit)
  context.fillStyle = '#ffffff'
  context.fillText(text, 0, 0)
  context.restore()
}
