// Hands the day's play to the console's bridge, in the order that vision would, and notes what must come of it.
import { setTimeout as sleep } from 'node:timers/promises'
import { replayKey } from '../../../rules/records/replay-key'
import { frameGist, strokeGist } from './audit'
import { playDay } from './day'

/** Runs in the console. Nothing is filmed, so blank bytes stand in for the stroke's video. */
async function sendStroke({ replay, key }) {
  const clip = { from: 0, crop: { left: 0, top: 0, width: 2, height: 2 }, video: new Uint8Array(32_000) }
  const requests = { 'add-replay': replay, observe: replay.stroke, 'add-replay-clip': { key, clip } }
  const replies = await Promise.all(Object.entries(requests).map((request) => window.baize.request(...request)))
  return replies.find(({ error }) => error)?.error
}

export class Play {
  strokes = []
  frames = []
  tableS = 0
  /** What every screen should be showing. */
  view = null

  constructor(app, seed) {
    this.app = app
    this.day = playDay(seed)
  }

  /** No faster than `speed` times real time, so that the faults have play to fall on. */
  async until(endS, speed) {
    const [startMs, startS] = [performance.now(), this.tableS]
    // A desk shows no score for a match that has not begun.
    while (this.tableS < endS || !this.view.begun) {
      const step = this.day.next().value
      await sleep(Math.max(0, startMs + (1000 * (step.tableS - startS)) / speed - performance.now()))
      await this.send(step)
      Object.assign(this, { view: step.view, tableS: step.tableS })
    }
  }

  async send({ command, observation, replay, view }) {
    const { app } = this
    if (command) return app.ask('command', command)
    if (!replay) return app.ask('observe', observation)
    const refusal = await app.inConsole(sendStroke, { replay, key: replayKey(observation) })
    if (refusal) throw new Error(`The app refused a stroke: ${refusal}`)
    this.strokes.push(strokeGist(observation, view))
    if (view.phase !== 'over') return
    const { matchId } = (await app.ask('topic', 'match')).view
    this.frames.push(frameGist(`${matchId}:${view.frame}`, view))
  }
}
