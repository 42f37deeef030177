// Chooses where the network looks, since it is far too slow to look everywhere in every picture.
import { distanceMm } from '../../rules/balls'
import { CELL_RADII, MOST_CELLS, overlaps, type Detection } from '../detect/look'
import { STREAK_RADII, tracedStreak } from '../detect/streak'
import { varianceOf } from '../kalman'
import type { Lead } from '../measure/foreground'
import { distanceToSegment } from '../plane'
import { isInJaws, mouthOf, nearestPocket } from '../pockets'
import { clamp, least } from '../statistics'
import { ALIKE_COST, ANY_STREAK, hueCost } from './hue'
import { costAs } from './identity'
import { CREEPING_MM_S, isAmongBalls, isSinking, paceOf, type TrackedTable } from './tracked-table'
import { LOOKS_AWAITED, SOUGHT_S, type Track } from './track'

/** Seconds between readings of the whole table: with every ball in sight, with one hidden, and with one to be found. */
const SCAN_S = { calm: 0.2, usual: 0.12, alert: 0.045 }
/** A fast camera's every other picture is enough for a ball that nothing is near. */
export const IDLE_S = 0.024
/** Seconds between looks at a resting ball: one that is changed or hidden, one still being placed, and any other. */
const LOOK_S = { changed: 0.1, placing: 0.05, routine: 3 }
const LOOKS_A_PICTURE = { placing: 3, routine: 1 }
const MOST_TEMPLATE_NOISE = 1.5
const LOOKS_TO_PLACE = 4
/** A rolling ball is looked at once it has gone this many radii, or after this long. */
const ROLLING = { radii: 0.9, s: 0.06 }
const LEADS = { perLostBall: 3, most: 8, cells: 7 }
/** Diameters within which a passing ball may have touched a resting one. */
const BRUSHED_DIAMETERS = 1.3
const TOUCHING_DIAMETERS = 1.1
/** No ball rattles for longer, and this many cells take in a pocket's mouth. */
const RATTLES_S = 1.5
const MOUTH_CELLS = 13

export class Search {
  private leads: Lead[] = []
  private ledAt = -Infinity
  private scannedAt = -Infinity

  constructor(private readonly tracked: TrackedTable) {}

  /** The tracks to look for in this picture. */
  due(): Track[] {
    this.scanIfDue()
    const { view } = this.tracked
    const { t } = view.frame
    const { ballDiameter } = view.camera.table
    const rolling = this.tracked.tracks.filter(
      (track) => track.colour && track.state !== 'resting' && t - track.at.t < SOUGHT_S,
    )
    const courses = rolling.map((track) => [track.at, track.expected(t, view.camera.table).place])
    const room = { ...LOOKS_A_PICTURE }
    return this.tracked.tracks.filter((track) => {
      const sinceLook = t - track.lookedAt
      if (track.state === 'lost')
        return (
          track.isSought(t) ||
          (sinceLook > LOOK_S.changed && (!isSinking(this.tracked, track) || t - track.at.t < RATTLES_S))
        )
      if (track.state === 'moving') return sinceLook > ROLLING.s || this.isQuick(track) || track.mayBeAtRest(t)
      const isBrushed = courses.some(
        ([from, to]) => distanceToSegment(track.at, from, to) < BRUSHED_DIAMETERS * ballDiameter,
      )
      if (track.isBrushed && !isBrushed) this.placeAfresh(track)
      track.isBrushed = isBrushed
      // A verdict may be waiting for these looks.
      const isAwaited = !isBrushed && rolling.length === 0 && track.looks < LOOKS_AWAITED
      if (
        !isBrushed &&
        !isAwaited &&
        track.colour !== 'white' &&
        !track.hidden &&
        t - track.at.t < IDLE_S * (rolling.length > 0 ? 1 : 2)
      )
        return false
      const difference = track.template?.difference(view) ?? Infinity
      if (isChange(track, difference))
        return !track.hidden || isBrushed || sinceLook > (track.colour === 'white' ? IDLE_S : LOOK_S.changed)
      track.templateNoise += 0.1 * (difference - track.templateNoise)
      track.stay(t)
      if (track.looks < LOOKS_TO_PLACE)
        return !isBrushed && (isAwaited || sinceLook > LOOK_S.placing) && room.placing-- > 0
      return rolling.length === 0 && sinceLook > LOOK_S.routine && room.routine-- > 0
    })
  }

  /** Whether a ball is doing something that every picture should be read for. */
  isUrgent(): boolean {
    const { tracks, view } = this.tracked
    return tracks.some((track) => {
      if (!track.colour) return false
      if (track.state === 'lost') return track.isSought(view.frame.t)
      if (track.state === 'moving') return this.isQuick(track)
      if (track.isBrushed || track.colour !== 'white' || track.hidden) return track.isBrushed
      return isChange(track, track.template?.difference(view) ?? Infinity)
    })
  }

  lookFor(track: Track): Detection[] {
    const { view } = this.tracked
    const { table } = view.camera
    const { place, error } = track.expected(view.frame.t, table)
    const radii = (2.5 * Math.sqrt(varianceOf(error) / 2)) / (table.ballDiameter / 2)
    track.lookedAt = view.frame.t
    const cells = clamp(Math.ceil((2 * radii) / CELL_RADII), 3, 11)
    const onCourse = (): Detection[] => (view.camera.insetRadii(place) < -2 ? [] : view.look(place, cells))
    if (!isSinking(this.tracked, track) || (track.state !== 'lost' && track.speed <= CREEPING_MM_S * 4))
      return onCourse()
    // A ball that rattles may be anywhere in the jaws, whichever way it was going, and one on the rail may run past.
    const mouth = view.look(mouthOf(table, nearestPocket(table, track.at)), MOUTH_CELLS)
    return track.isSought(view.frame.t) && !isInJaws(table, place) ? [...mouth, ...onCourse()] : mouth
  }

  /** One look a picture at what has appeared by itself: a ball that is put down, uncovered, or rolls out from hiding. */
  followLead(): Detection[] {
    const { view } = this.tracked
    const { table } = view.camera
    if (view.frame.t - this.ledAt < IDLE_S && this.scannedAt !== view.frame.t) return []
    this.ledAt = view.frame.t
    const known = this.tracked.tracks
      .filter(({ state }) => state === 'moving')
      .map((track) => track.expected(this.scannedAt, table).place)
    const isFresh = this.scannedAt === view.frame.t
    this.leads = this.leads.filter(
      (lead) =>
        view.foreground.isNovel(lead) &&
        (lead.isStill ? lead.bulk < 0.55 : isFresh && lead.bulk < 0.3) &&
        known.every((place) => distanceMm(place, lead.place) > table.ballDiameter),
    )
    const unseen = this.tracked.tracks.filter(({ hidden, state }) => hidden || state === 'lost')
    const lead = least(
      this.leads,
      ({ bulk, hue, strength, place }) =>
        bulk -
        strength +
        (view.foreground.isEdge(place) ? 0.4 : 0) +
        0.1 * Math.min(4, ...unseen.map((track) => hueCost(track.hue, hue, ANY_STREAK))),
    )
    return lead ? this.lookAtLead(lead, 9) : []
  }

  /** Looks round where each ball was, and then at the changed places that are most like it. */
  seek(missing: readonly Track[], taken: readonly Detection[]): Detection[] {
    const { view } = this.tracked
    const { t } = view.frame
    const { table } = view.camera
    this.scan()
    const leads = view.foreground
      .leads()
      .filter(({ place }) => taken.every(({ centre }) => distanceMm(centre, place) > 0.6 * table.ballDiameter))
    const found: Detection[] = []
    let looks = 0
    for (const track of missing) {
      const expected = track.expected(t, table).place
      const reachMm = 0.5 * paceOf(this.tracked, track) * (t - track.at.t) + table.ballDiameter
      const cost = ({ place, hue, bulk }: Lead): number =>
        Math.min(distanceMm(place, expected), distanceMm(place, track.at)) / reachMm +
        hueCost(track.hue, hue, ANY_STREAK) +
        4 * bulk
      const ranked = leads
        .map((lead) => ({ lead, cost: cost(lead) }))
        .filter((one) => one.cost < 10)
        .sort((a, b) => a.cost - b.cost)
      const isIt = ({ odds, hue, streak }: Detection): boolean => odds > 1 && hueCost(track.hue, hue, streak) < 2
      let [tried, done] = [0, false]
      for (const { lead } of ranked) {
        if (done || tried === LEADS.perLostBall || looks === LEADS.most) break
        if (!view.foreground.isNovel(lead)) continue
        const seen = this.traced(this.lookAtLead(lead, LEADS.cells), missing)
        found.push(...seen)
        done = seen.some((one) => isIt(one) && taken.every((other) => !overlaps(view.camera, one, other)))
        tried++
        looks++
      }
      // A ball that is nearly the cloth's colour gives no lead.
      if (!done && track.state !== 'lost' && looks++ < LEADS.most)
        found.push(...this.traced(view.look(track.at, MOST_CELLS), missing))
    }
    return found
  }

  /** Traces each streak that may be one of these balls. */
  traced(found: readonly Detection[], tracks: readonly Track[]): Detection[] {
    return found.map((seen) => {
      if (seen.streak <= STREAK_RADII) return seen
      const cost = (track: Track): number => (track.colour ? costAs(track, seen) : Infinity)
      const ball = least(tracks, cost)
      return ball && cost(ball) < 2 * ALIKE_COST ? tracedStreak(this.tracked.view, seen, ball.hue) : seen
    })
  }

  /** It has only just set off, or has gone far since it was last seen. */
  private isQuick({ run, speed, at }: Track): boolean {
    const { frame, camera } = this.tracked.view
    return (run?.samples.length ?? 0) < 4 || speed * (frame.t - at.t) > (ROLLING.radii * camera.table.ballDiameter) / 2
  }

  /** Once another ball has passed, this shows any shift too small to follow, in it or in a ball that it touches. */
  private placeAfresh({ at }: Track): void {
    const { tracks, view } = this.tracked
    for (const track of tracks)
      if (distanceMm(track.at, at) < TOUCHING_DIAMETERS * view.camera.table.ballDiameter)
        track.placeAfresh(!isAmongBalls(this.tracked, track))
  }

  private scan(): void {
    const { view } = this.tracked
    if (this.scannedAt === view.frame.t) return
    this.scannedAt = view.frame.t
    view.scan()
    for (const track of this.tracked.tracks)
      if (track.state === 'resting' && track.template) view.foreground.markExamined(view, track.at, 7)
    this.leads = view.foreground.leads()
  }

  private lookAtLead({ place }: Lead, cells: number): Detection[] {
    this.tracked.view.foreground.markExamined(this.tracked.view, place, cells)
    return this.tracked.view.look(place, cells)
  }

  private scanIfDue(): void {
    const { tracks, view } = this.tracked
    const { t } = view.frame
    const white = tracks.findLast(({ colour }) => colour === 'white')
    const isAlert =
      !white ||
      white.hidden ||
      tracks.some(
        (track) => track.colour && track.state === 'lost' && t - track.at.t < 2 && !isSinking(this.tracked, track),
      )
    const isCalm = tracks.every(({ hidden }) => !hidden)
    if (t - this.scannedAt >= (isAlert ? SCAN_S.alert : isCalm ? SCAN_S.calm : SCAN_S.usual)) this.scan()
  }
}

function isChange({ templateNoise }: Track, difference: number): boolean {
  return difference > 1 + 2.5 * Math.min(MOST_TEMPLATE_NOISE, templateNoise)
}
