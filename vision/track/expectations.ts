import type { TablePoint } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import { forecast, type Body } from './forecast'
import { along, size, type Vector } from '../plane'
import type { Track } from './track'

/** The hardest break leaves the cue at about this speed. */
const MAX_SPEED_MM_S = 11_000
/** Spin can speed a ball up after a contact, and a step that held a bounce understates the speed. */
const SPEED_MARGIN = 1.8
const SPIN_SPEED_MM_S = 400
/** A ball missed for a picture or two can still hit others. */
const STILL_ON_COURSE_S = 0.12
/** A rolling ball slows by about this much on snooker cloth. */
const ROLLING_MM_S2 = 110

/** Where a ball should be in the picture now arriving. */
export interface Expectation {
  /** Allowing for the balls and cushions in its way. */
  readonly bounced: TablePoint
  readonly straight: TablePoint
  readonly velocity: Vector
  /** How far it can possibly have come from where it was last seen. */
  readonly reachMm: number
  readonly justStruck: boolean
}

/** `changed` holds the tracks whose picture has changed: only those can have been hit. */
export function expect(table: TableSize, changed: readonly Track[], t: number): Map<Track, Expectation> {
  const seen = changed.filter((track) => track.onTable || t - track.movedAt < STILL_ON_COURSE_S)
  const movers = seen.filter((track) => track.state !== 'resting')
  const since = Math.max(...movers.map((track) => track.movedAt))
  const bodies = seen.map(({ position, velocity, state, movedAt }): Body => {
    return { position: state !== 'resting' ? along(position, velocity, since - movedAt) : position, velocity }
  })
  if (movers.length > 0) forecast(table, bodies, t - since)

  const fastest = changed.some(justStruck)
    ? MAX_SPEED_MM_S
    : SPEED_MARGIN * Math.max(0, ...changed.map((track) => track.paceMmS))
  const expectations = new Map<Track, Expectation>()
  for (const track of changed) {
    const elapsed = t - (track.state === 'resting' ? Math.max(track.seenAt, t - 0.2) : track.movedAt)
    const straight = along(track.position, track.velocity, elapsed)
    const { position: bounced, velocity } = seen.includes(track) ? bodies[seen.indexOf(track)] : coast(table, track, t)
    const reachMm = table.ballDiameter + elapsed * Math.min(MAX_SPEED_MM_S, fastest + SPIN_SPEED_MM_S)
    expectations.set(track, {
      bounced,
      straight: track.onTable ? straight : bounced,
      velocity,
      reachMm,
      justStruck: justStruck(track),
    })
  }
  return expectations
}

function justStruck({ colour, state, samples }: Track): boolean {
  return colour === 'white' && (state === 'resting' ? samples.length === 0 : samples.length <= 2)
}

/** Where a ball that is out of sight would have rolled by now, and the pocket that it would have met. */
export function coast(table: TableSize, track: Track, t: number): Body {
  const speed = size(track.velocity)
  const rolling = Math.min(t - track.movedAt, speed / ROLLING_MM_S2)
  const body: Body = { position: track.position, velocity: track.velocity }
  if (speed > 0) forecast(table, [body], rolling * (1 - (ROLLING_MM_S2 * rolling) / (2 * speed)))
  return body
}
