// The run is a row of rounds. Parts drop out during each, and all are back by its end, so that samples are alike.
import { setTimeout as sleep } from 'node:timers/promises'
import { Random } from '../../../vision/virtual/random'
import { until } from './app'
import { recordedStrokeCount } from './audit'
import { measure } from './measure'

const ROUND_S = 1800
const SPEED = 100
const DROP_CHANCE = 0.6
/** In real seconds. A round's play takes 18. */
const DROPS_AFTER_S = [0, 6]
const STAYS_OUT_S = [0, 5]
/** Each drop-out gives the projector a new window. It is spared at the end, so that one has the time to leak. */
const PROJECTOR_DROPS_UNTIL = 0.7

const consoleScores = () => [...document.querySelectorAll('.score')].map(({ value }) => value).join()

export async function playRounds({ app, parts, play, hours, seed }) {
  const random = new Random(seed)
  const rounds = Math.ceil((3600 * hours) / ROUND_S)
  const [samples, dropOuts] = [[], {}]
  const works = (part) => until(`the ${part.name} works`, part.isWorking)

  /** Every choice is made before the first wait, so that a seed always gives the same faults. */
  async function dropOut(part) {
    const [kind, fault] = random.pick(Object.entries(part.faults))
    const [afterS, outS] = [random.between(...DROPS_AFTER_S), random.between(...STAYS_OUT_S)]
    await sleep(1000 * afterS)
    await fault(() => sleep(1000 * outS))
    await works(part)
    const name = `${part.name} ${kind}`
    dropOuts[name] = (dropOuts[name] ?? 0) + 1
  }

  await Promise.all(parts.map(works))
  for (let round = 1; round <= rounds; round++) {
    const isSpared = ({ name }) => name === 'projector' && round > PROJECTOR_DROPS_UNTIL * rounds
    const failing = parts.filter((part) => !isSpared(part) && random.chance(DROP_CHANCE))
    await Promise.all([play.until(round * ROUND_S, SPEED), ...failing.map(dropOut)])
    const { view } = play
    await until('the console has the score', async () => (await app.inConsole(consoleScores)) === view.scores.join())
    for (const part of parts) {
      await works(part)
      if (part.shows) await until(`the score has reached the ${part.name}`, () => part.shows(view))
    }
    await recordedStrokeCount(app)
    samples.push(await measure(app))
    const dropped = failing.map(({ name }) => name).join(', ') || 'nothing'
    console.error(`${(play.tableS / 3600).toFixed(1)} h, ${play.strokes.length} strokes: ${dropped} dropped out`)
  }
  return { samples, dropOuts }
}
