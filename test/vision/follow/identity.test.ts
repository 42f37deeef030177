import { describe, expect, test } from 'vitest'
import { levelRig } from '../../../vision/virtual/rigs'
import { ball, Film, toward, worstErrorMm } from '../track/film'

const LOW_CORNER = levelRig({ width: 1280, height: 720, lens: [2500, -1500, 1300], fill: 0.95, k1: -0.05 })
const BALLS = [ball('white', 300, 200), ball('pink', 700, 100), ball('blue', 0, -300), ball('black', 1400, 0)]

/** As when one passes behind the other, each track goes on with the other's ball. */
function crossTracks({ tracker }) {
  const [white, pink] = ['white', 'pink'].map((name) => tracker.following.tracks.find(({ colour }) => colour === name))
  const { colour, hue } = white
  Object.assign(white, { colour: pink.colour, hue: pink.hue })
  Object.assign(pink, { colour, hue })
}

describe('the white and the pink, whose hues are near, are not left with each other’s names', () => {
  test('when their tracks cross as they roll', () => {
    const film = new Film(BALLS, { rig: LOW_CORNER }).roll(0.3)
    film.table.strike({ direction: toward(BALLS[0], BALLS[1]) + 0.06, speed: 750, top: 0.3 })
    film.roll(3)
    expect(film.tracker.following.tracks.filter(({ state }) => state === 'moving')).toHaveLength(2)
    crossTracks(film)
    film.rollOut()
    expect(worstErrorMm(film.strokes[0].after, film.table.truth().balls)).toBeLessThan(10)
  })

  test('when they lie at rest, whatever crossed them', () => {
    const film = new Film(BALLS, { rig: LOW_CORNER }).roll(0.3)
    crossTracks(film)
    film.roll(2.5)
    const seen = film.tracker.following.tracks.map(({ colour, at }) => ({ colour, ...at }))
    expect(worstErrorMm(seen, BALLS)).toBeLessThan(10)
  })
})
