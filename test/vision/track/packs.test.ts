// From a low camera the reds of a pack hide one another, and are read poorly.
import { expect, test } from 'vitest'
import { countOf, distanceMm } from '../../../rules/balls'
import { rack, standardTable } from '../../../rules/table'
import { admit } from '../../../vision/follow/newcomers'
import { Track } from '../../../vision/follow/track'
import { levelRig } from '../../../vision/virtual/rigs'
import { staged } from './film'

const rig = levelRig({ width: 1280, height: 720, lens: [2700, 1500, 1300], fill: 0.95, k1: -0.05 })
const RACK = rack(standardTable(), 15)
const CORNER = RACK.findLast(({ colour }) => colour === 'red')
/** With one red away from it, the pack is no rack whose shape would say where the others lie. */
const BROKEN = RACK.map((one) => (one === CORNER ? { ...one, x: 400, y: 500 } : one))

const redsIn = ({ layouts }) => layouts.map(({ balls }) => countOf(balls, 'red'))
const redAt = ({ tracks }, place) => tracks.find(({ at }) => distanceMm(at, place) < 20)

test('a red whose track wanders in a pack and is lost, with no stroke, lies there still', () => {
  const film = staged(() => BROKEN, undefined, { rig }).roll(0.5)
  const { following } = film.tracker
  const { view } = following
  const red = redAt(following, { x: 1082, y: -27 })
  const look = view.look.bind(view)
  const place = red.at
  view.look = (...args) => look(...args).filter(({ centre }) => distanceMm(centre, place) > 30)
  red.lose(view.frame.t)
  red.run.samples.push({ ...place, x: place.x + 30, odds: 4, crowding: 0 })
  expect(new Set(redsIn(film.roll(2.5)))).toEqual(new Set([15]))
})

test('a red that is taken from the edge of a pack is missed', () => {
  const edge = BROKEN.find(({ colour, x, y }) => colour === 'red' && x > 1120 && Math.abs(y + CORNER.y) < 1)
  const film = staged((t) => BROKEN.filter((one) => t < 0.5 || one !== edge), undefined, { rig }).roll(3)
  expect(redsIn(film).at(-1)).toBe(14)
})

test('with all fifteen on the table, one more reading in the pack is no sixteenth red', () => {
  const { view, tracks } = staged(() => BROKEN, undefined, { rig }).roll(0.1).tracker.following
  const { seen, at } = redAt({ tracks }, { x: 1128, y: 0 })
  for (const track of tracks) track.hidden = false
  const centre = { x: 1168, y: 20 }
  const newcomer = new Track(
    { ...seen, centre, outline: view.camera.outline(centre) },
    { ...at, ...centre, t: view.frame.t },
    true,
  )
  // One that is out of sight leaves its name free.
  Object.assign(redAt({ tracks }, { x: 400, y: 500 }), { hidden: true })
  expect(countOf(admit(view, [...tracks, newcomer]), 'red')).toBe(15)
})
