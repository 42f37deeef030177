import { distanceMm, type TablePoint } from '../../rules/balls'
import { standardTable } from '../../rules/table'
import { learnedAtSetUp } from '../appearance/learned'
import { nameColours, type Unnamed } from '../appearance/names'
import { toneOf, type Tone } from '../appearance/tone'
import type { Camera } from '../camera'
import type { YuvFrame } from '../frame'
import { cleared, HazeGauge } from '../haze'
import { dot, unit } from '../matrix'
import { couldHoldBall, isAtHole } from '../pockets'
import type { SeenBall } from '../sightings'
import { least, ramp } from '../statistics'
import { chordsOver, clothInFront, type Chord } from './around'
import { Cloth } from './cloth'
import { readFace } from './face'
import { weighedAtLip } from './lip'
import { CELL_RADII, distinct, lookAt, MOST_CELLS, type Detection, type Picture } from './look'
import { Rays } from './rays'
import { Contrast, RgbReader, type Rgb } from './rgb'
import { fitRim } from './rim'
import { fromDisc, isWithin, shaken, siteAt, STEADY, Surroundings, toDisc, type Site } from './view'

export interface DetectedBall extends SeenBall {
  /** 0 to 1: near 1 for a clean ball, and about a half when its shape or its colour is only just accepted. */
  readonly confidence: number
  readonly tone: Tone
}

/** Every ball on the table and its colour, from this picture alone. `camera` must be for the frame's size. */
export function findBalls(seen: YuvFrame, camera: Camera): DetectedBall[] {
  const frame = cleared(seen, new HazeGauge(camera, seen).haze)
  const picture = { frame, camera, cloth: new Cloth(camera, frame), shake: STEADY }
  const found = survey(picture).filter(({ odds }) => odds > 0)
  const balls = found.map((ball) => describe(picture, ball, found))
  return nameColours(balls, camera.table, learnedAtSetUp(camera.rig)).flatMap(({ colour, margin }, i) => {
    const { face, cloth, radiusPx, evidence } = balls[i]
    const centre = centreByRim(picture, found[i], found)
    const confidence = 1 / (1 + Math.exp(-Math.min(evidence, margin)))
    return colour
      ? [{ colour, ...centre, ...camera.toPixel(centre), tone: toneOf(face, cloth, radiusPx), confidence }]
      : []
  })
}

/** Log odds against a ball in one picture, for each radius by which it is streaked. */
const STREAK_ODDS = 1
/** Log odds for each ball that it touches in a pack, and against having nothing but foreign things round it. */
const COMPANY = { sureOdds: 2, perTouch: 0.5, onPlayer: -3 }
/** A ball on the lip has at least this share of cloth in front of it, and one with none is this much less likely. */
const LIP = { cloth: 0.7, odds: 10 }
/** From a lower camera, the bed hides the near wall of a hole. */
const SEES_WALL = [0.62, 0.72] as const
const SHADOW = { tint: 0.02, odds: 2 }

/** Looks wherever the picture is not bare cloth. */
export function survey(picture: Picture): Detection[] {
  const { camera, cloth } = picture
  const waiting = cloth.oddness.map((oddness, probe) =>
    Number(oddness > 1 && couldHoldBall(camera, cloth.pointOf(probe))),
  )
  // A green that is nearly the cloth's colour may not stand out at any probe.
  const found = lookAt(picture, standardTable(camera.table).spots.green, 3)
  for (let probe = 0; probe < waiting.length; probe++) {
    if (!waiting[probe]) continue
    // Earlier rows are done, so the look is centred a little past this probe.
    const { x, y } = cloth.pointOf(probe)
    const place = { x: x + cloth.spacingMm, y: y + cloth.spacingMm }
    found.push(...lookAt(picture, place, MOST_CELLS))
    eachLookedAt(picture, place, MOST_CELLS, (done) => (waiting[done] = 0))
  }
  const centred = distinct(camera, found).flatMap(
    (ball) => least(lookAt(picture, ball.centre, 3), ({ centre }) => distanceMm(centre, ball.centre)) ?? [],
  )
  // Arms, cues and sleeves pass for streaks far more often than for balls at rest.
  const resting = centred
    .map((ball) => weighedAtLip(picture, ball))
    .map((ball) => ({
      ...ball,
      odds:
        ball.odds -
        STREAK_ODDS * Math.max(0, ball.streak - 1) -
        (isShadowLike(ball, cloth.colourAt(ball.centre)) ? SHADOW.odds : 0),
    }))
  const kept = distinct(camera, resting).filter(({ centre }) => couldHoldBall(camera, centre))
  return kept.map((ball) => ({
    ...ball,
    odds: ball.odds + companyOdds(picture, ball, kept) + lipOdds(picture, ball, kept),
  }))
}

/** The network takes a ball that lies in sight down a pocket for one on its lip. */
function lipOdds(picture: Picture, ball: Detection, all: readonly Detection[]): number {
  if (!isAtHole(picture.camera, ball.centre)) return 0
  const others = all.filter((other) => other !== ball && other.odds > 0 && !isAtHole(picture.camera, other.centre))
  const lacks = Math.max(0, 1 - clothInFront(picture, ball, others) / LIP.cloth)
  return -LIP.odds * lacks * ramp(picture.camera.steepness(ball.centre), ...SEES_WALL)
}

/** The network sees little beyond a ball. One among balls is likelier than it can tell, and one on a player less so. */
function companyOdds({ camera, cloth }: Picture, ball: Detection, all: readonly Detection[]): number {
  const { ballDiameter } = camera.table
  const sure = all.filter((other) => other !== ball && other.odds > COMPANY.sureOdds)
  const touches = (other: Detection): boolean =>
    other !== ball && distanceMm(other.centre, ball.centre) < 1.3 * ballDiameter
  if (sure.filter(touches).length >= 2)
    return COMPANY.perTouch * all.filter((one) => one.odds > 0 && touches(one)).length
  let [count, foreign] = [1, 0]
  cloth.eachNear(ball.centre, 2.5 * ballDiameter, (probe) => {
    const pixel = camera.toPixel(cloth.pointOf(probe))
    const isOnBall = (site: Site): boolean => isWithin(1.5, site, pixel)
    if (camera.insetRadii(cloth.pointOf(probe)) < 1.5 || isOnBall(ball) || sure.some(isOnBall)) return
    count++
    foreign += cloth.foreign[probe]
  })
  return (COMPANY.onPlayer * foreign) / count
}

/** Whether it is only the cloth in less light. */
function isShadowLike({ hue }: Detection, cloth: Rgb): boolean {
  const shade = dot(hue, unit(cloth))
  return shade < 0 && dot(hue, hue) - shade * shade < SHADOW.tint ** 2
}

/** Visits the probes under which a look would have found any ball. */
export function eachLookedAt(
  { camera, cloth }: Picture,
  place: TablePoint,
  cells: number,
  visit: (probe: number) => void,
): void {
  const outline = camera.outline(place)
  const reach = (cells * CELL_RADII) / 2 - 0.5
  const [perX, perY] = [
    { x: place.x + 1, y: place.y },
    { x: place.x, y: place.y + 1 },
  ].map((point) => toDisc(outline, camera.toPixel(point)))
  cloth.eachNear(place, (0.7 * reach * camera.table.ballDiameter) / camera.steepness(place), (probe, dx, dy) => {
    const [across, along] = [perX.across * dx + perY.across * dy, perX.along * dx + perY.along * dy]
    if (Math.abs(across) <= reach && Math.abs(along) <= reach) visit(probe)
  })
}

/** What naming a ball's colour needs to know. `others` may hide part of it. */
export function describe(picture: Picture, ball: Detection, all: readonly Site[]): Unnamed {
  const { centre, outline, odds } = ball
  const others = all.filter((other) => other !== ball)
  const face = faceOf(picture, ball, others, chordsOver(picture, ball))
  return { face, cloth: picture.cloth.colourAt(centre), radiusPx: outline.radiusPx, centre, evidence: odds }
}

function faceOf(picture: Picture, ball: Site, others: readonly Site[], chords: readonly Chord[]): Rgb {
  const { camera, frame, shake, cloth } = picture
  const read = (beside: readonly Site[]): Rgb | undefined =>
    readFace(new RgbReader(frame), shaken(ball.outline, shake), new Surroundings(camera, ball, beside), chords)
  return read(others) ?? read([]) ?? cloth.colourAt(ball.centre)
}

const rays = new Rays()
/** The standard error of a circle that is fitted to a whole, crisp rim. */
const RIM_ERROR_PX = 0.1

/** The network sees a ball ten pixels wide. Where the picture has more, and the rim is clear, a circle's fit is finer. */
export function centreByRim(picture: Picture, ball: Detection, all: readonly Site[]): TablePoint {
  const { camera, frame, shake } = picture
  const { outline, spread } = ball
  const others = all.filter((other) => other !== ball)
  const [face, cloth] = [faceOf(picture, ball, others, []), picture.cloth.colourAt(ball.centre)]
  rays.cast(new RgbReader(frame), shaken(outline, shake))
  const around = new Surroundings(camera, ball, others)
  const rim = fitRim(rays, face, new Contrast(cloth).suitedTo(face), around)
  const support = rim.support.reduce((sum, ray) => sum + (ray || 0), 0) / rim.support.length
  const [rimError, apart] = [
    RIM_ERROR_PX / outline.radiusPx / (support ** 2 + 1e-3),
    Math.hypot(rim.shift.across, rim.shift.along),
  ]
  const trust = spread ** 2 / (spread ** 2 + rimError ** 2) / (1 + (apart / (4 * spread)) ** 4)
  return siteAt(camera, fromDisc(outline, { across: trust * rim.shift.across, along: trust * rim.shift.along })).centre
}
