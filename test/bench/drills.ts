// Every built-in drill through pixels, each from a low mount of its own: wrong results, questions, and the error of each piece of feedback.
// node scripts/run.js test/bench/drills.ts [--attempts 1] [--seed 1] [--skill SKILL] [--every 1] [--first 0] [--overhead]
import { parseArgs } from 'node:util'
import { distanceMm } from '../../rules/balls'
import { goalOf } from '../../rules/practice/drills/drill'
import { LIBRARY } from '../../rules/practice/drills/library/library'
import { pointOf } from '../../rules/practice/drills/place'
import { angleBetween, pottingLine } from '../../rules/geometry/potting'
import { standardTable } from '../../rules/table'
import { findBall } from '../../rules/games/values'
import { bedOf } from '../../vision/virtual/bed'
import { simulate, trackState } from '../../vision/virtual/physics/simulate'
import { filmDrill } from '../electron/features/practice/drills/filmed'
import { describeHall, roughHall } from '../vision/virtual/halls'
import { report } from './report'

const { values } = parseArgs({
  options: {
    attempts: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    skill: { type: 'string' },
    every: { type: 'string', default: '1' },
    first: { type: 'string', default: '0' },
    overhead: { type: 'boolean' },
  },
})
const table = standardTable()
/** By now the object ball has stopped sliding. */
const SETTLED_S = 0.15

/** Degrees to the left of the pocket's line, as the physics has it and as the feedback says. */
function angleError({ attempt: { pot, cut, error }, truth, struck }) {
  const { tracks, events } = simulate(bedOf(table), truth.before, struck)
  const { t } = events.find(({ type }) => type === 'contact')
  const object = tracks.find(({ colour, motions }) => colour !== 'white' && motions[1]?.t === t)
  const next = events.find((event) => event.t > t && (event.balls ?? [event.ball]).includes(object.colour))
  const { vx, vy } = trackState(object, Math.min(t + SETTLED_S, (next?.t ?? Infinity) - 1e-6), table.ballDiameter / 2)
  const due =
    (angleBetween(Math.atan2(vy, vx), pottingLine(table, object.motions[0].start, pot.pocket).line) * 180) / Math.PI
  const isLeft = error.kind === 'left' || error.kind === (cut.side === 'left' ? 'thin' : 'thick')
  return Math.abs(due - (isLeft ? 1 : -1) * error.degrees)
}

function positionError({ attempt, truth, task }) {
  const { at, ball = 'white' } = goalOf(task.goals, 'zone')
  return Math.abs(attempt.position.mm - distanceMm(findBall(truth.after, ball), pointOf(table, at)))
}

const all = []
let unscored = 0
const drills = LIBRARY.filter(({ skill }) => skill === (values.skill ?? skill))
for (const [index, drill] of drills.entries()) {
  if (index % Number(values.every) !== Number(values.first)) continue
  const seed = Number(values.seed) + index
  const hall = roughHall(seed, { low: !values.overhead, faults: [] })
  const played = await filmDrill(drill, Number(values.attempts), seed, hall).catch((error) => {
    console.log(`${error.message}: ${describeHall(hall)}`)
    unscored++
    return []
  })
  for (const { attempt, due, asked, truth, struck } of played) {
    if (attempt.points === due.points && !asked) continue
    console.log(`${drill.id}${asked ? ' (asked)' : ''}: "${attempt.reason}", truly "${due.reason}"`)
    console.log(`  ${describeHall(hall)} ${JSON.stringify({ seed, balls: truth.before, stroke: struck })}`)
  }
  all.push(...played)
}

function spread(name, unit, errors) {
  const sorted = errors.toSorted((a, b) => a - b)
  report(`${name}, median of ${sorted.length}`, sorted[sorted.length >> 1] ?? NaN, unit)
  report(`${name}, worst`, sorted.at(-1) ?? NaN, unit)
}

const having = (field) => all.filter(({ attempt }) => attempt[field] !== undefined)
report('Attempts', all.length, '')
report('Successes', all.filter(({ due }) => due.success).length, '')
report('Wrong results', all.filter(({ attempt, due, asked }) => !asked && attempt.points !== due.points).length, '', {
  atMost: 0,
})
report('Drills that could not be played', unscored, '', { atMost: 0 })
report('Questions', all.filter(({ asked }) => asked).length, '')
spread(
  'Speed error',
  'mm/s',
  having('speedMmS').map(({ attempt, struck }) => Math.abs(attempt.speedMmS - struck.speed)),
)
spread('Angle error', 'deg', having('error').map(angleError))
spread('Position error', 'mm', having('position').map(positionError))
