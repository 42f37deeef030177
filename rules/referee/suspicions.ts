// What to offer the players after a stroke, where calling it could have been wrong.
import { distanceMm, type Colour } from '../balls'
import { firstHit } from '../frame/events'
import type { Frame } from '../frame/frame'
import { ballName } from '../games/fouls'
import { hasSpot } from '../games/values'
import type { StrokeObservation } from '../observations'
import type { Entry, Play } from '../script/entries'
import { pocketPoint } from '../table'
import type { Suspicion } from './model'
import type { SeenFoul } from './seen-fouls'

/** A ball this near a pocket's middle may be on its lip. */
const ON_THE_LIP_DIAMETERS = 1.5

type Idea = readonly [label: string, command: Entry]

export interface Grounds {
  /** The frame before the stroke. */
  readonly frame: Frame
  readonly stroke: StrokeObservation
  readonly play: Play
  readonly fouls: readonly SeenFoul[]
  readonly aimedAt: Colour | null
  /** The entry in which the referee took a free ball for the striker. */
  readonly freeBallEntry: number | null
}

function wrongColour({ frame, stroke, play, aimedAt }: Grounds, entry: number): Idea[] {
  const hit = firstHit(stroke.events)
  if (play.type !== 'stroke' || !frame.afterRed || frame.declared.nominated || !aimedAt) return []
  if (!hit.some(hasSpot) || hit.includes(aimedAt)) return []
  const named = { ...play, nominated: aimedAt }
  return [[`Foul: the shot was on ${ballName(aimedAt)}`, { type: 'correct', entry, with: named }]]
}

function fellByItself({ frame: { terms }, stroke: { events, before } }: Grounds): Idea[] {
  return events.flatMap((pot): Idea[] => {
    if (pot.type !== 'pot' || pot.ball === 'white' || !pot.pocket) return []
    const [{ ball, pocket }, mouth] = [pot, pocketPoint(terms.table, pot.pocket)]
    const wasHit = events.some((event) => event.type === 'contact' && event.balls.includes(ball))
    const reachMm = ON_THE_LIP_DIAMETERS * terms.table.ballDiameter
    const wasOnLip = before.some((lying) => lying.colour === ball && distanceMm(lying, mouth) <= reachMm)
    if (wasHit || !wasOnLip) return []
    return [[`Replay: ${ballName(ball)} dropped by itself`, { type: 'late-drop', ball, pocket, duringStroke: true }]]
  })
}

/** `entry` is the stroke's number. */
export function suspicionsAbout(entry: number, grounds: Grounds): Suspicion[] {
  const { fouls, freeBallEntry } = grounds
  const ideas: Idea[] = [
    ...fouls.map(({ words, reason, ball }): Idea => [`Foul: ${words}`, { type: 'protest', reason, ball }]),
    ...wrongColour(grounds, entry),
    ...fellByItself(grounds),
  ]
  if (freeBallEntry)
    ideas.push(['Foul: no free ball was taken', { type: 'correct', entry: freeBallEntry, remove: true }])
  return ideas.map(([label, command]) => ({ entry, label, command }))
}
