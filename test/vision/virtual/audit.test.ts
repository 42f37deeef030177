import { expect, test } from 'vitest'
import { mountedRig } from '../../../vision/virtual/rigs'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { auditFrame } from './audit'
import { replay } from './tape'
import { watchTruth } from './watch-truth'

/** Audits a frame as told by a tracker that knows the truth and retells each stroke, given with its number. */
function audit(retell, options = {}) {
  const table = new VirtualTable({ reds: 6, ...options })
  table.nextFrame = () => table.skipFrame()
  const fresh = watchTruth(table, () => {})
  let strokes = 0
  const push = () => fresh().flatMap((truth) => (truth.type === 'stroke' ? retell(truth, ++strokes) : truth))
  return { ...auditFrame(table, 'six-red', 1, push), truths: table.truth().observations }
}

const onFirst = (retell) => (truth, number) => (number === 1 ? retell(truth) : truth)
const gist = ({ findings }) => findings.map(({ kind, stroke, text }) => `${kind} ${stroke} ${text.split('\n')[0]}`)

test('the truth itself passes', () => {
  const result = audit((truth) => truth)
  expect(result).toMatchObject({ findings: [], questions: 0, failure: null, truePhase: 'over' })
  expect(result.seenScores).toEqual(result.trueScores)
})

test('a wrong call is silent unless it was asked about', () => {
  expect(gist(audit(onFirst((truth) => ({ ...truth, events: [] }))))).toEqual(['silent 1 called wrongly'])
  const doubted = audit(
    onFirst((truth) => {
      const alternatives = [
        { label: 'No', events: [] },
        { label: 'Yes', events: truth.events },
      ]
      return { ...truth, events: [], doubts: [{ kind: 'first-contact', question: 'Was a red hit?', alternatives }] }
    }),
  )
  expect(gist(doubted)).toEqual(['asked 1 called wrongly'])
  expect(doubted.questions).toBe(1)
})

test('missed and invented strokes are found', () => {
  expect(gist(audit(onFirst(() => [])))).toContain('silent 1 not seen')
  const twice = onFirst((truth) => [truth, { ...truth, start: truth.end, before: truth.after, events: [] }])
  expect(gist(audit(twice))).toContain('silent 1 a phantom stroke')
})

test('a prompt for a ball that is really there is found, and is no wrong call', () => {
  const layout = ({ end, after }, hidden) => ({
    type: 'layout',
    t: end,
    balls: after.filter(({ colour }) => colour !== hidden),
  })
  const result = audit(onFirst((truth) => [truth, layout(truth, 'blue'), layout(truth)]))
  expect(gist(result)).toEqual(['prompt 1 The table lacks the blue.'])
})

test('a tape replays one stroke as it was played, and draws no other', () => {
  const rig = mountedRig({ width: 160, height: 90, lens: [0, 0, 2900], up: Math.PI / 2, k1: 0 })
  const options = { rig, feathering: 0.5, physics: { rollingFriction: 0.013 } }
  const { tape, truths } = audit((truth) => truth, options)
  const table = new VirtualTable({ reds: 6, ...options })
  const times = Array.from(replay(table, JSON.parse(JSON.stringify(tape)), 20, 20), ({ t }) => t)
  const [before, stroke, next] = truths.filter(({ type }) => type === 'stroke').slice(18)
  expect(table.truth().observations).toEqual(truths.slice(0, truths.indexOf(next)))
  expect(times[0]).toBeGreaterThanOrEqual(before.end)
  expect(times[0]).toBeLessThan(stroke.start - 1)
  expect(times.at(-1)).toBeGreaterThan(stroke.end - 1 / 30)
  expect(times.at(-1)).toBeLessThan(next.start)
})
