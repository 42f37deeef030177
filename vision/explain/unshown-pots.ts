// Pots that no picture shows, of balls that were never lost: one that is held hidden, is back on a spot, or may be in a net.
import { distanceMm } from '../../rules/balls'
import { isOnSpot, pocketPoint, POCKETS, type Pocket } from '../../rules/table'
import { ROLLING_MM_S2 } from '../kalman'
import { dot, heading, minus } from '../plane'
import { isAtHole, isInJaws, isInLineWithNet, nearestPocket } from '../pockets'
import { least, median } from '../statistics'
import { blowOn, UNSHOWN_S, type TimedEvent, type Told } from './events'
import type { Evidence } from './hypothesis'
import type { Journey } from './journey'

/** When a ball was hit, and the pocket that it would have gone to. */
interface Hit {
  readonly t: number
  readonly pocket: Pocket
}

/** In its last pictures, a ball on the lip has better log odds than these, and one in a net seldom does. */
const FAINT = { odds: 3, pictures: 5 }
/** A harder blow sends a ball well clear of whatever seems to hide it. */
const SENT_CLEAR_MM_S = 400
/** Two balls that touch are never misread as this near. */
const OVERLAPPING_DIAMETERS = 0.8

/**
 * The balls that were not seen to leave, though a blow should have sent them on, or could have potted them. Each has been
 * hidden ever since, or is a colour that may have been spotted again.
 */
export function hitUnseen(
  { camera: { table }, journeys, setOffs, striker }: Evidence,
  told: readonly Told[],
): Map<Journey, Hit> {
  const mayBeSpotted = (ball: Journey): boolean =>
    ball.colour !== 'red' && isOnSpot(table, ball.after) && blowOn(ball, told)?.ball === striker
  const unmoved = journeys.filter((ball) => ball.runs.length === 0 && (ball.ending === 'held' || mayBeSpotted(ball)))
  const samples = unmoved.length > 0 ? journeys.flatMap(({ runs }) => runs.flatMap((run) => run.samples)) : []
  const hitOf = (ball: Journey): Hit | undefined => {
    const { after, colour } = ball
    const blow = blowOn(ball, told)?.incident
    if (isInJaws(table, after)) {
      // With nothing seen to leave, a fit can take the blow for one on a jaw.
      const reached = blow ?? samples.find((sample) => distanceMm(sample, after) < table.ballDiameter)
      return reached && { t: reached.t, pocket: nearestPocket(table, after) }
    }
    const mayPassOn = (other: Journey): boolean => other !== ball && (colour === 'red' || other.runs.length > 0)
    if (blow?.type !== 'contact' || setOffs.packOf(ball).some(mayPassOn)) return undefined
    // One that came to light elsewhere is most likely this one.
    if (journeys.some((other) => !other.before && other.colour === colour)) return undefined
    const pocket = least(POCKETS, (name) => -dot(heading(minus(pocketPoint(table, name), after)), blow.normal))
    if (!pocket) return undefined
    const reachesMmS = Math.sqrt(2 * ROLLING_MM_S2 * distanceMm(pocketPoint(table, pocket), after))
    // With nothing seen to leave, a fit can take the blow for a graze. It was none if a ball has since rolled into its place.
    const isDisplaced = samples.some(
      (sample) => sample.t > blow.t && distanceMm(sample, after) < OVERLAPPING_DIAMETERS * table.ballDiameter,
    )
    const closingSpeed = isDisplaced ? blow.approachSpeed : blow.closingSpeed
    return closingSpeed < Math.min(SENT_CLEAR_MM_S, reachesMmS) ? undefined : { t: blow.t, pocket }
  }
  return new Map(
    unmoved.flatMap((ball) => {
      const hit = hitOf(ball)
      return hit ? [[ball, hit]] : []
    }),
  )
}

/** Pots that there may have been: of those balls, and of one that rolled in line with a net and is only faintly seen there. */
export function unshownPots({ camera, journeys }: Evidence, hit: ReadonlyMap<Journey, Hit>): TimedEvent[] {
  const pot = ({ colour }: Journey, { t, pocket }: Hit): TimedEvent => ({
    t: t + UNSHOWN_S,
    type: 'pot',
    ball: colour,
    pocket,
  })
  const faint = journeys.flatMap((ball) => {
    const { from, samples = [], stoppedAt } = ball.runs.at(-1) ?? {}
    const odds = samples.slice(-FAINT.pictures).map((sample) => sample.odds)
    const wasAtHole = [...(from ? [from] : []), ...samples].some((place) => isAtHole(camera, place))
    const isFaint = wasAtHole && median(odds) < FAINT.odds && isInLineWithNet(camera, ball.after)
    // Against a hole, the black is faint wherever it lies.
    return ball.ending !== 'lost' && ball.colour !== 'black' && stoppedAt !== undefined && isFaint
      ? pot(ball, { t: stoppedAt, pocket: nearestPocket(camera.table, ball.after) })
      : []
  })
  return [...[...hit].map(([ball, how]) => pot(ball, how)), ...faint]
}
