import { describe, expect, test } from 'vitest'
import { Camera } from '../../../vision/camera'
import { Follower } from '../../../vision/follow/follower'
import { placeOfGlint } from '../../../vision/follow/glint'
import { TableView } from '../../../vision/measure/table-view'
import { IN_NET_MM } from '../../../vision/virtual/nets'
import { VirtualCamera } from '../../../vision/virtual/virtual-camera'
import { roughHall } from '../virtual/halls'

const at = (colour, x, y, z = 26.25) => ({ colour, path: [[x, y, z]] })

/** A hall's camera, with balls that are followed from the first picture. `show` draws a scene so many seconds later. */
function watched(hall, first = []) {
  const lens = new VirtualCamera(hall, 1)
  const view = new TableView(
    new Camera(lens.rig),
    lens.draw(() => ({ balls: first, limbs: [] })),
  )
  const follower = new Follower(view)
  const show = (balls, seconds = 0.1, limbs = []) => {
    for (let i = 0; i < seconds * lens.fps; i++) lens.skip()
    view.show(lens.draw(() => ({ balls, limbs })))
    view.scan()
  }
  return { view, follower, show, isTaken: (x, y) => view.pockets.isTaken(view, { x, y }) }
}

describe('a ball on the lip is told from an empty pocket, though it covers little cloth', () => {
  test.each([
    ['a green in front of a far white net, in glare', 2431, 'green', -1779, 900],
    ['a white behind the near rail, with a white net beyond', 2377, 'white', 1773, -900],
  ])('%s', (_, seed, colour, x, y) => {
    const { show, isTaken } = watched(roughHall(seed))
    show([at(colour, x, y)])
    expect(isTaken(x, y)).toBe(true)
    show([])
    expect(isTaken(x, y)).toBe(false)
  })
})

test('a ball that shows in the net of a far middle pocket is not on its lip', () => {
  const { show, isTaken } = watched(roughHall(303, { low: true }))
  show([at('red', 0, -961, IN_NET_MM)])
  expect(isTaken(3, -894)).toBe(false)
})

test('a ball that lay by a pocket in the first picture is not taken for part of it', () => {
  const { show, isTaken } = watched(roughHall(2431), [at('red', 1740, 845)])
  show([])
  expect(isTaken(1740, 845)).toBeUndefined()
})

test('nor is somebody who stands over it for a minute', () => {
  const { show, isTaken } = watched(roughHall(2431))
  const sleeve = {
    from: [1600, 700, 80],
    to: [1900, 1000, 80],
    radii: [90, 90],
    rgb: [230, 230, 230],
    creases: 0,
    opacity: 1,
  }
  for (let second = 0; second < 60; second += 2.5) show([], 2.5, [sleeve])
  expect(isTaken(1770, 875)).toBe(true)
  show([])
  expect(isTaken(1770, 875)).toBe(false)
})

test('the end of a cushion beside a dark pocket is not the glint of the black', () => {
  const { view, show } = watched(roughHall(2441))
  const places = [-10, 0, 10].flatMap((dx) => [-10, 0, 10].map((dy) => ({ x: -1752 + dx, y: 850 + dy })))
  const glints = () => places.filter((place) => placeOfGlint(view, { colour: 'black', at: place }, [])).length
  show([])
  expect(glints()).toBe(0)
  show([at('black', -1757, 854)])
  expect(glints()).toBeGreaterThan(0)
})

test('a ball that seems to be well over the hole has no footing, though another spoils the cloth beside it', () => {
  const { view, show } = watched(roughHall(2481))
  show([at('black', 1820, -925, IN_NET_MM), at('white', 1735, -871)])
  const [black, white] = [
    { x: 1794, y: -909 },
    { x: 1735, y: -871 },
  ].map((centre) => ({ centre, outline: view.camera.outline(centre), streak: 0 }))
  // The networks give it log odds of up to 3.
  expect(view.pockets.footing(view, black, [white])).toBeLessThan(-3.5)
})
