// Whole frames through pixels, with varied games, rigs, light and noise. Prints each wrong call.
// node scripts/run.js test/bench/virtual-frames.ts [--frames 50] [--seed 1] [--game GAME] [--plain]
import { parseArgs } from 'node:util'
import { loadOpenCv } from '../../electron/load-opencv'
import { gameById, GAMES } from '../../rules/games/registry'
import { Random } from '../../vision/virtual/random'
import { mountedRig } from '../../vision/virtual/rigs'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { auditFrame } from '../vision/virtual/audit'

const { values } = parseArgs({
  options: {
    frames: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    game: { type: 'string' },
    plain: { type: 'boolean', default: false },
  },
})

const CLOTHS = [
  [36, 138, 72],
  [30, 150, 50],
  [70, 140, 115],
  [24, 110, 70],
]

function variedHall(seed) {
  const random = new Random(-seed)
  const [width, height, fps] = random.pick([
    // The poorest camera is the hardest test.
    ...Array(9).fill([1280, 720, 30]),
    [1280, 720, 60],
    [1920, 1080, 30],
    [1920, 1080, 60],
  ])
  const lens = [random.between(-200, 200), random.between(-300, 300), random.between(2200, 3200)].map(Math.round)
  const up = random.pick([1, -1]) * (Math.PI / 2) + random.between(-0.03, 0.03)
  const look = {
    cloth: random.pick(CLOTHS),
    brightness: random.between(0.7, 1.15),
    flicker: random.pick([0, 0, 0.02]),
    noise: random.between(0.5, 3),
    exposure: 1 / random.pick([60, 100, 125, 250]),
  }
  return { rig: mountedRig({ width, height, lens, up, k1: random.between(-0.07, 0) }), fps, look }
}

function describe({ rig, fps, look }) {
  const { cloth, brightness, flicker, noise, exposure } = look
  const light = `brightness ${brightness.toFixed(2)}, flicker ${flicker}, noise ${noise.toFixed(1)}`
  return `${rig.camera.height}p${fps}, 1/${Math.round(1 / exposure)} s, cloth ${cloth}, ${light}`
}

const cv = await loadOpenCv()
const frames = Number(values.frames)
const totals = { strokes: 0, wrong: 0, questions: 0, unfinished: 0 }
for (let seed = Number(values.seed); seed < Number(values.seed) + frames; seed++) {
  const game = values.game ? gameById(values.game) : GAMES[(seed - 1) % GAMES.length]
  const hall = values.plain ? null : variedHall(seed)
  const audit = auditFrame(cv, new VirtualTable({ ...hall, reds: game.reds, seed }), game.id, seed)
  for (const call of audit.wrong) console.log(`seed ${seed}: ${call}`)
  if (audit.failure) console.log(`seed ${seed}:`, audit.failure)
  console.log(
    `seed ${seed}, ${game.id}, ${hall ? describe(hall) : 'default table'}: ${audit.trueScores.length} strokes, ` +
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
