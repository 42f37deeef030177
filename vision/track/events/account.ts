import type { Colour } from '../../../rules/balls'
import type { Doubt } from '../../../rules/observations'
import { allContacts } from './contacts'
import { contactEvent, inOrder, type Motion, type TimedEvent } from './context'
import { bounceEvent, bounces } from './cushions'
import { contactDoubts, cushionDoubt, exitDoubts, missDoubts, orderDoubts, touchesInDoubt } from './doubts'
import { exitEvent, type Exit } from './exits'
import { faintTouch } from './faint-touch'
import { firstContact } from './first-contact'
import { wasHandled } from './handled'
import type { Path } from './path'
import { wasStopped } from './stopped'
import { unseenBall } from './unseen-ball'

export interface Account {
  readonly events: readonly TimedEvent[]
  readonly doubts: readonly Doubt[]
  /** The balls that a hand or a cue set off, stopped or turned. */
  readonly touched: readonly Colour[]
}

/** What happened in a stroke, and what the pictures leave open that a call could turn on. */
export function accountOf(motion: Motion, exits: readonly Exit[]): Account {
  const first = firstContact(motion)
  const contacts = first ? allContacts(motion, first) : []
  const inPlay = (path: Path): boolean =>
    path === motion.cueBall || contacts.some(({ striker, struck }) => striker === path || struck === path)
  const touches = motion.paths
    .filter((path) => inPlay(path) || !wasHandled(path, Infinity))
    .flatMap((path) => bounces(motion, path, contacts))
  const sure = touches.filter(({ unsure }) => !unsure).map(bounceEvent)
  const via = first?.viaRail
  if (via && !touches.some(({ path, t }) => path === motion.cueBall && Math.abs(t - via.t) < 2 * motion.frameS)) {
    sure.push({ t: via.t, type: 'cushion', ball: motion.cueBall.colour, cushion: via.rail.name })
  }
  const exitEvents = exits.map((exit) => exitEvent(exit, exit.fates[0]))
  const unseen = unseenBall(motion, first?.t ?? Infinity) ?? faintTouch(motion, first)
  const plain = [
    ...(unseen?.contact ? [unseen.contact] : []),
    ...contacts.map(({ t, striker, struck }) => contactEvent(t, striker.colour, struck.colour)),
    ...sure,
    ...exitEvents.flat(),
  ]
  const grazes = first ? touchesInDoubt(first, touches, plain) : []
  const events = inOrder([...plain, ...grazes.map(bounceEvent)])
  const doubts = [
    ...(unseen?.doubt ? [unseen.doubt(events.filter((event) => event !== unseen.contact))] : []),
    ...(first ? [...contactDoubts(first, events), ...orderDoubts(motion, first, events)] : []),
    ...missDoubts(motion, events, first),
    ...grazes.map(({ path }) => cushionDoubt(path, events, inOrder(plain))),
    ...exits.flatMap((exit, i) =>
      exitDoubts(
        exit,
        events.filter((event) => !exitEvents[i].includes(event)),
      ),
    ),
  ]
  const stopsAt = motion.cueBall.samples[motion.cueBall.samples.length - 1].t
  const inSight = (path: Path): boolean => !exits.some((exit) => exit.path === path)
  // An arm that passes over a ball can drag its reading along, so it must be seen where it ended, or seen to be gone.
  const isPresumed = (path: Path): boolean => exits.some((exit) => exit.path === path && exit.fates[0] === 'on-table')
  const touched = motion.paths
    .filter((path) =>
      inPlay(path) ? inSight(path) && wasStopped(motion, path) : !isPresumed(path) && wasHandled(path, stopsAt),
    )
    .map(({ colour }) => colour)
  return { events, doubts, touched }
}
