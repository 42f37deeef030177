import { expect, test } from 'vitest'
import { Camera } from '../../../vision/camera'
import { TableView } from '../../../vision/measure/table-view'
import { levelRig, LOW_END_720P } from '../../../vision/virtual/rigs'
import { drawStill } from '../../../vision/virtual/still'
import { ball, Film } from '../track/film'

/** Each level is mixed with its neighbours in the row. */
const smeared = (plane) => plane.map((level, i) => ((plane[i - 1] ?? level) + level + (plane[i + 1] ?? level)) / 3)

test('the colour that bleeds from a small ball is no hand round it', () => {
  const rig = levelRig({ width: 640, height: 360, lens: [2800, 60, 1400], k1: 0 })
  const balls = ['red', 'yellow', 'pink', 'blue'].map((colour, i) => ball(colour, -1200 + 300 * i, 400 - 250 * i))
  const camera = new Camera(rig)
  const still = drawStill(rig, balls)
  const view = new TableView(camera, { ...still, cb: smeared(still.cb), cr: smeared(still.cr) })
  const sites = balls.map((centre) => ({ centre, outline: camera.outline(centre) }))
  expect(sites.map((site) => view.crowding(site, []))).toEqual([0, 0, 0, 0])
})

test('something of the cloth’s colour over the near rail is somebody, until it has lain there too long', () => {
  const film = new Film([], { rig: LOW_END_720P })
  const bare = film.table.nextFrame()
  const view = new TableView(film.camera, bare)
  const draped = film.paint(structuredClone(bare), { x: 1850, y: 0 }, 250, [100, 112, 88])
  const isSomebodyAt = (t, frame) => {
    view.show({ ...frame, t })
    view.scan()
    return view.hasCamouflageBefore({ x: 1200, y: 0 })
  }
  expect([isSomebodyAt(1, bare), isSomebodyAt(2, draped), isSomebodyAt(30, draped)]).toEqual([false, true, false])
})
