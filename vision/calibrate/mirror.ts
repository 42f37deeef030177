// A table is symmetrical, so a mirrored picture of it looks like any other. Only someone who stands at it can be sure.
import { distanceMm, type Ball, type Colour } from '../../rules/balls'
import type { TableSize } from '../../rules/table'
import { CORNERS, type Rig } from '../rig'
import { nearTheirSpots } from './spots'

/** Balls that vision seldom takes for another. */
const UNMISTAKABLE: readonly Colour[] = ['yellow', 'green', 'blue', 'black', 'white']
/** A ball this many diameters from the centre line is plainly to one side of it. */
const PLAINLY_ASIDE = 2
/** A hall's D may be any size, but its corners are level to within this many diameters. */
const LEVEL = 0.75

/** Seen from above, a rig's corners run clockwise. */
export function isMirrored({ camera: { corners } }: Rig): boolean {
  const [a, b, c] = CORNERS.map((name) => corners[name])
  return (b[0] - a[0]) * (c[1] - b[1]) < (b[1] - a[1]) * (c[0] - b[0])
}

/** Each corner takes the place of the one at `source` in their order. */
export function relabelled(rig: Rig, source: (index: number) => number): Rig {
  const corners = { ...rig.camera.corners }
  CORNERS.forEach((name, index) => (corners[name] = rig.camera.corners[CORNERS[source(index)]]))
  return { ...rig, camera: { ...rig.camera, corners } }
}

/** The same rig, with left and right as they are in a picture that is mirrored, or is not. */
export function withMirror(rig: Rig, mirrored: boolean): Rig {
  return isMirrored(rig) === mirrored ? rig : relabelled(rig, (index) => 3 - index)
}

/** How the yellow and green lie at the corners of the D. `swapped` is a mirrored picture, or else a wrong racking. */
export function spottingOf(table: TableSize, balls: readonly Ball[]): 'right' | 'swapped' | 'unknown' {
  const [yellow, green] = ['yellow', 'green'].map((name) => balls.find(({ colour }) => colour === name))
  if (!yellow || !green || distanceMm(yellow, { x: green.x, y: -green.y }) > LEVEL * table.ballDiameter)
    return 'unknown'
  const areSpotted = (way: number): boolean =>
    [yellow, green].every((ball) => nearTheirSpots(table, [{ ...ball, y: way * ball.y }]).length > 0)
  return areSpotted(1) ? 'right' : areSpotted(-1) ? 'swapped' : 'unknown'
}

/** A ball of which a person at the table can say which side it is on. */
export function ballAside(table: TableSize, balls: readonly Ball[]): Ball | undefined {
  const aside = balls.filter(({ y }) => Math.abs(y) > PLAINLY_ASIDE * table.ballDiameter)
  return UNMISTAKABLE.flatMap((name) => aside.filter(({ colour }) => colour === name)).at(0)
}
