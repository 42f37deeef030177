// Where the cloth ends at each of this table's pockets. A ball that stays in sight in a net has no cloth under it.
import type { TablePoint } from '../../rules/balls'
import { pocketPoint, POCKETS, type Pocket } from '../../rules/table'
import { NOSE_HEIGHT_MM, type Camera } from '../camera'
import { nearestPocket } from '../pockets'

/** Cells each way round a pocket, and their size in ball radii. */
const SIDE = 33
const CELL_RADII = 0.2
/** No hole begins further inside the noses than this many radii. */
const MOST_INSET_RADII = 0.8

/** The cloth curves down into the hole, and that much of it is too dark to tell. */
const LIP_CELLS = 1.4

export class PocketMap {
  /** 1 for each place of the bed that has ever looked like cloth. */
  private readonly cloth = Object.fromEntries(POCKETS.map((pocket) => [pocket, new Uint8Array(SIDE * SIDE)])) as Record<
    Pocket,
    Uint8Array
  >
  private readonly cellMm: number

  constructor(private readonly camera: Camera) {
    this.cellMm = (CELL_RADII * camera.table.ballDiameter) / 2
  }

  learn(pocket: Pocket, showsCloth: (place: TablePoint) => boolean): void {
    const { x, y } = pocketPoint(this.camera.table, pocket)
    const offset = (index: number): number => (index - (SIDE - 1) / 2) * this.cellMm
    this.cloth[pocket].forEach((known, cell, cells) => {
      if (!known && showsCloth({ x: x + offset(cell % SIDE), y: y + offset(Math.floor(cell / SIDE)) })) cells[cell] = 1
    })
  }

  /** Whether the bed at a place has only ever shown a hole, a net or a rail. */
  lacksCloth(place: TablePoint): boolean {
    const pocket = nearestPocket(this.camera.table, place)
    const centre = pocketPoint(this.camera.table, pocket)
    const [column, row] = [place.x - centre.x, place.y - centre.y].map((mm) =>
      Math.round(mm / this.cellMm + (SIDE - 1) / 2),
    )
    return Math.min(column, row) >= 0 && Math.max(column, row) < SIDE && !this.cloth[pocket][row * SIDE + column]
  }

  /** Whether a ball that seems to be at a place must have dropped. */
  isOverHole(place: TablePoint): boolean {
    return this.lacksCloth(place) && this.lacksClothAt(place, LIP_CELLS * this.cellMm)
  }

  /** Whether it may have: a ball that lies in the net seems to be nearer to the camera, and can seem to be on the lip. */
  isAtHole(place: TablePoint): boolean {
    return this.lacksClothAt(place, 0) || this.lacksClothAt(place, -LIP_CELLS * this.cellMm)
  }

  /** At `lipMm` further in from the pocket than a place. */
  private lacksClothAt(place: TablePoint, lipMm: number): boolean {
    const { camera } = this
    const inset = camera.insetRadii(place)
    if (inset > MOST_INSET_RADII) return false
    // From a low camera, the near rail hides the bed in the near jaws.
    if (camera.insetRadii(camera.toTable(camera.toPixel(place, 0), NOSE_HEIGHT_MM)) < inset - 0.8) return false
    const isCorner = Math.abs(place.x) > camera.table.length / 4
    const inward = { x: place.x - (isCorner ? Math.sign(place.x) * lipMm : 0), y: place.y - Math.sign(place.y) * lipMm }
    return this.lacksCloth(inward)
  }
}
