import { mayBeBall } from '../detect/glance'
import { RgbReader, type Rgb } from '../detect/rgb'
import type { Frame } from '../frame'
import type { Disc } from './grid'
import type { Scene } from './scene'
import type { Track } from './track'

/** Asks the detector about one place, lending it the cloth that the tracker has learned. */
export function glanceAt({ grid, cloth }: Scene, frame: Frame, tracks: readonly Track[], { col, row }: Disc): boolean {
  const { camera } = grid
  const reader = new RgbReader(frame)
  const [y, cb, cr] = cloth.colourAt(col, row)
  reader.convert(y + grid.black, cb + 128, cr + 128)
  const colour: Rgb = [reader.red, reader.green, reader.blue]
  const known = tracks
    .filter((track) => track.onTable)
    .map(({ position }) => ({ centre: position, outline: camera.outline(position) }))
  return mayBeBall({ camera, reader, cloth: { at: () => colour } }, grid.pixelAt(col, row), known)
}
