// A ball that is lost in the jaws has mostly dropped. But the network can miss one behind another, or a black against the hole.
import { distanceMm, type TablePoint } from '../../rules/balls'
import { pocketPoint } from '../../rules/table'
import type { Site } from '../detect/view'
import type { TableView } from '../measure/table-view'
import { along, lattice } from '../plane'
import { couldHoldBall, isAtHole, isInJaws, nearestPocket } from '../pockets'
import { least } from '../statistics'
import { glimpse, TRACE_SHARE } from './glimpse'
import { placeOfGlint } from './glint'
import { isFaint } from './hue'
import type { Track } from './track'
import { APART_DIAMETERS, isShaded, isSinking, sitesBeside, speedBefore, type TrackedTable } from './tracked-table'

/** Where a lost ball may lie still, with the log odds that it does, and has not dropped. */
export interface InJaws {
  readonly place: TablePoint
  readonly logOdds: number
}

/** Either sign leaves enough doubt to ask about. Covered cloth is the better, since a hole or a net can have a ball's hue. */
const LOG_ODDS = { onLip: 1, behindBall: -0.5 }
/** A faster ball does not stop where it was last seen, even against a jaw. */
const DYING_MM_S = 250
/** At a far pocket, one step of a slow ball is mostly the readings' error. */
const DYING_S = 0.25
/** In radii from the pocket. */
const PLACES = lattice(2.75, 0.25)
/** A glimpse of less says nothing, and the network finds a ball that shows more. */
const SHOWN = { least: 0.25, most: 0.8 }
const ALIKE_SHARE = 0.5

export function mayLieInJaws(tracked: TrackedTable, track: Track): InJaws | undefined {
  const { view } = tracked
  if (!isInJaws(view.camera.table, track.at)) return undefined
  const balls = sitesBeside(tracked, track)
  const isSlow = speedBefore(track, Infinity, DYING_S) < DYING_MM_S
  const hasDied = isSinking(tracked, track) && isSlow
  const onLip = hasDied && (coversLip(view, track, balls) ? track.at : placeOfGlint(view, track, balls))
  if (onLip) return { place: onLip, logOdds: LOG_ODDS.onLip }
  // No glimpse tells a ball of nearly the cloth's colour from the cloth.
  const mayBeUnshown = isSlow && isFaint(track.hue) && glimpse(view, track.site, track.hue, balls).shown <= SHOWN.most
  const place = mayBeUnshown ? track.at : placeBehind(view, track, balls)
  return place && { place, logOdds: LOG_ODDS.behindBall }
}

/** Whether the pocket stays covered where a ball died, with nothing else near to cover it. An encoder can leave a stain there. */
function coversLip(view: TableView, { at, seen, hue }: Track, balls: readonly Site[]): boolean {
  if (!view.pockets.isTaken(view, at)) return false
  if (glimpse(view, seen, hue, []).alike < TRACE_SHARE) return false
  return !isShaded(seen, balls) && !view.isSomebodyNear(at, balls)
}

/** The place in the jaws, partly behind one of `balls`, that shows the most of a ball's hue. */
function placeBehind(view: TableView, { at, hue }: Track, balls: readonly Site[]): TablePoint | undefined {
  const { camera, pockets } = view
  const { table } = camera
  const pocket = pocketPoint(table, nearestPocket(table, at))
  const places = PLACES.flatMap((offset) => {
    const centre = along(pocket, offset, table.ballDiameter / 2)
    if (!couldHoldBall(camera, centre) || (isAtHole(camera, centre) && pockets.lacksCloth(centre))) return []
    const site = { centre, outline: camera.outline(centre) }
    const isClear = balls.every((ball) => distanceMm(ball.centre, centre) > APART_DIAMETERS * table.ballDiameter)
    if (!isClear || !isShaded(site, balls)) return []
    const { shown, alike } = glimpse(view, site, hue, balls)
    return shown >= SHOWN.least && shown <= SHOWN.most && alike >= ALIKE_SHARE ? { centre, share: shown * alike } : []
  })
  return least(places, ({ share }) => -share)?.centre
}
