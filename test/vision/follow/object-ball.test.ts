// Tracks that are fed readings by hand, as a camera with clipped highlights or a poor clock gives them.
import { describe, expect, test } from 'vitest'
import { pair } from '../../../vision/follow/association'
import { uncross } from '../../../vision/follow/crossings'
import { Track } from '../../../vision/follow/track'
import { measure } from '../../../vision/measure/measurement'
import { ball, Film } from '../track/film'

const PALE = [0.75, 0.3, 0.55]
const { following } = new Film([ball('white', 0, 0)]).roll(0.03).tracker
const { camera } = following.view
const viewAt = (t) => Object.create(following.view, { frame: { value: { ...following.view.frame, t } } })

function reading([x, y], hue = PALE) {
  const centre = { x, y }
  return { centre, outline: camera.outline(centre), odds: 7, spread: 0.04, streak: 0, hue }
}

/** A ball that lies at a place until picture `from`, and is then read along `way`, a picture apart. */
function followed(colour, rest, from, way, hue = PALE) {
  const at = (place, picture) => [reading(place, hue), measure(camera, reading(place, hue), picture / 30, 0)]
  const track = Object.assign(new Track(...at(rest, from), true), { colour, isSure: true })
  way.forEach((place, i) => track.see(...at(place, from + 1 + i), camera.table))
  return track
}

describe('a pink and a white of one hue', () => {
  /** The cue ball comes along the x axis to a pink at the origin. Returns the names of the two tracks afterwards. */
  function named({ byPink, byWhite = [], shift = 0, others = [] }) {
    const moved = (way) => way.map(([x, y]) => [x + shift, y])
    const [start, ...coming] = moved([
      [-500, 30],
      [-350, 30],
      [-200, 30],
    ])
    const white = followed('white', start, 0, [...coming, ...moved(byWhite)])
    if (byWhite.length === 0) white.lose(0.1)
    const pink = followed('pink', [shift, 0], 2, moved(byPink))
    uncross(viewAt(pink.at.t), [white, pink, ...others])
    return [pink.colour, white.colour]
  }
  const onTangent = [
    [-20, 63],
    [14, 112],
    [48, 161],
  ]
  const ofCentres = [
    [82, -57],
    [164, -114],
    [246, -171],
  ]
  const screwed = [0, 1, 2, 3, 4, 5].map((step) => [-53 - step * step, 10])

  test.each([
    ['goes off at a tangent, and the other is lost', { byPink: onTangent }],
    ['goes off at a tangent, and the other along the line of centres', { byPink: onTangent, byWhite: ofCentres }],
    ['is screwed back', { byPink: screwed }],
  ])('the one that %s is the cue ball', (_, ways) => {
    expect(named(ways)).toEqual(['white', 'pink'])
  })

  test.each([
    ['it leaves along the line of centres', { byPink: ofCentres, byWhite: onTangent }],
    ['a cushion can have sent it back', { byPink: screwed, shift: 1720 }],
    ['a red can have turned it', { byPink: onTangent, others: [followed('red', [-70, 60], 0, [], [0.5, -0.3, 0])] }],
  ])('the pink keeps its name if %s', (_, ways) => {
    expect(named(ways)).toEqual(['pink', 'white'])
  })
})

describe('a reading goes to', () => {
  const takerOf = (seen, tracks, t) => [...pair({ view: viewAt(t), tracks }, tracks, [seen]).keys()][0]?.colour

  test('a ball on its own line in a picture that is stamped early, and not to one that is lost', () => {
    const white = followed(
      'white',
      [0, 0],
      0,
      [1, 2, 3, 4, 5].map((step) => [70 * step, 0]),
    )
    const pink = followed('pink', [450, -60], 2, [])
    pink.abandon(pink.at)
    pink.runs = [{ from: pink.at, leftBy: 0.1, restedS: 1, samples: [] }]
    expect(takerOf(reading([560, 0]), [white, pink], 6 / 30)).toBe('white')
  })

  test('a fast red that has rolled into glare', () => {
    const glared = [0.49, -0.09, 0.08]
    const red = followed(
      'red',
      [0, 0],
      0,
      [
        [100, 0],
        [200, 0],
        [300, 0],
      ],
      glared,
    )
    red.hue = [0.17, -0.3, -0.1]
    expect(takerOf(reading([380, 60], glared), [red], 4 / 30)).toBe('red')
  })

  test('a cue ball that creeps to where the pink lay, and not to the pink', () => {
    const white = followed(
      'white',
      [-60, 7],
      0,
      Array.from({ length: 14 }, (_, i) => [-56 + 4 * i, 7]),
    )
    const pink = followed('pink', [0, 0], 0, [], [0.75, 0.2, 0.45])
    pink.lose(0.03)
    expect(takerOf(reading([0, 0]), [white, pink], 15 / 30)).toBe('white')
  })
})

test('a guess at where the cue ball lies hidden is dropped once that ball is in sight', () => {
  const follower = new Film([ball('white', 0, 0), ball('pink', 500, 0)]).roll(0.1).tracker.following
  const { white } = follower
  follower.tracks.push(Track.presumed('white', reading([900, 400]), white.at, camera))
  follower.settle(Infinity)
  expect(follower.tracks.filter(({ colour }) => colour === 'white')).toEqual([white])
})
