// Whole frames through pixels, with varied games, rigs, light and noise. Prints each wrong call.
// node scripts/run.js test/bench/virtual-frames.ts [--frames 50] [--seed 1] [--game GAME] [--plain] [--end-on]
import { parseArgs } from 'node:util'
import { loadOpenCv } from '../../electron/load-opencv'
import { gameById, GAMES } from '../../rules/games/registry'
import { END_ON_720P } from '../../vision/virtual/rigs'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { auditFrame } from '../vision/virtual/audit'
import { describeHall, variedHall } from '../vision/virtual/halls'

const { values } = parseArgs({
  options: {
    frames: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    game: { type: 'string' },
    'end-on': { type: 'boolean', default: false },
    plain: { type: 'boolean', default: false },
  },
})

const cv = await loadOpenCv()
const frames = Number(values.frames)
const totals = { strokes: 0, wrong: 0, questions: 0, unfinished: 0 }
for (let seed = Number(values.seed); seed < Number(values.seed) + frames; seed++) {
  const game = values.game ? gameById(values.game) : GAMES[(seed - 1) % GAMES.length]
  const hall = values.plain ? null : { ...variedHall(seed), ...(values['end-on'] && { rig: END_ON_720P, fps: 30 }) }
  const audit = auditFrame(cv, new VirtualTable({ ...hall, reds: game.reds, seed }), game.id, seed)
  for (const call of audit.wrong) console.log(`seed ${seed}: ${call}`)
  if (audit.failure) console.log(`seed ${seed}:`, audit.failure)
  console.log(
    `seed ${seed}, ${game.id}, ${hall ? describeHall(hall) : 'default table'}: ${audit.trueScores.length} strokes, ` +
      `${audit.wrong.length} wrong, ${audit.questions} asked, seen ${audit.seenScores.at(-1)}, true ${audit.trueScores.at(-1)}`,
  )
  totals.strokes += audit.trueScores.length
  totals.wrong += audit.wrong.length
  totals.questions += audit.questions
  totals.unfinished += audit.failure ? 1 : 0
}
console.log(
  `${frames} frames (${totals.unfinished} unfinished), ${totals.strokes} strokes: ` +
    `${(totals.wrong / frames).toFixed(2)} wrong calls and ${(totals.questions / frames).toFixed(2)} questions a frame`,
)
process.exitCode = totals.wrong + totals.unfinished > 0 ? 1 : 0
