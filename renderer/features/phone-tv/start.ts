import type { PhoneTvMotion } from '../../../electron/app/ipc/contract'
import type { TablePoint } from '../../../rules/balls'
import type { TrackerSnapshot } from '../../../vision/sightings'
import { screen } from '../../screen'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { topic } from '../../session/topic'

/** Smooth enough for a diagram, at little cost to vision. */
const INTERVAL_MS = 1000 / 20
const TRAIL_POINTS = 100

const rounded = ({ x, y }: TablePoint): TablePoint => ({ x: Math.round(x), y: Math.round(y) })

function motionOf(snapshot: TrackerSnapshot | null | undefined): PhoneTvMotion | null {
  if (!snapshot || snapshot.phase === 'searching') return null
  return {
    balls: snapshot.balls.map((ball) => ({ colour: ball.colour, ...rounded(ball) })),
    trails: snapshot.paths.map(({ colour, points }) => {
      const step = Math.ceil(points.length / TRAIL_POINTS)
      const kept = points.filter((_, index) => index % step === 0 || index === points.length - 1)
      return { colour, points: kept.map(rounded) }
    }),
  }
}

/** Passes the rolling balls on to TVs, for as long as one is watching. */
function sendMotion(session: Session): void {
  const hall = topic('phone-tv')
  let timer: number | undefined
  let sent: string | undefined
  const send = (): void => {
    const motion = motionOf(session.source.get()?.feed.pipeline.preview.get()?.snapshot)
    const text = JSON.stringify(motion)
    if (text !== sent) request('phone-tv-motion', motion).catch(console.warn)
    sent = text
  }
  hall.watch(() => {
    clearInterval(timer)
    sent = undefined
    if (hall.get()?.screens) timer = window.setInterval(send, INTERVAL_MS)
  })
}

export function startPhoneTv(session: Session): void {
  sendMotion(session)
  window.baize.onTopic('phone-tv-match-wanted', () => screen.get() === 'practice' && screen.set('match'))
}
