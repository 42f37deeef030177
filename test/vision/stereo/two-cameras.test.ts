import { describe, expect, test } from 'vitest'
import { distanceMm } from '../../../rules/balls'
import { Camera } from '../../../vision/camera'
import { Tracker } from '../../../vision/track/tracker'
import { DEFAULT_LOOK } from '../../../vision/virtual/picture/look'
import { Painter } from '../../../vision/virtual/picture/painter'
import { LOW_CORNER_720P, LOW_END_720P } from '../../../vision/virtual/rigs'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { ball, told, worstErrorMm } from '../track/film'

const RIGS = [LOW_END_720P, LOW_CORNER_720P]
const BALLS = [
  ball('white', 0, 200),
  ball('red', 0, 550),
  ball('yellow', -1047, -292),
  ball('green', -1047, 292),
  ball('brown', -1047, 0),
  ball('blue', -500, -300),
  ball('pink', 890, 0),
  ball('black', 1460, 0),
]
const POT = { direction: Math.PI / 2, speed: 900, top: -0.3 }

const dark = (frame) => ({ ...frame, luma: new Uint8Array(frame.luma.length).fill(16) })

/** `spoil` changes or drops a camera's picture, given the table's time. The second's arrive `lateS` after they are taken. */
function twoCameras({ aheadS = 0.7, lateS = 0, spoil = (frame) => frame, rigs = RIGS, balls = BALLS } = {}) {
  const secondCamera = { rig: RIGS[1], fps: 25, clock: { aheadS } }
  const table = new VirtualTable({ rig: RIGS[0], balls, secondCamera })
  const tracker = new Tracker(rigs[0])
  tracker.setSecondCamera(rigs[1])
  const [sightings, onTheWay] = [[], []]
  const push = (frame, camera) => {
    const spoiled = spoil(frame, camera, table.time)
    if (spoiled) sightings.push(...tracker.push(spoiled, camera))
  }
  const roll = (seconds) => {
    for (const until = table.time + seconds; table.time < until;) {
      push(table.nextFrame(), 0)
      for (const frame of table.secondFrames()) onTheWay.push(lateS ? structuredClone(frame) : frame)
      while (onTheWay[0]?.t - aheadS < table.time - lateS) push(onTheWay.shift(), 1)
    }
  }
  const play = (stroke, seconds = 2) => {
    table.strike(stroke)
    while (table.busy) roll(0.1)
    roll(seconds)
    return table.truth().observations.at(-1)
  }
  return { table, tracker, roll, play, sightings, strokes: () => sightings.filter(({ type }) => type === 'stroke') }
}

describe('two cameras', () => {
  test('give the first layout even if the video ends before they have compared their tables', () => {
    const film = twoCameras({ lateS: 1 })
    film.roll(0.1)
    expect(film.sightings).toEqual([])
    expect(film.tracker.finish().map(({ balls }) => balls.length)).toEqual([BALLS.length])
  })

  test("tell a stroke once, on the first's clock, and find the second's from the balls", () => {
    const film = twoCameras({ aheadS: -0.9, lateS: 0.4 })
    const truth = film.play(POT)
    const [seen, ...more] = film.strokes()
    expect(more).toEqual([])
    expect(told(seen)).toEqual(['white-red', 'red>middle-left'])
    expect(seen).toMatchObject({ start: expect.closeTo(truth.start, 1), doubts: [] })
    expect(seen.jumped).toBeUndefined()
    expect(seen.cameras.secondAheadS).toBeCloseTo(-0.9, 2)
    expect(worstErrorMm(seen.after, truth.after)).toBeLessThan(2.5)
    expect(seen.after[0]).toMatchObject(new Camera(RIGS[0]).toPixel(seen.after[0]))
    expect(film.sightings.map(({ type }) => type)).toEqual(['layout', 'stroke'])
  })

  test.each([
    ['the first goes dark', 0, dark, 'dark'],
    ['the second stops', 1, () => undefined, 'pictures-lost'],
  ])('go on when %s, and its return brings no second stroke', (_, failed, fault, cause) => {
    let isOut = false
    const film = twoCameras({ spoil: (frame, camera) => (isOut && camera === failed ? fault(frame) : frame) })
    film.roll(0.5)
    isOut = true
    const truth = film.play(POT, 0.5)
    expect(film.tracker.troubles[failed]).toBe(cause)
    expect(film.tracker.trouble).toBeUndefined()
    isOut = false
    film.roll(3)
    expect(film.sightings).toMatchObject([
      { type: 'layout' },
      { start: expect.closeTo(truth.start, 0.5), doubts: [], cameras: { best: 1 - failed } },
    ])
    expect(told(film.strokes()[0])).toEqual(['white-red', 'red>middle-left'])
  })

  test('find a red that lies behind another from the first', () => {
    const reds = [0, 1, 2].map((i) => ball('red', -1400 - 53 * i, 0))
    const film = twoCameras({ balls: [...BALLS, ...reds] })
    film.roll(2)
    const { balls } = film.sightings.at(-1)
    expect(balls).toHaveLength(BALLS.length + reds.length)
    expect(worstErrorMm(balls, reds)).toBeLessThan(8)
  })

  test('leave out a second camera whose rig is the wrong way round, and say so', () => {
    const { camera } = RIGS[1]
    const names = ['baulk-left', 'black-left', 'black-right', 'baulk-right']
    const corners = Object.fromEntries(names.map((name, i) => [name, camera.corners[names[(i + 2) % 4]]]))
    const film = twoCameras({ rigs: [RIGS[0], { ...RIGS[1], camera: { ...camera, corners } }] })
    const truth = film.play(POT)
    expect(film.tracker.troubles).toEqual([undefined, 'camera-moved'])
    expect(film.strokes().map(told)).toEqual([['white-red', 'red>middle-left']])
    expect(film.strokes()[0].after).toHaveLength(truth.after.length)
  })

  test('refuse rigs of two sizes of table', () => {
    const small = { ...RIGS[1], table: { ...RIGS[1].table, length: 2900 } }
    expect(() => new Tracker(RIGS[0]).setSecondCamera(small)).toThrow(/different sizes/)
  })

  test.each([
    ['over the blue is a jump', 0, 'blue'],
    ['beside the blue is none', 70, undefined],
  ])('see that a hop %s', (_, blueY, jumped) => {
    const [struckAt, speed, flightS, radius] = [0.6, 1400, 0.3, 26.25]
    const white = (t) => {
      const s = Math.max(0, t - struckAt)
      const rolls = Math.min(Math.max(0, s - flightS), 1.5)
      const x = -200 + speed * Math.min(s, flightS) + 150 * rolls - 50 * rolls * rolls
      return [x, 0, radius + Math.max(0, (9810 * s * (flightS - s)) / 2)]
    }
    const still = [ball('blue', 10, blueY), ball('red', 900, 400), ball('pink', 600, -500), ball('brown', -1000, 0)]
    const painters = RIGS.map((rig) => new Painter(rig, DEFAULT_LOOK, 1))
    const spoil = (frame, camera) => {
      const balls = [
        { colour: 'white', path: [white(frame.t - 0.7 * camera)] },
        ...still.map(({ colour, x, y }) => ({ colour, path: [[x, y, radius]] })),
      ]
      return { ...painters[camera].draw({ balls, limbs: [] }, frame.t), t: frame.t }
    }
    const film = twoCameras({ spoil, balls: [] })
    film.roll(4.5)
    const [seen] = film.strokes()
    expect(seen.jumped).toBe(jumped)
    expect(seen).toMatchObject({ events: [], doubts: [] })
    expect(
      distanceMm(
        seen.after.find(({ colour }) => colour === 'blue'),
        still[0],
      ),
    ).toBeLessThan(3)
  })
})
