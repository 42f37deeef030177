import { distanceMm } from '../../../rules/balls'
import { least } from '../../statistics'
import { along, distanceToSegment, heading, inner, minus, size, timeToReach } from '../../plane'
import { PACK_S, setOffBy, type Blow } from './blow'
import { MIN_KNOCK_MM_S, samePair, type Contact, type Motion } from './context'
import type { FirstContact } from './first-contact'
import { CERTAIN_TRAVEL_PX } from './hits'
import { positionOn, type Launch, type Path } from './path'
import { rowBehind } from './row'

/** Any contact that is only inferred is put at least this long after the first, so as not to look simultaneous. */
const AFTER_FIRST_S = 0.003
/** Two readings of one pair's contact fall within this time of each other. */
const SAME_CONTACT_S = 0.07
const SLACK_PX = 2

/** Every contact from the first on: those that it sets off at once, each later launch, and rolling balls that meet. */
export function allContacts(motion: Motion, first: FirstContact): Contact[] {
  const contacts: Contact[] = [first, ...setOffBy(motion, first)]
  const add = (contact: Contact | undefined): void => {
    if (!contact || contacts.some((known) => repeats(known, contact))) return
    contacts.push({ ...contact, t: Math.max(contact.t, first.t + AFTER_FIRST_S) })
  }
  const launches = motion.paths
    .flatMap((path) => path.launches)
    .filter((launch) => launch !== motion.cueBall.launches[0])
  for (const launch of launches.sort((a, b) => a.t - b.t)) {
    const explains = ({ striker, struck, t }: Contact): boolean =>
      (struck === launch.path || striker === launch.path) &&
      t > launch.earliest - motion.frameS &&
      t < launch.latest + motion.frameS
    if (launch.latest <= first.t || contacts.some(explains)) continue
    const blow = blowBehind(motion, launch)
    const isNew = blow && blow.t > first.t + AFTER_FIRST_S && !contacts.some((known) => stirred(known, blow))
    const followers = isNew ? [blow, ...setOffBy(motion, blow)] : []
    if (followers.some(explains)) contacts.push(...followers)
    else add(throughRow(motion, first, launch) ?? causeOf(motion, launch))
  }
  const movers = motion.paths.filter((path) => path.samples.length > 2)
  movers.forEach((a, i) =>
    movers.slice(i + 1).forEach((b) =>
      meetings(motion, a, b)
        .filter(({ t }) => t > first.t)
        .forEach(add),
    ),
  )
  return contacts
}

function repeats(a: Contact, b: Contact): boolean {
  return samePair(a, b) && Math.abs(a.t - b.t) < SAME_CONTACT_S
}

/** A ball that an earlier blow has just reached is not at rest, though no picture shows it moving yet. */
function stirred({ striker, struck, t }: Contact, blow: Blow): boolean {
  return (striker === blow.struck || struck === blow.struck) && Math.abs(blow.t - t) < PACK_S
}

/** The first resting ball that a rolling one runs into, in the time in which a launch may have begun. */
function blowBehind({ table, paths, frameS }: Motion, launch: Launch): Blow | undefined {
  const since = Math.max(launch.earliest, launch.latest - 3 * frameS)
  const blows = paths.flatMap((striker) => {
    const leg = striker.restAt(since) ? undefined : striker.legInto(striker.indexAt(since))
    if (!leg || leg.spanMm < CERTAIN_TRAVEL_PX * striker.pixelMm) return []
    return paths.flatMap((struck) => {
      const place = struck.restAt(since)
      const t = place ? leg.t + timeToReach(minus(leg.position, place), leg.velocity, table.ballDiameter) : Infinity
      if (!place || !(t > leg.t && t < launch.latest)) return []
      const position = positionOn(leg, t)
      return { t, striker, struck, normal: heading(minus(place, position)), arrival: { ...leg, t, position } }
    })
  })
  return least(blows, ({ t }) => t)
}

/** The gaps in a row are too fine to measure, so working the blow out can fail to reach the ball that it sent off. */
function throughRow(motion: Motion, first: Contact, { path, earliest, latest, velocity }: Launch): Contact | undefined {
  const striker = rowBehind(motion, first.struck, first.normal).get(path)
  const isThen = earliest < first.t + motion.frameS && latest > first.t
  return striker && isThen ? { t: first.t, striker, struck: path, normal: heading(velocity) } : undefined
}

/** The ball that came nearest to where one must have stood to send this one off. */
function causeOf({ table, paths, frameS, pixelMm }: Motion, launch: Launch): Contact | undefined {
  const normal = heading(launch.velocity)
  const ghost = along(launch.origin, normal, -table.ballDiameter)
  // A short move says little about its direction, so then any touch on the ball will do.
  const aimed = Math.min(1, launch.travelMm / (10 * launch.path.pixelMm))
  const miss = (path: Path): number => {
    const last = Math.min(path.samples.length - 1, path.indexAt(launch.latest))
    if (path === launch.path || last < 0) return Infinity
    const first = Math.max(0, path.indexAt(launch.earliest))
    if (path.samples[last].t < launch.earliest - 3 * frameS) return Infinity
    let nearest = Infinity
    for (let i = first; i <= last; i++) {
      const next = path.samples[i + 1] ?? path.samples[i]
      for (const end of [next, positionOn(path.legInto(i), Math.min(next.t, launch.latest))]) {
        const touch = Math.max(0, distanceToSegment(launch.origin, path.samples[i], end) - table.ballDiameter)
        nearest = Math.min(nearest, touch + 0.5 * aimed * distanceToSegment(ghost, path.samples[i], end))
      }
    }
    return nearest
  }
  const striker = least(
    paths.filter((path) => path.samples.length > 1),
    miss,
  )
  // A ball that hardly moves may only have been misread, so something must have come right up to it.
  const { origin, travelMm, path } = launch
  const isFaint = travelMm < CERTAIN_TRAVEL_PX * path.pixelMm && !path.isPotted
  const withinMm = isFaint ? SLACK_PX * pixelMm(origin) : table.ballDiameter
  return striker && miss(striker) < withinMm ? { t: launch.t, striker, struck: path, normal } : undefined
}

/** Two rolling balls met if they were on course to touch, and then pushed each other apart. */
function meetings({ table, pixelMm, frameS }: Motion, a: Path, b: Path): Contact[] {
  const moments = [...new Set([...a.samples, ...b.samples].filter(({ resting }) => !resting).map(({ t }) => t))].sort(
    (p, q) => p - q,
  )
  const offsets = moments.map((t) => minus(a.at(t), b.at(t)))
  const contacts: Contact[] = []
  for (let k = 1; k < moments.length - 1; k++) {
    const gap = size(offsets[k])
    if (gap > size(offsets[k - 1]) || gap >= size(offsets[k + 1])) continue
    if (gap > table.ballDiameter + 4 * a.pixelMm + distanceMm(offsets[k - 1], offsets[k])) continue
    const slackMm = SLACK_PX * pixelMm(a.at(moments[k]))
    const [inA, inB] = [a, b].map((path) => path.legInto(path.indexAt(moments[k - 1])))
    const [outA, outB] = [a, b].map((path) => path.legOutOf(path.indexAt(moments[k + 1] - 1e-4) + 1))
    const offset = minus(positionOn(inA, moments[k - 1]), positionOn(inB, moments[k - 1]))
    const closing = minus(inA.velocity, inB.velocity)
    const exact = timeToReach(offset, closing, table.ballDiameter)
    const after = exact < Infinity ? exact : timeToReach(offset, closing, table.ballDiameter + slackMm)
    const t = moments[k - 1] + Math.max(0, after)
    if (t > moments[k + 1] + frameS) continue
    const normal = heading(along(offset, closing, after))
    const pushes = [
      inner(minus(outA.velocity, inA.velocity), normal),
      -inner(minus(outB.velocity, inB.velocity), normal),
    ]
    if (Math.min(...pushes) > MIN_KNOCK_MM_S / 3 && pushes[0] + pushes[1] > 2 * MIN_KNOCK_MM_S)
      contacts.push({ t, striker: b, struck: a, normal })
  }
  return contacts
}
