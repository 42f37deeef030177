import { gameById } from '../../rules/games/registry'
import { Tracker } from '../../vision/track/tracker'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { playFrame } from './demo-frame'
import { printCall } from './referee'

export interface DemoOptions {
  readonly game: string
  readonly seed: number
  readonly json: boolean
}

/** The virtual table plays a frame, and the referee scores it from the pictures alone: one state for each stroke. */
export async function runDemo({ game, seed, json }: DemoOptions): Promise<void> {
  const { id, reds } = gameById(game)
  const table = new VirtualTable({ reds, seed })
  const tracker = new Tracker(table.rig)
  let strokes = 0
  for (const { observation, before, after } of playFrame(table, id, seed, () => tracker.push(table.nextFrame()))) {
    if (observation.type !== 'stroke') continue
    printCall(before, after, ++strokes, json)
    // Lets a pipe drain, or report that its reader has gone.
    await new Promise((resolve) => setImmediate(resolve))
  }
}
