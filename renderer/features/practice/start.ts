import { screen } from '../../screen'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { topic } from '../../session/topic'
import { sendDrill } from './drills/practise'

/** Keeps the screen and the table together: a drill is always on show, and the match's screen always has the table. */
export function startPractice(session: Session): void {
  let shownId: string | undefined
  topic('drill').watch(() => {
    const id = topic('drill').get()?.id
    if (id === shownId) return
    shownId = id
    if (id === undefined) return
    screen.set('practice')
    // Vision reports only changes, and the drill has heard none yet. The virtual table cuts to a layout of its own.
    const source = session.source.get()
    const snapshot = source?.rig && source.feed.pipeline.preview.get()?.snapshot
    if (snapshot) session.attempt(() => request('observe', { type: 'layout', t: snapshot.t, balls: snapshot.balls }))
  })
  const watchCue = (): void =>
    void session.source.get()?.feed.pipeline.vision.then((vision) => vision.watchCue(screen.get() === 'practice'))
  screen.watch(watchCue)
  session.source.watch(watchCue)
  session.lastStroke.watch(() => {
    const stroke = session.lastStroke.get()
    if (stroke) request('table-stroke', stroke).catch(console.warn)
  })
  const release = (): void => {
    if (screen.get() === 'match') session.attempt(() => sendDrill({ type: 'stop' }))
  }
  screen.watch(release)
  // A window that was lost between two drills comes back on the match.
  session.attempt(async () => (await request('topic', 'drill')) ?? release())
}
