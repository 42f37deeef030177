import type { TablePoint } from '../../rules/balls'
import type { PixelPoint } from '../frame'
import { fitCandidate } from './candidate'
import { ENOUGH_EVIDENCE, typicalGloss, weigh, type Weighed } from './evidence'
import { isAstray } from './glint'
import { packSeeds } from './pack'
import { couldHoldBall, isInJaws } from './place'
import { areNeighbours, fromDisc, isClearOf, type Scene, type Site } from './view'

/** Below this no neighbour can redeem a candidate, so it is not fitted again. */
const HOPELESS_EVIDENCE = -12
/** These bound the work on a picture full of round things. A set with a player over it gives under half as many seeds. */
const MOST_SEEDS = 300
const MOST_BALLS = 30

/** Fits and weighs a ball from a seed, among others. Empty when they hide it. */
type Fit = (seed: PixelPoint, others: readonly Site[]) => Weighed[]

/** The set of balls, no two overlapping, that best explains the picture round the seeds, given those `known`. */
export function selectBalls(scene: Scene, seeds: readonly PixelPoint[], known: readonly Weighed[]): Weighed[] {
  const { camera, pockets } = scene
  // The pockets' curves and nets give most of a quiet picture's seeds.
  const isWorthFitting = (place: TablePoint): boolean =>
    couldHoldBall(camera, place) && !(pockets && isInJaws(camera, place) && pockets.isEmpty(place))
  const candidates = seeds
    .filter((seed) => isWorthFitting(camera.toTable(seed)))
    .filter(({ u, v }) => known.every(({ outline }) => Math.hypot(outline.u - u, outline.v - v) > outline.radiusPx))
    .slice(0, MOST_SEEDS)
    .flatMap((seed) => fitCandidate(scene, seed, []) ?? [])
  const gloss = typicalGloss([...known, ...candidates])
  const fit: Fit = (seed, others) => {
    const candidate = fitCandidate(scene, seed, others)
    return candidate ? [weigh(camera, gloss, candidate)] : []
  }
  const first = candidates.map((one) => weigh(camera, gloss, one)).filter((one) => one.promise > HOPELESS_EVIDENCE)
  // A shadow can pull a fit off a faint ball, and then the glint shows the way back.
  const second = first.flatMap(({ outline, glint }) =>
    isAstray(glint) ? fit(fromDisc(outline, glint.offset), []) : [],
  )
  return confirm(scene, fit, peel(scene, fit, [...first, ...second], known), known)
}

/**
 * Takes the surest ball first, then weighs its neighbours again with the shared part of their rims explained.
 * So a pack is peeled from its corners inward, while a hand never offers a first ball to start from.
 */
function peel(scene: Scene, fit: Fit, candidates: readonly Weighed[], known: readonly Weighed[]): Weighed[] {
  const balls = [...known]
  const hasRoom = (site: Site): boolean => isClearOf(scene, site, balls)
  // They were fitted with no neighbour in mind.
  let waiting = candidates
    .flatMap((one) => (known.some((ball) => areNeighbours(one, ball)) ? fit(one.outline, known) : one))
    .filter(hasRoom)
  let searched = 0
  while (balls.length < MOST_BALLS) {
    if (!surest(waiting, 'evidence')) {
      const seeds = balls.slice(searched).flatMap((ball) => packSeeds(scene, ball, balls))
      waiting.push(...seeds.flatMap((seed) => fit(seed, balls)).filter(hasRoom))
      searched = balls.length
    }
    const best = surest(waiting, 'evidence') ?? surest(waiting, 'promise')
    if (!best) break
    balls.push(best)
    waiting = waiting
      .filter((other) => other.promise > HOPELESS_EVIDENCE && hasRoom(other))
      .flatMap((other) => (areNeighbours(other, best) ? fit(other.outline, balls).filter(hasRoom) : [other]))
  }
  return balls
}

function surest(waiting: readonly Weighed[], by: 'evidence' | 'promise'): Weighed | undefined {
  const good = waiting.filter((one) => one[by] >= ENOUGH_EVIDENCE)
  return good.length > 0 ? good.reduce((a, b) => (b[by] > a[by] ? b : a)) : undefined
}

/** Fits each ball again among all its neighbours, and drops those whose promise the neighbours did not keep. */
function confirm(scene: Scene, fit: Fit, found: readonly Weighed[], known: readonly Weighed[]): Weighed[] {
  const balls = [...found]
  found.forEach((ball, i) => {
    const others = balls.filter((other) => other !== ball && areNeighbours(ball, other))
    if (others.length === 0 || known.includes(ball)) return
    const starts = isAstray(ball.glint) ? [ball.outline, fromDisc(ball.outline, ball.glint.offset)] : [ball.outline]
    const fits = starts.flatMap((start) => fit(start, others)).filter((again) => isClearOf(scene, again, others))
    const [best] = fits.sort((a, b) => b.evidence - a.evidence)
    if (fits.length > 0 && best.evidence > Math.min(ball.evidence, ENOUGH_EVIDENCE)) balls[i] = best
  })
  const [weakest, ...rest] = balls.toSorted((a, b) => a.evidence - b.evidence)
  return balls.length > 0 && weakest.evidence < ENOUGH_EVIDENCE ? confirm(scene, fit, rest, known) : balls
}
