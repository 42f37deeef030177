// One hard stroke through pixels, beside what really happened.
import { distanceMm } from '../../../rules/balls'
import { standardTable } from '../../../rules/table'
import { Camera } from '../../../vision/camera'
import { distanceToSegment } from '../../../vision/plane'
import { bystander } from '../../../vision/virtual/acts/bystander'
import { StrokeAct } from '../../../vision/virtual/acts/stroke-act'
import { bedOf } from '../../../vision/virtual/bed'
import { Random } from '../../../vision/virtual/random'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { hardStroke } from '../../bench/hard-layouts'
import { trackerFor } from './audit'
import { roughHall } from './halls'

/** Seconds of film before the player comes, and after the balls stop. A ball on a lip, or hidden, holds up the call. */
const WAIT_S = { before: 0.2, newcomer: 0.5, least: 1, most: 8 }
/** Longer strokes soon come out from behind their player. */
const SHORT_MM = 500

/** All that any game's call turns on. */
export function callFacts({ events, touched }) {
  const at = events.findIndex(({ type, balls }) => type === 'contact' && balls.includes('white'))
  const first = events[at]?.balls.find((colour) => colour !== 'white')
  const leaving = events.filter(({ type }) => type === 'pot' || type === 'off-table')
  const down = leaving.map(({ ball, pocket }) => `${ball}>${pocket ?? 'off'}`).sort()
  const cushions = (from) => events.slice(from).filter(({ type }) => type === 'cushion')
  const rules = first && down.length === 0
  const anyCushion = rules ? cushions(0).length > 0 : undefined
  const safetyCushion = rules ? cushions(at).some(({ ball }) => ball === 'white' || ball === first) : undefined
  return JSON.stringify({ first, down, anyCushion, safetyCushion, touched })
}

/** Films one stroke. `newcomer` is the outfit of a bystander who comes once the balls have been found. */
export function filmStroke({ hall, balls, stroke, newcomer }) {
  const table = new VirtualTable({ ...hall, balls })
  const tracker = trackerFor(table.rig)
  const seen = []
  const rollWhile = (goesOn) => {
    while (goesOn()) seen.push(...tracker.push(table.nextFrame()).filter(({ type }) => type === 'stroke'))
  }
  rollWhile(() => table.time < (newcomer ? WAIT_S.newcomer : WAIT_S.before))
  if (newcomer) table.admit(newcomer)
  table.strike(stroke)
  rollWhile(() => table.busy)
  const restAt = table.time
  rollWhile(() => table.time < restAt + (seen.length > 0 ? WAIT_S.least : WAIT_S.most))
  return { seen, truth: table.truth().observations.at(-1) }
}

/** Of the hard strokes, those that are played most. */
export const usualStroke = (seed) => hardStroke(new Random(seed), [3, 3, 3, 4, 8, 9, 7, 13, 1, 11][seed % 10])

function lowHall(seed) {
  for (let deal = 0; ; deal++) {
    const hall = roughHall(seed + deal * 1e5, { low: true })
    if (hall.rig.camera.height === 720) return { ...hall, bystander: undefined }
  }
}

/** Whether a player who is down on a stroke hides the cue ball. */
function hidesCueBall({ hall, balls: [white], stroke }) {
  const [view, bed] = [new Camera(hall.rig), bedOf(standardTable(hall.rig.table))]
  const act = new StrokeAct(bed, [white], white, stroke, { feathers: 0, staysDownS: 0 })
  const inPicture = ([x, y, z]) => (({ u, v }) => ({ x: u, y: v }))(view.toPixel({ x, y }, z))
  const { u, v, radiusPx } = view.outline(white)
  const pixelsPerMm = (2 * radiusPx) / bed.table.ballDiameter
  const covers = ({ from, to, radii }) =>
    distanceToSegment({ x: u, y: v }, inPicture(from), inPicture(to)) < Math.min(...radii) * pixelsPerMm - radiusPx
  return act.sceneAt(act.impactS, 0).limbs.some(covers)
}

/** A short stroke whose player hides the cue ball from a low 720p camera, and stays down. */
export function strokeFromBehind(seed) {
  for (let deal = 0; ; deal++) {
    const hall = { ...lowHall(seed + deal * 1e7), staysDownS: 1 + (seed % 4) }
    const dealt = { ...usualStroke(seed + deal * 100_001), hall }
    if (distanceMm(dealt.balls[0], dealt.balls[1]) < SHORT_MM && hidesCueBall(dealt)) return dealt
  }
}

/** A stroke from a low 720p camera, with somebody who is between it and the table as the balls roll. */
export function screenedStroke(seed) {
  const hall = lowHall(seed)
  const [x, y] = new Camera(hall.rig).lens
  const isInWay = (walk) => {
    const [{ from }] = bystander(hall.rig.table, walk, 3)
    return Math.cos(Math.atan2(from[1], from[0]) - Math.atan2(y, x)) > 0.9
  }
  let walk = seed * 1000
  while (!isInWay(walk)) walk++
  const newcomer = roughHall(seed, { faults: ['outfit'] }).outfit
  return { ...usualStroke(seed), hall: { ...hall, seed: walk }, newcomer }
}
