import { expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { Camera } from '../../../vision/camera'
import { TableView } from '../../../vision/measure/table-view'
import { VirtualCamera } from '../../../vision/virtual/virtual-camera'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { ball } from '../track/film'
import { roughHall } from '../virtual/halls'

const READINGS_A_SECOND = 5

test('after five minutes of looking at a table, only what is new on it is worth a look', () => {
  const hall = roughHall(1, { low: 'corner', faults: ['nets'] })
  const picturesOf = (balls) => {
    const table = new VirtualTable({ ...hall, balls })
    // These are the sensor's own buffers, of which it has several.
    return Array.from({ length: 5 }, () => table.nextFrame())
  }
  const [bare, red] = [picturesOf([]), ball('red', 500, 300)]
  const view = new TableView(new Camera(hall.rig), bare[0])
  let readings = 0
  const read = (pictures) => {
    view.glance({ ...pictures[++readings % pictures.length], t: readings / READINGS_A_SECOND })
    view.scan()
  }
  while (readings < 300 * READINGS_A_SECOND) read(bare)
  expect(view.foreground.covered.filter(Boolean).length).toBeLessThan(20)

  read(picturesOf([red]))
  const leads = view.foreground.leads()
  expect(leads.filter(({ place }) => distanceMm(place, red) < 80)).not.toEqual([])
  expect(leads.length).toBeLessThan(40)
})

test('a pocket is not taken to be covered for good once somebody in the cloth’s colour has stood in front of it', () => {
  const hall = roughHall(1, { low: 'corner', faults: ['nets'] })
  const lens = new VirtualCamera(hall, 1)
  const picture = (limbs) => lens.draw(() => ({ balls: [], limbs }))
  const view = new TableView(new Camera(hall.rig), picture([]))
  const read = (seconds, limbs) => {
    for (let reading = 0; reading < seconds * READINGS_A_SECOND; reading++) {
      for (let i = 0; i < lens.fps / READINGS_A_SECOND; i++) lens.skip()
      view.show(picture(limbs))
      view.scan()
    }
  }
  read(0.4, [])
  read(6, [
    { from: [-250, 889, 60], to: [250, 889, 60], radii: [120, 120], rgb: hall.look.cloth, creases: 0, opacity: 1 },
  ])
  read(0.4, [])
  expect(view.foreground.covered.filter(Boolean).length).toBeLessThan(20)
})
