// A slow shutter draws a fast ball out. The network sees too little of a long streak to find its middle, or to tell it
// from a cue or a finger, so the streak is traced to its ends.
import { dot, norm } from '../matrix'
import { clamp } from '../statistics'
import type { Detection, Picture } from './look'
import { hueOf } from './patch'
import { RgbReader, type Rgb } from './rgb'
import { fromDisc, ring, shaken, siteAt, type DiscPoint } from './view'

/** A longer streak, in radii, is no picture of a ball at rest. */
export const STREAK_RADII = 2
/** A ball at 9 m/s, with the shutter open for a twentieth of a second. */
const LONGEST_RADII = 17
/** In radii: the step along a streak, the ring that shows which way it lies, and how far out it is still ball, and is cloth. */
const RADII = { step: 0.25, ring: 1.5, within: 0.5, clear: 1.6 }
/** A ball's own length, with room for its hue to vary over the table. */
const SOLID_RADII = 3.5
/** How far a ball's dark underside can put the traced middle out. */
const SHADED_RADII = 0.8
const RING = ring(16, RADII.ring)
/** Shares of the hue at the network's place: the least within a streak, and the most on the cloth beside it. */
const SHARE = { within: 0.45, clear: 0.35 }
/** The log odds that it adds to have a ball's width, and cloth all round, and the most that they are raised to. */
const ALONE_ODDS = { added: 3, most: 4 }

/** The detection at the middle of its streak, if that is one of a ball of hue `own`, alone on the cloth. Otherwise as it was. */
export function tracedStreak({ frame, camera, cloth, shake }: Picture, seen: Detection, own: Rgb): Detection {
  const [reader, outline, ground] = [new RgbReader(frame), shaken(seen.outline, shake), cloth.colourAt(seen.centre)]
  const hueAt = (point: DiscPoint): Rgb => {
    const { u, v } = fromDisc(outline, point)
    reader.read(u, v)
    return hueOf([reader.red, reader.green, reader.blue], ground)
  }
  const shareAt = (point: DiscPoint): number => dot(hueAt(point), seen.hue) / dot(seen.hue, seen.hue)
  const angle = axisOf(shareAt)
  const pointAt = (lengthwise: number, sideways = 0): DiscPoint => ({
    across: lengthwise * Math.cos(angle) - sideways * Math.sin(angle),
    along: lengthwise * Math.sin(angle) + sideways * Math.cos(angle),
  })
  const [back, front] = [-1, 1].map((way) => {
    let radii = 0
    while (radii < LONGEST_RADII && shareAt(pointAt(way * (radii + RADII.step))) > SHARE.within) radii += RADII.step
    return way * radii
  })
  const [middle, length] = [(back + front) / 2, front - back]
  // A streak grows fainter with its length, which nothing that lies there does. Light adds, so a bright one fades slowly.
  const isFaded = norm(seen.hue) < norm(own) * Math.sqrt(SOLID_RADII / length)
  if (length <= STREAK_RADII || length >= LONGEST_RADII || !isFaded) return seen

  const sides = (radii: number, shares: readonly number[]): DiscPoint[] =>
    shares.flatMap((share) => [-radii, radii].map((sideways) => pointAt(middle + share * length, sideways)))
  const round = [...sides(RADII.clear, [-0.4, 0, 0.4]), pointAt(back - RADII.clear), pointAt(front + RADII.clear)]
  // A ball's own shadow lies beside it.
  const isCloth = (point: DiscPoint): boolean => {
    const hue = hueAt(point)
    const isShade = !cloth.isForeign(reader.red, reader.green, reader.blue, seen.centre)
    return norm(hue) < SHARE.clear * norm(seen.hue) || (isShade && shareAt(point) < SHARE.clear)
  }
  if (!sides(RADII.within, [0]).every((point) => shareAt(point) > SHARE.within) || !round.every(isCloth)) return seen
  const { centre, outline: moved } =
    Math.abs(middle) > SHADED_RADII ? siteAt(camera, fromDisc(seen.outline, pointAt(middle))) : seen
  const odds = clamp(ALONE_ODDS.most, seen.odds, seen.odds + ALONE_ODDS.added)
  return { centre, outline: moved, odds, spread: seen.spread, streak: seen.streak, hue: seen.hue }
}

/** The angle at which a streak crosses a ring, either way. */
function axisOf(shareAt: (point: DiscPoint) => number): number {
  let [cos, sin] = [0, 0]
  for (const point of RING) {
    const [share, angle] = [Math.max(0, shareAt(point)), Math.atan2(point.along, point.across)]
    cos += share * Math.cos(2 * angle)
    sin += share * Math.sin(2 * angle)
  }
  return Math.atan2(sin, cos) / 2
}
