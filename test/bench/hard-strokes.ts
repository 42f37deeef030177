// Single strokes that are meant to be hard, through pixels. Prints each that is wrong or asked about.
// npm run bench -- hard-strokes [--strokes 180] [--seed 1] [--camera NAME] [--faults A,B|none] [--replay SEED]
// --replay repeats a finding exactly. hall-flags.ts names the cameras and faults.
import { parseArgs } from 'node:util'
import { Random } from '../../vision/virtual/random'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { told, trackerFor } from '../vision/virtual/audit'
import { describeHall } from '../vision/virtual/halls'
import { HALL_FLAGS, hallFlags, hallFor } from './hall-flags'
import { hardStroke } from './hard-layouts'

/** Seconds of film before the player comes, and after the balls stop. A ball on a lip, or hidden, holds up the call. */
const WAIT_S = { before: 0.2, least: 1, most: 8 }

const { values } = parseArgs({
  options: {
    ...HALL_FLAGS,
    strokes: { type: 'string', default: '180' },
    seed: { type: 'string', default: '1' },
    replay: { type: 'string' },
  },
})

/** All that any game's call turns on. */
function callFacts({ events, touched }) {
  const at = events.findIndex(({ type, balls }) => type === 'contact' && balls.includes('white'))
  const first = events[at]?.balls.find((colour) => colour !== 'white')
  const leaving = events.filter(({ type }) => type === 'pot' || type === 'off-table')
  const down = leaving.map(({ ball, pocket }) => `${ball}>${pocket ?? 'off'}`).sort()
  const cushions = (from) => events.slice(from).filter(({ type }) => type === 'cushion')
  const rules = first && down.length === 0
  const anyCushion = rules ? cushions(0).length > 0 : undefined
  const safetyCushion = rules ? cushions(at).some(({ ball }) => ball === 'white' || ball === first) : undefined
  return JSON.stringify({ first, down, anyCushion, safetyCushion, touched })
}

function film(table, stroke) {
  const tracker = trackerFor(table.rig)
  const seen = []
  const rollWhile = (goesOn) => {
    while (goesOn()) seen.push(...tracker.push(table.nextFrame()).filter(({ type }) => type === 'stroke'))
  }
  rollWhile(() => table.time < WAIT_S.before)
  table.strike(stroke)
  rollWhile(() => table.busy)
  const restAt = table.time
  rollWhile(() => table.time < restAt + (seen.length > 0 ? WAIT_S.least : WAIT_S.most))
  return { seen, truth: table.truth().observations.at(-1) }
}

const [first, strokes] = values.replay ? [Number(values.replay), 1] : [Number(values.seed), Number(values.strokes)]
const totals = { right: 0, askedRight: 0, askedWrong: 0, silent: 0 }
for (let seed = first; seed < first + strokes; seed++) {
  const { kind, balls, stroke } = hardStroke(new Random(seed), seed)
  const hall = hallFor(seed, values)
  const { seen, truth } = film(new VirtualTable({ ...hall, balls }), stroke)
  const isRight = seen.length === 1 && callFacts(seen[0]) === callFacts(truth)
  const questions = seen.flatMap(({ doubts }) => doubts.map(({ question }) => question))
  const isAsked = seen.length === 1 && questions.length > 0
  totals[isAsked ? (isRight ? 'askedRight' : 'askedWrong') : isRight ? 'right' : 'silent']++
  if (isRight && !isAsked && !values.replay) continue
  console.log(
    `seed ${seed}, ${kind}: ${isRight ? 'right' : 'wrong'}, ${isAsked ? `asked: ${questions.join(' ')}` : 'silent'}`,
  )
  console.log(`  ${describeHall(hall)}`)
  if (!isRight) console.log(`  due:  ${callFacts(truth)}\n  seen: ${seen.map(callFacts).join(' then ') || 'no stroke'}`)
  if (values.replay) {
    console.log(
      `  played: ${JSON.stringify({ balls, stroke })}\n  truth at ${truth.start.toFixed(2)} s: ${told(truth)}`,
    )
    for (const account of seen) console.log(`  seen at ${account.start.toFixed(2)} s: ${told(account)}`)
  } else console.log(`  npm run -s bench -- hard-strokes --replay ${seed}${hallFlags(values)}`)
}
console.log(
  `${values.camera}: ${totals.right} right, ${totals.askedRight} right but asked about, ` +
    `${totals.askedWrong} wrong but asked about, ${totals.silent} wrong in silence`,
)
process.exitCode = totals.silent > 0 ? 1 : 0
