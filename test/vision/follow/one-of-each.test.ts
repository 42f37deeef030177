// There is one ball of each colour, so no two tracks may have its name, and a track that strays gives the name back.
import { expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { ball, staged, worstErrorMm } from '../track/film'

const OTHERS = [ball('yellow', -1047.5, -292), ball('blue', 0, 0), ball('black', 1460, 0)]
const SKIN = [170, 110, 155]
const shown = ({ tracker }) => tracker.following.balls.map(({ colour, at }) => ({ colour, ...at }))

/** As a hand spots a ball beside the cue ball, and hides that, the cue ball's track goes over to it. */
function strayTo(spotted) {
  const white = ball('white', spotted.x - 50, spotted.y - 40)
  const balls = [...OTHERS, white, spotted]
  const film = staged((t) => (t < 0.3 ? [...OTHERS, white] : t < 1 ? [...OTHERS, spotted] : balls)).roll(0.29)
  const track = film.tracker.following.white
  const at = { ...track.at, x: spotted.x, y: spotted.y, t: 0.29 }
  Object.assign(track, { at, origin: at, template: undefined })
  track.seen = { ...track.seen, centre: at, outline: film.camera.outline(at) }
  // Nothing is renamed while it has a neighbour.
  film.tracker.following.checkNames = () => undefined
  return { film: film.roll(2.2), balls }
}

test.each(['pink', 'red'])('a cue ball whose track has strayed to the %s beside it gets its name back', (colour) => {
  const { film, balls } = strayTo(ball(colour, 892, 0))
  expect(shown(film)).toHaveLength(balls.length)
  expect(worstErrorMm(shown(film), balls)).toBeLessThan(5)
  expect(film.strokes).toEqual([])
})

test('a hidden thing that was doubtfully named the pink yields to a ball that plainly is', () => {
  const [pink, red] = [ball('pink', 892, 0), ball('red', 300, 500)]
  const balls = [...OTHERS, ball('white', -500, 200), pink, red]
  const film = staged(
    () => balls,
    (frame, own) => (frame.t > 0.1 ? own.paint(frame, red, 100, SKIN) : frame),
  ).roll(0.4)
  const { following } = film.tracker
  const [truePink, ghost] = [pink, red].map((one) => following.tracks.find(({ at }) => distanceMm(at, one) < 5))
  Object.assign(truePink, { colour: 'red', isSure: false, margin: 0 })
  Object.assign(ghost, { colour: 'pink', isSure: false })
  following.checkNames()
  expect(following.balls.filter(({ colour }) => colour === 'pink')).toEqual([truePink])
})

test.each(['white', 'blue'])('a %s that one false reading draws away as a player covers it stays hidden', (colour) => {
  const balls = [...OTHERS, ball('white', 600, 300)]
  const under = balls.find((one) => one.colour === colour)
  const film = staged(
    () => balls,
    (frame, own) => (frame.t > 0.3 ? own.paint(frame, under, 120, SKIN) : frame),
  ).roll(0.6)
  const { following } = film.tracker
  const track = following.tracks.find((one) => one.colour === colour)
  const centre = { x: under.x - 150, y: under.y + 70 }
  const seen = { ...track.seen, centre, outline: film.camera.outline(centre), odds: -2 }
  track.see(seen, { ...track.at, ...centre, t: following.view.frame.t, odds: -2, crowding: 0 }, film.table.table)
  film.roll(2)
  expect(film.layouts.map((layout) => layout.balls.length)).toEqual([balls.length])
})
