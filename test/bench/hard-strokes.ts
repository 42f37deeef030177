// Single strokes that are meant to be hard, through pixels. Prints each that is wrong or asked about.
// npm run bench -- hard-strokes [--strokes 180] [--seed 1] [--camera NAME] [--faults A,B|none] [--also A,B]
//   [--replay SEED]
// --dying plays only balls that stop in the jaws, or only just drop.
// --split plays only split hits, of a red and a colour.
// --screened and --from-behind deal their own low cameras, with a bystander or the player in the way.
// --replay repeats a finding exactly. hall-flags.ts names the cameras and faults.
import { parseArgs } from 'node:util'
import { Random } from '../../vision/virtual/random'
import { told } from '../vision/virtual/audit'
import { describeHall } from '../vision/virtual/halls'
import { callFacts, filmStroke, screenedStroke, strokeFromBehind } from '../vision/virtual/one-stroke'
import { HALL_FLAGS, hallFlags, hallFor } from './hall-flags'
import { dyingStroke, hardStroke, splitStroke } from './hard-layouts'

const { values } = parseArgs({
  options: {
    ...HALL_FLAGS,
    strokes: { type: 'string', default: '180' },
    seed: { type: 'string', default: '1' },
    replay: { type: 'string' },
    dying: { type: 'boolean', default: false },
    split: { type: 'boolean', default: false },
    screened: { type: 'boolean', default: false },
    'from-behind': { type: 'boolean', default: false },
  },
})

const DEALS = { screened: screenedStroke, 'from-behind': strokeFromBehind }
const deal = Object.keys(DEALS).find((name) => values[name])

const LAYS = { dying: dyingStroke, split: splitStroke }
const only = Object.keys(LAYS).find((name) => values[name])
const lay = LAYS[only] ?? hardStroke
const inHall = (seed, hall) => ({ ...lay(new Random(seed), seed, hall.physics), hall })
const flags = deal ? ` --${deal}` : `${only ? ` --${only}` : ''}${hallFlags(values)}`

const [first, strokes] = values.replay ? [Number(values.replay), 1] : [Number(values.seed), Number(values.strokes)]
const totals = { right: 0, askedRight: 0, askedWrong: 0, silent: 0 }
for (let seed = first; seed < first + strokes; seed++) {
  const dealt = deal ? DEALS[deal](seed) : inHall(seed, hallFor(seed, values))
  const { kind, balls, stroke, hall } = dealt
  const { seen, truth } = filmStroke(dealt)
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
  } else console.log(`  npm run -s bench -- hard-strokes --replay ${seed}${flags}`)
}
console.log(
  `${deal ?? values.camera}: ${totals.right} right, ${totals.askedRight} right but asked about, ` +
    `${totals.askedWrong} wrong but asked about, ${totals.silent} wrong in silence`,
)
process.exitCode = totals.silent > 0 ? 1 : 0
