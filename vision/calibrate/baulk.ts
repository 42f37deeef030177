import type { Ball } from '../../rules/balls'
import { clamp } from '../statistics'
import { BAULK_LINE, markingScore, type End, type Stretch } from './markings'
import { nearTheirSpots } from './spots'
import type { View } from './view'

/** The edge of a picture cuts a table anywhere, and not squarely. */
const LINE_IN_PART: Stretch = { nearest: 0.04, furthest: 0.45, slantMm: 60 }
/** Evidence is in deviations of the cloth's texture. Between two plain ends, chance makes a lead of 1 or 2. */
const EVIDENCE = { enough: 3, colourOnItsSpot: 2, mostForMarkings: 8 }

/** Weighs the markings together with the colours that are on their spots. */
export function baulkEnd(view: View, balls: readonly Ball[]): End | undefined {
  // The blue is on its spot either way round.
  const telling = balls.filter(({ colour }) => colour !== 'blue')
  const turnedRound = telling.map(({ colour, x, y }) => ({ colour, x: -x, y: -y }))
  const onSpots = nearTheirSpots(view.table, telling).length - nearTheirSpots(view.table, turnedRound).length
  return endFor(markingLead(view, BAULK_LINE) + EVIDENCE.colourOnItsSpot * onSpots)
}

/** With an end cut off, the spots cannot be placed. */
export function baulkEndOfPart(view: View): End | undefined {
  return endFor(markingLead(view, LINE_IN_PART))
}

function endFor(lead: number): End | undefined {
  return lead > EVIDENCE.enough ? -1 : lead < -EVIDENCE.enough ? 1 : undefined
}

function markingLead(view: View, stretch: Stretch): number {
  const lead = markingScore(view, -1, stretch) - markingScore(view, 1, stretch)
  // However clear, a line could be a projected one, so three colours that disagree leave the matter open.
  return clamp(lead, -EVIDENCE.mostForMarkings, EVIDENCE.mostForMarkings)
}
