// A stroke as a camera would measure it, with no pixels: every ball is found, with the error that its picture allows.
import { distanceMm } from '../../../rules/balls'
import { cushionHits } from '../../../rules/frame/read-stroke'
import { ballsLeaving, firstHit } from '../../../rules/observations'
import { restingDoubts } from '../../../rules/referee/seen-stroke'
import { Camera } from '../../../vision/camera'
import { legsOf } from '../../../vision/explain/journey'
import { Track } from '../../../vision/follow/track'
import { covarianceAt } from '../../../vision/measure/measurement'
import { along, heading, leftOf, minus } from '../../../vision/plane'
import { explained, seenStroke } from '../../../vision/track/record'
import { simulate, trackState } from '../../../vision/virtual/physics/simulate'
import { Random } from '../../../vision/virtual/random'
import { isLost, STEADY_TIMING, timestamp } from '../../../vision/virtual/timing'

/** The network places a sharp ball to about a quarter of a pixel, and a streak to a twentieth of its length. */
const ERROR = { px: 0.25, perStreak: 0.05 }
const FILMED_S = { before: 0.4, after: 0.7 }

/**
 * `hall` is from `roughHall`, and `bed` is its virtual table's. `hiddenS` is from when until when, after the strike, a
 * player stands in front of the cue ball. Returns the stroke as seen, and as it was.
 */
export function measuredStroke({ rig, fps, look, timing }, bed, before, stroke, seed, hiddenS = []) {
  const camera = new Camera(rig)
  const random = new Random(seed)
  const radius = bed.table.ballDiameter / 2
  const { tracks, duration, events, after } = simulate(bed, before, stroke)
  const clock = { ...STEADY_TIMING, ...timing }
  const first = Math.floor(random.between(0, 1000))
  const start = (first + random.between(0, 1)) / fps + FILMED_S.before

  const reading = (state, t) => {
    const streak = (Math.hypot(state.vx, state.vy) * Math.min(look.exposure, 1 / fps)) / radius
    const spread = Math.hypot(ERROR.px / camera.outline(state).radiusPx, ERROR.perStreak * streak)
    const sight = heading(minus(state, { x: camera.lens[0], y: camera.lens[1] }))
    const aside = along(state, leftOf(sight), random.normal(spread * radius))
    const centre = along(aside, sight, random.normal((spread * radius) / camera.steepness(state)))
    const seen = { centre, outline: camera.outline(centre), odds: 5, spread, streak, hue: [0, 0, 0] }
    return [
      seen,
      { ...centre, t, crowding: 0, streak, odds: 5, hue: seen.hue, covariance: covarianceAt(camera, centre, spread) },
    ]
  }
  const followed = tracks.map(({ colour }, i) =>
    Object.assign(new Track(...reading(trackState(tracks[i], -1, radius), first / fps), true), { colour }),
  )
  let until = 0
  for (let picture = first + 1; picture / fps < start + duration + FILMED_S.after; picture++) {
    if (isLost(clock, seed, picture, fps)) continue
    const since = picture / fps - start
    until = timestamp(clock, seed, picture, fps)
    followed.forEach((track, i) => {
      const state = trackState(tracks[i], since, radius)
      if (track.colour === 'white' && since > hiddenS[0] && since < hiddenS[1]) return
      if (tracks[i].pot?.t <= since) track.lose(until)
      else if (track.state === 'resting' && track.looks >= 4 && distanceMm(state, track.at) < 1.5) track.stay(until)
      else track.see(...reading(state, until), bed.table)
      if (since < 0 && track.state === 'resting') track.settle(until)
    })
  }

  const journeys = followed.map(({ colour, origin, runs, at, state }) => ({
    colour,
    before: origin,
    runs: legsOf(runs, state === 'lost'),
    after: at,
    ending: state === 'lost' ? 'lost' : 'seen',
    wasHidden: () => false,
  }))
  const striker = journeys.find(({ colour }) => colour === 'white')
  const notes = { settled: true, aim: stroke.direction + random.normal(0.05) }
  const record = { camera, journeys, striker, struckAt: start, until, isUnseen: false, notes }
  const fitted = explained(record, () => false)
  return {
    fitted,
    seen: seenStroke(fitted, camera),
    truth: { start, before, after, events: events.map((event) => ({ ...event, t: start + event.t })) },
  }
}

/** All that any game's call turns on. */
function callFacts(table, stroke) {
  const [hit, down] = [firstHit(stroke.events), ballsLeaving(stroke.events).sort()]
  const cushions = hit.length > 0 && down.length === 0 ? cushionHits(table, stroke.before, stroke) : []
  const isSafety = ({ ball, afterContact }) => afterContact && (ball === 'white' || hit.includes(ball))
  const cushion = cushions.some(isSafety) ? 'after' : cushions.length > 0 ? 'some' : 'none'
  return `hit ${hit.join(' and ') || 'nothing'}, down ${down.join(' ') || 'nothing'}, cushion ${cushion}`
}

/** `silent` is a wrong account with no doubt raised that a call could turn on. */
export function judgeMeasured(table, { seen, truth }) {
  const [due, given] = [truth, seen].map((stroke) => callFacts(table, stroke))
  const others = [...seen.doubts, ...restingDoubts(table, seen)].flatMap(({ alternatives }) => alternatives)
  const isAsked = others.some(({ events }) => callFacts(table, { ...seen, events }) !== given)
  const verdict = due === given ? (isAsked ? 'askedRight' : 'right') : isAsked ? 'askedWrong' : 'silent'
  return { verdict, due, given }
}
