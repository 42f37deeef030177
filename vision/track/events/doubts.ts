import type { Doubt } from '../../../rules/observations'
import { least } from '../../statistics'
import { gapToRail, RAILS } from '../edges'
import { contactEvent, inOrder, type Contact, type Motion, type TimedEvent } from './context'
import type { Bounce } from './cushions'
import { exitEvent, type Exit, type Fate } from './exits'
import type { FirstContact } from './first-contact'
import { HANDLED, wasHandled } from './handled'
import type { Path } from './path'

/** Events this far apart are not simultaneous under the rules. */
const APART_S = 0.003

export function contactDoubts({ t, struck, rival }: FirstContact, events: readonly TimedEvent[]): Doubt[] {
  if (!rival) return []
  const isEither = (event: TimedEvent): boolean =>
    event.type === 'contact' &&
    event.balls[0] === 'white' &&
    [struck.colour, rival.colour].includes(event.balls[1]) &&
    event.t < t + 0.05
  const rest = events.filter((event) => !isEither(event))
  const account = (a: Path, b: Path, gapS: number): TimedEvent[] =>
    inOrder([contactEvent(t, 'white', a.colour), contactEvent(t + gapS, 'white', b.colour), ...rest])
  const together = events.filter(isEither).at(1)
  const alternatives = [
    { label: `The ${struck.colour} first`, events: account(struck, rival, APART_S) },
    { label: 'Both together', events: account(struck, rival, 0) },
    { label: `The ${rival.colour} first`, events: account(rival, struck, APART_S) },
  ]
  if (together && together.t - t <= 0.002) alternatives.unshift(...alternatives.splice(1, 1))
  alternatives[0].events = [...events]
  return [
    { kind: 'first-contact', question: `Was the ${struck.colour} or the ${rival.colour} hit first?`, alternatives },
  ]
}

/** A ball went on its way with no hand near it, before any contact that was seen. */
export function missDoubts(motion: Motion, events: readonly TimedEvent[], first?: Contact): Doubt[] {
  const { paths, cueBall, frameS } = motion
  const launches = paths
    .filter((path) => path !== cueBall && path.colour !== first?.struck.colour && !wasHandled(path, Infinity))
    .flatMap((path) => path.launches.slice(0, 1))
    .filter(({ latest }) => !first || latest < first.t - 2 * frameS)
  const launch = least(
    launches.filter(({ travelMm, path }) => travelMm > HANDLED.px * path.pixelMm || path.isPotted),
    ({ t }) => t,
  )
  if (!launch) return []
  const { colour } = launch.path
  const hit = inOrder([contactEvent(launch.t, cueBall.colour, colour), ...events])
  const alternatives = [
    { label: first ? `It hit the ${first.struck.colour} first` : 'It hit nothing', events },
    { label: `It hit the ${colour}`, events: hit },
  ]
  return [{ kind: 'first-contact', question: `Did the cue ball hit the ${colour}?`, alternatives }]
}

/** A touch with no rebound matters only when nothing else shows that the stroke reached a cushion. */
export function touchesInDoubt(
  first: FirstContact,
  touches: readonly Bounce[],
  events: readonly TimedEvent[],
): Bounce[] {
  if (events.some(({ type }) => type === 'pot' || type === 'off-table')) return []
  const inPlay = ({ path, t }: Bounce): boolean =>
    t >= first.t && (path.colour === 'white' || path.colour === first.struck.colour)
  const sure = touches.filter(({ unsure }) => !unsure)
  if (sure.some(inPlay)) return []
  return touches.filter((touch) => touch.unsure && (sure.length === 0 || inPlay(touch)))
}

/** One game wants a cushion after the contact, and the two can come too close together to put in order. */
export function orderDoubts(motion: Motion, first: FirstContact, events: readonly TimedEvent[]): Doubt[] {
  const { arrival, struck, t } = first
  const isNearARail = RAILS.some(
    (rail) => gapToRail(motion.table, rail, arrival.position) < motion.pixelMm(arrival.position, rail.outward),
  )
  const counts = (event: TimedEvent): boolean =>
    event.type === 'cushion' ? ['white', struck.colour].includes(event.ball) : event.type !== 'contact'
  const [bounce, ...others] = events.filter((event) => event.t > t - motion.frameS && counts(event))
  const isClose = bounce?.type === 'cushion' && bounce.ball === 'white' && bounce.t < t + motion.frameS
  if (!isNearARail || !isClose || others.length > 0) return []
  const ballFirst = bounce.t >= t
  const moved = { ...bounce, t: t + (ballFirst ? -APART_S : APART_S) }
  const labels = [`The ${struck.colour} first`, 'The cushion first']
  const alternatives = [
    { label: labels[ballFirst ? 0 : 1], events },
    { label: labels[ballFirst ? 1 : 0], events: inOrder(events.map((event) => (event === bounce ? moved : event))) },
  ]
  return [
    { kind: 'cushion', question: `Did the cue ball meet the ${struck.colour} or the cushion first?`, alternatives },
  ]
}

/** A cushion takes most of a slow ball's pace, so more balls die this close after touching it than before. */
export function cushionDoubt({ colour }: Path, touched: readonly TimedEvent[], short: readonly TimedEvent[]): Doubt {
  const alternatives = [
    { label: 'It touched', events: touched },
    { label: 'It stopped short', events: short },
  ]
  return { kind: 'cushion', question: `Did the ${colour} reach the cushion?`, alternatives }
}

export function exitDoubts(exit: Exit, others: readonly TimedEvent[]): Doubt[] {
  if (exit.fates.length < 2) return []
  const label = (fate: Fate): string =>
    fate === 'on-table' ? 'Still on the table' : fate === 'off-table' ? 'Off the table' : 'Potted'
  const alternatives = exit.fates.map((fate) => ({
    label: label(fate),
    events: inOrder([...others, ...exitEvent(exit, fate)]),
  }))
  return [{ kind: 'pot', question: `Where did the ${exit.path.colour} go?`, alternatives }]
}
