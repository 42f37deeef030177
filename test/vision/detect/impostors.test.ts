import { describe, expect, it } from 'vitest'
import { arm, body, bridgeHand, holdingHand, limb, stanceAt } from '../../../vision/virtual/acts/figure'
import { END_ON_720P, OVERHEAD_720P } from '../../../vision/virtual/rigs'
import { ball, CLOSE_UP, detect, draw, expectBalls, RADIUS, shine } from './pictures'

const WHITE = ball('white', 200, 100)
const PAIR = [WHITE, ball('red', -500, -330)]
const PROJECTED = [20, 90, 100]

function playerAt(facing: number) {
  const at = stanceAt(WHITE, facing)
  const behind = (mm: number) => stanceAt({ x: at(mm, 0, 0)[0], y: at(mm, 0, 0)[1] }, facing)
  const [hipsX, hipsY] = at(1400, 0, 0)
  return [
    limb(at(RADIUS + 6, 0, RADIUS), at(1450, 0, 150), [5, 14], [228, 196, 140]),
    ...bridgeHand(behind(180)),
    ...arm(at(265, 50, 26), at(520, 170, 70), at(800, 140, 200)),
    ...body(stanceAt({ x: at(780, 0, 0)[0], y: at(780, 0, 0)[1] }, facing, 180), { x: hipsX, y: hipsY }),
  ]
}

describe('a player', () => {
  it.each([
    ['overhead', OVERHEAD_720P, 1],
    ['close up and overexposed', CLOSE_UP, 1.4],
    ['end-on', END_ON_720P, 1],
  ])('addressing the white is no ball: %s', (_, rig, brightness) => {
    for (const facing of [2.2, 3.3, 4.1, 5.2]) {
      const frame = draw(rig, PAIR, { limbs: playerAt(facing), look: { brightness } })
      expectBalls(detect(rig, frame), PAIR, 6)
    }
  })

  it('with an empty hand over the table is no ball', () => {
    for (const open of [0, 0.5, 1]) {
      const limbs = holdingHand(stanceAt({ x: 0, y: 0 }, open * 4, 40), RADIUS, open)
      expect(detect(CLOSE_UP, draw(CLOSE_UP, [], { limbs }))).toEqual([])
    }
  })

  it('in a red sleeve as wide as a ball is no row of reds', () => {
    const limbs = [limb([-500, -315, 30], [-100, 600, 60], [26, 30], [205, 25, 30], 0.1)]
    expectBalls(detect(CLOSE_UP, draw(CLOSE_UP, [WHITE], { limbs })), [WHITE])
  })

  it('does not hide a ball by laying a cue across it', () => {
    const limbs = [limb([-700, -340, 70], [600, -290, 90], [5, 9], [228, 196, 140])]
    expectBalls(detect(CLOSE_UP, draw(CLOSE_UP, PAIR, { limbs })), PAIR)
  })
})

describe('light and marks on the cloth', () => {
  const spots = [ball('white', -300, 200), ball('white', 600, -250)]

  it('a ghost ball with its aiming line is no ball', () => {
    const isLit = (across: number, down: number) =>
      Math.abs(Math.hypot(across, down) - 0.92) < 0.1 || (across > 0 && across < 8 && Math.abs(down) < 0.1)
    expectBalls(detect(CLOSE_UP, shine(CLOSE_UP, draw(CLOSE_UP, PAIR), spots, PROJECTED, isLit)), PAIR)
  })

  it('rings that cross touching balls do not move them', () => {
    const balls = (['green', 'black', 'red', 'blue'] as const).map((colour, i) => ball(colour, i * 53, 0))
    const isLit = (across: number, down: number) => Math.abs(Math.hypot(across, down) - 1.7) < 0.08
    expectBalls(detect(CLOSE_UP, shine(CLOSE_UP, draw(CLOSE_UP, balls), balls, PROJECTED, isLit)), balls)
  })

  it.each([
    ['a round shadow', [-14, -50, -26], 1],
    ['a chalk mark', [70, 60, 65], 0.2],
    ['a smear of chalk', [14, 14, 14], 1],
  ])('%s is no ball', (_, light, radii) => {
    const marked = shine(CLOSE_UP, draw(CLOSE_UP, PAIR), spots, light, (a, b) => Math.hypot(a, b) < radii)
    expectBalls(detect(CLOSE_UP, marked), PAIR)
  })
})

describe('off the bed', () => {
  const { length, width } = CLOSE_UP.table

  it('a ball lying in a pocket is not on the table', () => {
    const sunk = [
      { colour: 'red', path: [[0, width / 2 + 62, -35]] },
      { colour: 'yellow', path: [[length / 2 + 35, width / 2 + 35, -35]] },
      { colour: 'black', path: [[length / 2 + 30, -width / 2 - 30, -35]] },
    ] as const
    const frame = draw(CLOSE_UP, PAIR, { sunk: [...sunk] })
    expect(frame.cr).not.toEqual(draw(CLOSE_UP, PAIR).cr)
    expectBalls(detect(CLOSE_UP, frame), PAIR)
  })

  it('a ball left on the cushion is not on the table', () => {
    const sunk = [{ colour: 'red', path: [[400, width / 2 + 30, 40 + RADIUS]] }] as const
    expectBalls(detect(CLOSE_UP, draw(CLOSE_UP, PAIR, { sunk: [...sunk] })), PAIR)
  })
})
