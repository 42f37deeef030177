// Single strokes that are meant to be hard, through pixels. Prints each that is wrong or asked about.
// npm run bench -- hard-strokes [--camera overhead|end-on|end-on-1080] [--strokes 180] [--seed 1]
import { parseArgs } from 'node:util'
import { Random } from '../../vision/virtual/random'
import { END_ON_720P, mountedRig } from '../../vision/virtual/rigs'
import { Film, told } from '../vision/track/film'
import { variedHall } from '../vision/virtual/halls'
import { hardStroke } from './hard-layouts'

const CAMERAS = {
  overhead: {},
  'end-on': { rig: END_ON_720P, fps: 30 },
  'end-on-1080': {
    rig: mountedRig({ width: 1920, height: 1080, lens: [3500, 0, 2500], up: Math.PI, aimX: 560, k1: -0.02 }),
    fps: 30,
  },
}

const { values } = parseArgs({
  options: {
    camera: { type: 'string', default: 'overhead' },
    strokes: { type: 'string', default: '180' },
    seed: { type: 'string', default: '1' },
  },
})
if (!(values.camera in CAMERAS)) throw new Error(`The cameras are ${Object.keys(CAMERAS).join(', ')}.`)

/** All that any game's call turns on. */
function callFacts({ events, touched }) {
  const at = events.findIndex(({ type, balls }) => type === 'contact' && balls.includes('white'))
  const first = events[at]?.balls.find((colour) => colour !== 'white')
  const down = told({ events: events.filter(({ type }) => type === 'pot' || type === 'off-table') }).sort()
  const cushions = (from) => events.slice(from).filter(({ type }) => type === 'cushion')
  const rules = first && down.length === 0
  const anyCushion = rules ? cushions(0).length > 0 : undefined
  const safetyCushion = rules ? cushions(at).some(({ ball }) => ball === 'white' || ball === first) : undefined
  return JSON.stringify({ first, down, anyCushion, safetyCushion, touched })
}

const totals = { right: 0, asked: 0, wrong: 0 }
for (let seed = Number(values.seed); seed < Number(values.seed) + Number(values.strokes); seed++) {
  const { kind, balls, stroke } = hardStroke(new Random(seed), seed)
  const film = new Film(balls, { ...variedHall(seed), ...CAMERAS[values.camera], seed }).roll(0.2)
  const { truth } = film.play(stroke, 0)
  // A ball on a lip, or out of sight, holds up the call.
  for (let waited = 0; waited < 8 && (waited < 1 || film.strokes.length === 0); waited++) film.roll(1)
  const [seen] = film.strokes
  const isRight = film.strokes.length === 1 && callFacts(seen) === callFacts(truth)
  const verdict = film.strokes.length === 1 && seen.doubts.length > 0 ? 'asked' : isRight ? 'right' : 'wrong'
  totals[verdict]++
  if (verdict === 'right') continue
  console.log(`seed ${seed}, ${kind}: ${verdict} ${seen?.doubts.map(({ question }) => question).join(' ') ?? ''}`)
  if (!isRight) console.log(`  due:  ${callFacts(truth)}\n  seen: ${film.strokes.map(callFacts).join(' then ')}`)
}
console.log(
  `${values.camera}: ${totals.right} right, ${totals.asked} asked about, ${totals.wrong} wrong with no question`,
)
process.exitCode = totals.wrong > 0 ? 1 : 0
