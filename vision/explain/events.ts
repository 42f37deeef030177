// From what each ball's fit tells to one list of events.
import { SIMULTANEOUS_S, type StrokeEvent } from '../../rules/observations'
import type { Incident } from './hypothesis'
import type { Journey } from './journey'

export type TimedEvent = StrokeEvent & { readonly t: number }

export interface Told {
  readonly ball: Journey
  readonly incident: Incident
}

/** Each ball's account has its own time for one contact. */
export const SAME_CONTACT_S = 0.09
/** Far enough apart that the rules do not take two contacts to be simultaneous. */
export const APART_S = 1.5 * SIMULTANEOUS_S
/** What a ball does in this long after it is hit falls between two pictures. */
export const UNSHOWN_S = 0.05

export function contact(t: number, by: Journey, ball: Journey): TimedEvent {
  return { t, type: 'contact', balls: [by.colour, ball.colour] }
}

/** The first blow that another ball's fit gives this one. */
export function blowOn(ball: Journey, told: readonly Told[]): Told | undefined {
  return told.find(({ incident }) => incident.type === 'contact' && incident.other === ball)
}

/** In order of time, with a contact that both balls tell of given once. The striker's own account alone says what it hit first. */
export function merged(
  told: readonly Told[],
  striker: Journey,
  inferred: readonly TimedEvent[],
  more: readonly TimedEvent[],
): TimedEvent[] {
  const hitAt =
    told.find(({ ball, incident }) => ball === striker && incident.type === 'contact')?.incident.t ?? Infinity
  const events = told.flatMap(({ ball, incident }, index): TimedEvent[] => {
    const { t } = incident
    if (incident.type === 'swerve') return []
    if (incident.type !== 'contact') return [{ ...incident, ball: ball.colour }]
    const isTwin = ({ ball: teller, incident: other }: Told): boolean =>
      other.type === 'contact' &&
      teller === incident.other &&
      other.other === ball &&
      Math.abs(other.t - t) < SAME_CONTACT_S
    return told.slice(0, index).some(isTwin) || (incident.other === striker && t <= hitAt)
      ? []
      : [contact(t, ball, incident.other)]
  })
  const isOwn = (event: TimedEvent): boolean =>
    (event.type === 'contact' ? event.balls[0] : event.ball) === striker.colour
  const afterHit = (event: TimedEvent): TimedEvent =>
    isOwn(event) || hitAt === Infinity || event.t > hitAt || event.t < hitAt - 2 * SAME_CONTACT_S
      ? event
      : { ...event, t: hitAt + APART_S }
  const ordered = [...[...events, ...inferred].map(afterHit), ...more].sort((a, b) => a.t - b.t)
  // Equal times would say that two things happened together.
  for (let i = 1; i < ordered.length; i++)
    ordered[i] = { ...ordered[i], t: Math.max(ordered[i].t, ordered[i - 1].t + APART_S) }
  return ordered
}
