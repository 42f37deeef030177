// Plays a frame through pixels, and checks each call against the one that the simulation's own events give.
import { playFrame } from '../../../electron/cli/demo-frame'
import { stateOf } from '../../../rules/log'
import { createReferee, observe } from '../../../rules/referee/referee'
import { Tracker } from '../../../vision/track/tracker'

/** A seen stroke is a true one if they start this close together. Strokes are never under 3 s apart. */
const SAME_STROKE_S = 1

function callOf({ log }) {
  const { scores, striker, on, foul, phase, inHand, spot } = stateOf(log)
  return JSON.stringify({
    scores,
    striker,
    on,
    foul: foul?.points,
    phase,
    inHand,
    spot: spot.map(({ colour }) => colour),
  })
}

function told({ start, events }) {
  const words = ({ t, type, balls, ball, cushion, pocket }) =>
    [(t - start).toFixed(3), type, ...(balls ?? [ball]), cushion ?? pocket ?? ''].join(' ').trim()
  return events.map(words).join(', ') || 'no events'
}

export function auditFrame(cv, table, game, seed) {
  const tracker = new Tracker(cv, table.rig)
  const steps = []
  // What it takes to play a stroke again by itself.
  const played = []
  const strike = table.strike.bind(table)
  table.strike = (stroke) => {
    played.push(JSON.stringify({ balls: table.truth().balls, stroke }))
    return strike(stroke)
  }
  let failure = null
  try {
    for (const step of playFrame(table, game, seed, () => tracker.push(table.nextFrame()))) steps.push(step)
  } catch (error) {
    failure = error
  }
  while (table.busy) table.skipFrame()

  const { observations } = table.truth()
  const strokes = observations.filter(({ type }) => type === 'stroke')
  const seen = steps.filter(({ observation }) => observation.type === 'stroke')
  const asked = ({ before, after }) => after.questions.length > before.questions.length
  const unmatched = new Set(seen)
  const wrong = []
  strokes.forEach((truth, index) => {
    const step = seen.find(({ observation }) => Math.abs(observation.start - truth.start) < SAME_STROKE_S)
    unmatched.delete(step)
    const where = `stroke ${index + 1} at ${truth.start.toFixed(2)} s`
    if (!step) return wrong.push(`${where} was not seen\n  truth: ${told(truth)}\n  played: ${played[index]}`)
    // Judged from the same state, so that one wrong call does not make all later ones wrong.
    const [due, given] = [callOf(observe(step.before, truth)), callOf(step.after)]
    if (due === given) return
    const lines = [`due:   ${due}`, `given: ${given}`, `truth: ${told(truth)}`, `seen:  ${told(step.observation)}`]
    wrong.push([`${where}${asked(step) ? ' (asked)' : ''}`, ...lines, `played: ${played[index]}`].join('\n  '))
  })
  for (const { observation } of unmatched) {
    wrong.push(`a phantom stroke at ${observation.start.toFixed(2)} s\n  seen: ${told(observation)}`)
  }

  let byTruth = createReferee({ game })
  const trueScores = observations.flatMap((observation) => {
    byTruth = observe(byTruth, observation)
    return observation.type === 'stroke' ? [stateOf(byTruth.log).scores] : []
  })
  const seenScores = seen.map(({ after }) => stateOf(after.log).scores)
  return {
    failure,
    wrong,
    questions: seen.filter(asked).length,
    trueScores,
    seenScores,
    truePhase: stateOf(byTruth.log).phase,
  }
}
