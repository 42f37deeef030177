// Strokes whose call turns on a few millimetres, each on a table with all the colours and some reds.
import { distanceMm } from '../../rules/balls'
import { pocketPoint, POCKETS, rack, standardTable } from '../../rules/table'
import { along, heading, minus } from '../../vision/plane'
import { isInJaws } from '../../vision/pockets'
import { bedOf } from '../../vision/virtual/bed'
import { STANDARD_PHYSICS } from '../../vision/virtual/physics/constants'
import { simulate, trackState } from '../../vision/virtual/physics/simulate'

const TABLE = standardTable()
const D = TABLE.ballDiameter
const COLOURS = Object.entries(TABLE.spots).map(([colour, spot]) => ({ colour, ...spot }))

const isOnBed = ({ x, y }) => Math.abs(x) <= (TABLE.length - D) / 2 && Math.abs(y) <= (TABLE.width - D) / 2
const unit = (angle) => ({ x: Math.cos(angle), y: Math.sin(angle) })
const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x)
const anywhere = (random) => ({ x: random.between(-1720, 1720), y: random.between(-830, 830) })
const side = (random) => random.pick([1, -1])
/** The direction that takes the cue ball's centre this far to the left of a ball's. */
const past = (white, ball, asideMm) => bearing(white, ball) + Math.asin(asideMm / distanceMm(white, ball))
const near = (random, place, least, most) => along(place, unit(random.between(0, 7)), random.between(least, most))

/** The cue ball passes a colour with this much to spare, or overlaps it, and then meets a red. */
const passing = (leastMm, mostMm) => (random) => {
  const colour = random.pick(COLOURS)
  const white = near(random, colour, 250, 900)
  const direction = past(white, colour, side(random) * (D + random.between(leastMm, mostMm)))
  const red = along(white, unit(direction + random.between(-0.02, 0.02)), distanceMm(white, colour) + 400)
  return { white, reds: [red], direction, speed: random.between(900, 2200) }
}

function potting(random, distance, errorMm) {
  const pocket = pocketPoint(TABLE, random.pick(POCKETS))
  const inward = bearing(pocket, { x: pocket.x - Math.sign(pocket.x) * 900, y: 0 }) + random.between(-0.5, 0.5)
  const red = along(pocket, unit(inward), distance)
  const ghost = along(red, heading(minus(near(random, pocket, 0, errorMm), red)), -D)
  const white = along(ghost, unit(inward + random.between(-0.8, 0.8)), random.between(250, 1200))
  return { white, reds: [red], direction: bearing(white, ghost), speed: random.between(1000, 3500) }
}

const KINDS = {
  'near miss': passing(2, 12),
  'clear miss': passing(12, 50),
  'thin edge': passing(-6, -0.5),
  pot: (random) => potting(random, random.between(200, 900), 5),
  jaws: (random) => potting(random, random.between(70, 400), 60),
  'break-off': (random) => {
    const reds = rack(TABLE, 15).filter(({ colour }) => colour === 'red')
    const hand = side(random)
    const white = { x: TABLE.baulkLineX - random.between(0, 150), y: hand * random.between(70, 200) }
    const corner = reds.reduce((a, b) => (hand * b.y > hand * a.y ? b : a))
    return { white, reds, direction: past(white, corner, hand * random.between(30, 50)), speed: 2400 }
  },
  'touching reds': (random) => {
    const [end, across] = [anywhere(random), random.between(0, 7)]
    const reds = Array.from({ length: random.pick([2, 3, 4]) }, (_, i) => along(end, unit(across), i * (D + 0.1)))
    const ghost = along(end, unit(across + random.between(-0.2, 0.2)), -D)
    const white = along(ghost, unit(across + side(random) * random.between(0.3, 1.4)), -random.between(300, 1200))
    return { white, reds, direction: bearing(white, ghost), speed: random.between(900, 2500) }
  },
  'cushion first': (random) => {
    const [hand, x] = [side(random), random.pick([-1, 1]) * random.between(250, 1500)]
    const [bounce, angle] = [{ x, y: (hand * (TABLE.width - D)) / 2 }, random.between(0.3, 2.8)]
    const white = along(bounce, unit(hand * angle), -random.between(300, 1200))
    const red = near(random, along(bounce, unit(-hand * angle), random.between(60, 300)), 0, 60)
    return { white, reds: [red], direction: hand * angle, speed: random.between(900, 3000) }
  },
  power: (random) => ({ ...potting(random, random.between(150, 900), 40), speed: random.between(4500, 7500) }),
  plant: (random) => {
    const { white, reds, direction, speed } = potting(random, random.between(300, 700), 5)
    const second = along(reds[0], unit(direction + random.between(-0.3, 0.3)), D + random.between(0.3, 80))
    return { white, reds: [...reds, second], direction, speed }
  },
  'on a cushion': (random) => {
    const red = { x: random.between(-1600, 1600), y: (side(random) * (TABLE.width - D - 0.4)) / 2 }
    const white = near(random, red, 300, 1200)
    return {
      white,
      reds: [red],
      direction: past(white, red, random.between(-45, 45)),
      speed: random.between(700, 2000),
    }
  },
  'on the lip': (random) => {
    const pocket = pocketPoint(TABLE, random.pick(POCKETS.filter((name) => pocketPoint(TABLE, name).x !== 0)))
    const inward = bearing(pocket, { x: pocket.x - Math.sign(pocket.x), y: pocket.y - Math.sign(pocket.y) })
    const red = along(pocket, unit(inward + random.between(-0.25, 0.25)), random.between(8, 45))
    const white = along(red, unit(inward + random.between(-0.7, 0.7)), random.between(400, 1500))
    const direction = past(white, red, random.between(-48, 48))
    return { white, reds: [red], direction, speed: random.between(700, 2000), isOnLip: true }
  },
  'double kiss': (random) => {
    const [hand, y] = [side(random), random.between(-650, 650)]
    const red = { x: hand * ((TABLE.length - D) / 2 - random.between(2, 70)), y }
    const white = { x: red.x - hand * random.between(400, 2000), y: y + random.between(-200, 200) }
    const direction = past(white, red, random.between(-15, 15))
    return { white, reds: [red], direction, speed: random.between(900, 3200) }
  },
  'soft safety': (random) => {
    const red = anywhere(random)
    const white = near(random, red, 200, 700)
    return { white, reds: [red], direction: past(white, red, random.between(-48, 48)), speed: random.between(450, 800) }
  },
}

export const hardStroke = (random, index) => dealt(random, ...Object.entries(KINDS)[index % Object.keys(KINDS).length])

/** An object ball at dead weight, which stops in the jaws for an even `index` and only just drops for an odd one. */
export function dyingStroke(random, index, physics) {
  const bed = bedOf(TABLE, { ...STANDARD_PHYSICS, ...physics })
  const lay = () => ({ ...potting(random, random.between(150, 500), 45), speed: random.between(500, 1300) })
  for (;;) {
    const { kind, balls, stroke } = dealt(random, 'dead weight', lay)
    const endOf = (share) => {
      const { tracks, duration } = simulate(bed, balls, { ...stroke, speed: share * stroke.speed })
      return tracks[1].pot ? 'down' : isInJaws(TABLE, trackState(tracks[1], duration, D / 2)) ? 'jaws' : 'open'
    }
    if (index % 2 === 0 ? endOf(1) === 'jaws' : endOf(1) === 'down' && endOf(0.92) !== 'down')
      return { kind, balls, stroke }
  }
}

/** The cue ball meets a red, with a colour up to 12 mm away at that instant. */
export const splitStroke = (random) =>
  dealt(random, 'split hit', () => {
    const red = anywhere(random)
    const white = near(random, red, 250, 1200)
    const [hand, cut] = [side(random), random.between(0.4, 1.1)]
    const direction = past(white, red, hand * D * Math.sin(cut))
    const ghost = along(red, unit(direction - hand * cut), -D)
    const other = along(ghost, unit(direction + hand * random.between(0.5, 1.2)), D + random.between(0, 12))
    return { white, reds: [other, red], direction, speed: random.between(700, 2500), isSplit: true }
  })

function dealt(random, kind, lay) {
  for (;;) {
    const { white, reds, direction, speed, isOnLip, isSplit } = lay(random)
    const loose = Array.from({ length: reds.length > 4 ? 0 : 4 }, () => anywhere(random))
    // A lone object ball is a colour half the time, since the black and the pink are harder to follow.
    const mayBeColour = reds.length === 1 && !/miss|edge/.test(kind)
    const reddish = mayBeColour ? random.pick(['red', 'red', 'red', 'black', 'pink', 'green']) : 'red'
    const object = isSplit ? random.pick(COLOURS).colour : reddish
    const balls = [
      { ...white, colour: 'white' },
      ...[...reds, ...loose].map(({ x, y }, i) => ({ colour: i === 0 ? object : 'red', x, y })),
      ...COLOURS.filter(({ colour }) => colour !== object),
    ]
    const fits = (ball, i) =>
      (isOnBed(ball) || (isOnLip && i === 1)) && balls.slice(0, i).every((other) => distanceMm(ball, other) >= D)
    if (balls.every(fits)) return { kind, balls, stroke: { direction, speed, top: random.between(-0.3, 0.3) } }
  }
}
