import { distanceMm, type TablePoint } from '../../rules/balls'
import type { KnownPockets } from '../detect/view'
import { CLOTH } from './cloth'
import type { Scene } from './scene'
import type { Track } from './track'

const EMPTY_SHARE = 0.92
/** However a ball on the lip is seen, this much of it is against the cloth. */
export const ON_SLATE_SHARE = 0.15
/** A ball that was lost within this many diameters may have lain long enough to be learned as part of the pocket. */
const SUSPECT_DIAMETERS = 4

/** What the tracker knows from having seen the pockets empty, for the detector. */
export function emptyPockets(scene: Scene, tracks: readonly Track[]): KnownPockets {
  const { cloth, grid } = scene
  return {
    isEmpty(place: TablePoint): boolean {
      const reachMm = SUSPECT_DIAMETERS * grid.camera.table.ballDiameter
      if (tracks.some(({ position }) => distanceMm(position, place) < reachMm)) return false
      return scene.share(grid.discAt(place), 1, (col, row) => cloth.classify(col, row) === CLOTH) > EMPTY_SHARE
    },
    coversCloth(place: TablePoint): boolean | undefined {
      const disc = grid.discAt(place)
      if (cloth.wasNeverBare(Math.round(disc.col), Math.round(disc.row))) return undefined
      return scene.share(disc, 1, (col, row) => cloth.isCoveredBesideHole(col, row)) > ON_SLATE_SHARE
    },
  }
}
