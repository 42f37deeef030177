// What the virtual table itself costs, and how its player plays: node scripts/run.js test/bench/virtual-table.ts
import { playFrame } from '../../electron/cli/demo-frame'
import { GAMES } from '../../rules/games/registry'
import { stateOf } from '../../rules/match/log'
import { levelRig, OVERHEAD_1080P } from '../../vision/virtual/rigs'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { watchTruth } from '../vision/virtual/watch-truth'

const SEEDS = 30
const FILM_S = 60

function cpuMs(work) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

for (const { id, reds } of GAMES) {
  const counts = []
  let [fouls, seconds] = [0, 0]
  const ms = cpuMs(() => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const table = new VirtualTable({ reds })
      const steps = [...playFrame(table, id, seed, watchTruth(table))]
      const strokes = steps.filter(({ observation }) => observation.type === 'stroke')
      counts.push(strokes.length)
      fouls += strokes.filter(({ after }) => stateOf(after.log).foul).length
      seconds += table.time
    }
  })
  const strokes = counts.reduce((sum, count) => sum + count)
  console.log(
    `${id}: ${(strokes / SEEDS).toFixed(0)} strokes a frame (${Math.min(...counts)} to ${Math.max(...counts)}), ` +
      `${(fouls / SEEDS).toFixed(1)} fouls, ${(seconds / SEEDS / 60).toFixed(1)} minutes; ` +
      `${(ms / strokes).toFixed(1)} ms to plan, simulate and judge a stroke`,
  )
}

const noise = 3
const FILMS = {
  '720p30': {},
  '720p30, noise': { look: { noise } },
  '720p30, noise, sharpening and shake': { look: { noise, sharpening: 1, shakePx: 0.7 } },
  '720p30, noise, sharpening and compression': { look: { noise, sharpening: 0.8, compression: 14 } },
  '720p30, noise, hunting and bands': { look: { noise, exposureHunt: 0.12, balanceHunt: 0.04, bands: 0.06 } },
  '720p30, noise, low behind an end': {
    look: { noise },
    rig: levelRig({ width: 1280, height: 720, lens: [-2800, 100, 1400], k1: -0.05 }),
  },
  '1080p60': { rig: OVERHEAD_1080P, fps: 60 },
}
for (const [name, options] of Object.entries(FILMS)) {
  const table = new VirtualTable(options)
  const firstMs = cpuMs(() => table.nextFrame())
  const ms = cpuMs(() => {
    const steps = playFrame(
      table,
      'international',
      1,
      watchTruth(table, () => table.nextFrame()),
    )
    while (table.time < FILM_S) steps.next()
  })
  console.log(
    `${name}: first picture ${firstMs.toFixed(0)} ms, then ${(ms / table.time / table.fps).toFixed(2)} ms each`,
  )
}
