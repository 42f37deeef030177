// Joins the runs of all the balls into one account of a stroke, and the accounts that nearly tie with it.
import type { Colour, TablePoint } from '../../rules/balls'
import { firstHit } from '../../rules/observations'
import { least } from '../statistics'
import { causesOf, type Fit } from './causes'
import { merged, type TimedEvent, type Told } from './events'
import { fitRun } from './fit-run'
import { firstHitOf, type Cause, type Evidence, type Hypothesis } from './hypothesis'
import { railsImplied, type Implied } from './implied-cushions'
import type { Journey, Leg } from './journey'
import { screenedHits } from './screened'
import { SetOffs } from './set-offs'
import { otherCushionOrders, otherOrders } from './split-hit'
import { likeliestStart } from './start'
import { hitUnseen, unshownPots } from './unshown-pots'

export interface Account {
  readonly events: readonly TimedEvent[]
  /** Against the best account's. */
  readonly logOdds: number
  /** The run in which it differs from the best, if it is one of that run's hypotheses. */
  readonly run?: Leg
}

export interface Explanation {
  readonly start: number
  /** The best first. */
  readonly accounts: readonly Account[]
  /** Balls that may have gone but most likely lie hidden, and where. */
  readonly hidden: ReadonlyMap<Journey, TablePoint>
  /** Where balls lie behind somebody that may have been hit there. */
  readonly screened: readonly TablePoint[]
  readonly touched: readonly Colour[]
}

/** One hypothesis of each run, and the cushions that they imply. */
interface Reading {
  readonly told: readonly Told[]
  readonly rails: readonly Implied[]
}

/** Less likely accounts add too little to any doubt to be worth telling. */
const LEAST_ODDS = -7
const UNSHOWN_POT_ODDS = -1

export function explain(measured: Omit<Evidence, 'causes' | 'setOffs'>): Explanation {
  const blows = new Map<Leg, Cause>()
  const { journeys, striker, camera, timingS } = measured
  const setOffs = new SetOffs(journeys, striker, camera.table, timingS)
  const evidence = { ...measured, setOffs, causes: blows }
  const fits = fitInOrder(evidence, blows)
  const screened = screenedHits(evidence)
  const { inferred, possible, ignored, baseless, touched } = causesOf(evidence, fits, screened)
  const best = fits.map(({ hypotheses }) => hypotheses[0])
  const toldBy = (chosen: readonly Hypothesis[]): Told[] =>
    fits.flatMap(({ ball, run }, i) =>
      ignored.has(run) ? [] : chosen[i].incidents.map((incident) => ({ ball, incident })),
    )
  const readingOf = (chosen: readonly Hypothesis[]): Reading => {
    const told = toldBy(chosen)
    return { told, rails: railsImplied(evidence, told) }
  }
  /** `flipped` is taken the less likely way. */
  const eventsOf = ({ told, rails }: Reading, more: readonly TimedEvent[], flipped?: Implied): TimedEvent[] => {
    const implied = rails.filter((rail) => rail.logOdds > 0 !== (rail === flipped)).map(({ event }) => event)
    return merged(told, striker, [...inferred, ...implied], more)
  }
  const fitted = readingOf(best)
  const events = eventsOf(fitted, [])
  const hit = hitUnseen(evidence, fitted.told)
  const pots = unshownPots(evidence, hit)
  const rivals = fits.flatMap(({ hypotheses, run }, i) =>
    hypotheses
      .slice(1)
      .filter(({ score }) => score > best[i].score + LEAST_ODDS)
      .map((other) => ({ run, reading: readingOf(best.with(i, other)), logOdds: other.score - best[i].score })),
  )
  /** The accounts that differ from the fit in one run or one pot, with some events added to them all. */
  const variantsWith = (...more: TimedEvent[]): Account[] => [
    ...fitted.rails.map((rail) => ({
      run: rail.run,
      events: eventsOf(fitted, more, rail),
      logOdds: -Math.abs(rail.logOdds),
    })),
    ...rivals.flatMap(({ run, reading, logOdds }) => [
      { run, events: eventsOf(reading, more), logOdds },
      // A rebound that the fit doubts may be implied instead, and be in doubt that way too.
      ...reading.rails
        .filter((rail) => rail.run === run && logOdds - Math.abs(rail.logOdds) > LEAST_ODDS)
        .map((rail) => ({ run, events: eventsOf(reading, more, rail), logOdds: logOdds - Math.abs(rail.logOdds) })),
    ]),
    ...pots.map((event) => ({ events: eventsOf(fitted, [...more, event]), logOdds: UNSHOWN_POT_ODDS })),
  ]
  const otherHits = possible.map(({ event, logOdds }) => ({ events: eventsOf(fitted, [event]), logOdds }))
  // A hit that no fit shows may be the likeliest, and what else is in doubt must not be lost with the fit.
  const likeliest = least(possible, ({ logOdds }) => -logOdds)
  const besideHit =
    likeliest && likeliest.logOdds > 0
      ? variantsWith(likeliest.event)
          .filter(({ run }) => run !== striker.runs[0] || run.isLost)
          .map((account) => ({ ...account, logOdds: account.logOdds + likeliest.logOdds }))
      : []

  const hidden = new Map<Journey, TablePoint>()
  for (const ball of hit.keys()) if (ball.ending === 'held') hidden.set(ball, ball.after)
  for (const ball of journeys) if (ball.runs.some((run) => setOffs.unsent.has(run))) hidden.set(ball, ball.after)
  for (const { ball, run, hypotheses } of fits.filter((fit) => fit.run.isLost)) {
    const [{ incidents, estimate }] = hypotheses
    if (baseless.has(run) && run.from) hidden.set(ball, run.from)
    else if (incidents.every(({ type }) => type !== 'pot' && type !== 'off-table')) hidden.set(ball, estimate.place)
  }
  const accounts = [
    { events, logOdds: 0 },
    ...otherHits,
    ...variantsWith(),
    ...besideHit,
    ...otherOrders(best[0], events, camera.table.ballDiameter),
    ...otherCushionOrders(events),
  ]
  accounts.sort((a, b) => b.logOdds - a.logOdds)
  // A cue ball that was struck out of sight may be fitted best with no hit, as if it had left long before.
  const [hitFirst] = firstHit(accounts[0].events)
  const { start } = fits[0].hypotheses.find((one) => firstHitOf(one) === hitFirst) ?? best[0]
  const struckAt = likeliestStart(evidence, accounts[0].events, start)
  return { start: struckAt, accounts, hidden, screened: screened.map(({ ball }) => ball.after), touched }
}

/** The striker's run comes first and the rest as they began, so that each is fitted knowing the blow that sent it. */
function fitInOrder(evidence: Evidence, blows: Map<Leg, Cause>): Fit[] {
  const order = (run: Leg): number => (run === evidence.striker.runs[0] ? -Infinity : run.launch.t)
  const runs = evidence.journeys.flatMap((ball) => ball.runs.map((run) => ({ ball, run })))
  return runs
    .filter(({ run }) => !evidence.setOffs.unsent.has(run))
    .sort((a, b) => order(a.run) - order(b.run))
    .map(({ ball, run }) => {
      const hypotheses = fitRun(evidence, ball, run)
      for (const blow of hypotheses[0].incidents)
        if (blow.type === 'contact' && blow.launched && !blows.has(blow.launched))
          blows.set(blow.launched, { by: ball, blow })
      return { ball, run, hypotheses }
    })
}
