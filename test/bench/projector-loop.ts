// The virtual projector's closed loop: node scripts/run.js test/bench/projector-loop.ts [GAME:SEED ...]
// With no arguments it calibrates in every pose. With some, it plays those frames on a full-size table.
import { END_ON_720P, OVERHEAD_720P } from '../../vision/virtual/rigs'
import { auditLoop } from '../projector/frame-audit'
import { Loop } from '../projector/loop'
import { POSES } from '../projector/poses'
import { report } from './report'

const frames = process.argv.slice(2).map((frame) => frame.split(':'))
const hall = { reds: 15, setup: { game: 'international' }, look: { noise: 2, flicker: 0.02 } }

for (const [camera, rig] of frames.length > 0
  ? []
  : Object.entries({ overhead: OVERHEAD_720P, 'end-on': END_ON_720P })) {
  for (const [name, pose] of Object.entries(POSES)) {
    report(`${name}, ${camera}`, new Loop({ ...hall, rig, pose }).calibrated().worstErrorMm(), 'mm', { atMost: 2 })
  }
}

for (const [game, seed] of frames) {
  const loop = new Loop({ ...hall, rig: OVERHEAD_720P, reds: game === 'six-red' ? 6 : 15, setup: { game } })
  const { seen, due, litAtImpact, recalibrations } = auditLoop(loop.calibrated(), Number(seed))
  report(`${game} ${seed}: strokes`, due.length, '')
  report('  wrong calls', due.filter((call, stroke) => call !== seen[stroke]).length, '', { atMost: 0 })
  report('  strokes not played in the dark', litAtImpact, '', { atMost: 0 })
  report('  targets taken by accident', loop.asked.length, '', { atMost: 0 })
  report('  needless calibrations', recalibrations, '', { atMost: 0 })
}
