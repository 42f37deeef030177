// Where the table and the score disagree, and the ways to put that right.
import { COLOURS, countOf, distanceMm, type Ball, type Colour } from '../balls'
import { isForPoints, type Frame } from '../frame/frame'
import { oneSet } from '../frame/layout'
import { ballName } from '../games/fouls'
import { findBall, objectBalls } from '../games/values'
import { MOVED_MM, outOfPlace } from '../geometry/positions'
import { momentOf, tryEntry } from '../match/log'
import { stands, stepsBack, type Step } from '../match/timeline'
import { ballsLeaving } from '../observations'
import type { EntryOf } from '../script/entries'
import { capitalised, sentence } from '../words'
import type { Offer } from './commands'
import { coloursDue, isDisturbed, isRackedAgain, pairUp } from './handling'
import { otherBallOn } from './joining'
import { frameOf, type Referee } from './model'
import { NEW_RACK_WORDS, newRackChoices } from './new-rack'
import { placementsOf, type Placement } from './placements'
import { withPot, withoutPot } from './stroke-edits'

/** An unseen or imagined pot is looked for this far back. */
const STROKES_SEARCHED = 6
/** In diameters. From a low camera, balls this close hide parts of one another, so their places are known less well. */
const CLUSTER = { within: 2, moved: 0.6 }

export interface Difference {
  /** `racked`: in the middle of a frame. `disturbed`: so much has changed that strokes are not being scored. */
  readonly kind: 'racked' | 'disturbed' | 'balls'
  readonly text: string
  /** Balls that the score has and the table has not, where they last lay; and the reverse. */
  readonly missing: readonly Ball[]
  readonly extra: readonly Ball[]
  /** Balls that a hand has moved, and where they go back. */
  readonly moved: readonly Placement[]
  readonly fixes: readonly Offer[]
}

/** The balls of `these` that have no counterpart among `those`. */
function unmatched(these: readonly Ball[], those: readonly Ball[]): Ball[] {
  const paired = pairUp(these, those).map(({ from }) => from)
  return these.filter((ball) => !paired.includes(ball))
}

export function countDifference(referee: Referee): Pick<Difference, 'missing' | 'extra'> {
  const { balls, camera } = frameOf(referee)
  const seen = oneSet(referee.seen)
  const differs = (colour: Colour): boolean => countOf(seen, colour) !== countOf(balls, colour)
  const colours: Colour[] = COLOURS.filter(
    (colour) => colour !== 'white' && !findBall(camera.toSpot, colour) && differs(colour),
  )
  const [due, found] = [balls, seen].map((list) => list.filter(({ colour }) => colours.includes(colour)))
  return { missing: unmatched(due, found), extra: unmatched(found, due) }
}

function movedBalls(referee: Referee, expected: readonly Ball[]): Placement[] {
  const due = coloursDue(referee)
  const [was, now] = [expected, referee.seen].map((balls) => balls.filter(({ colour }) => !due.includes(colour)))
  const { ballDiameter } = frameOf(referee).terms.table
  const isInCluster = (ball: Ball, balls: readonly Ball[]): boolean =>
    balls.some((other) => other !== ball && distanceMm(other, ball) < CLUSTER.within * ballDiameter)
  const gone = (from: readonly Ball[], to: readonly Ball[]): Ball[] =>
    from.flatMap((ball) => outOfPlace([ball], to, isInCluster(ball, from) ? CLUSTER.moved * ballDiameter : MOVED_MM))
  return placementsOf(gone(was, now), gone(now, was), () => 0).filter(({ at }) => at)
}

function recentStrokes({ log }: Referee): (Step & { entry: EntryOf<'stroke'> })[] {
  const strokes = []
  for (const step of stepsBack(momentOf(log).step)) {
    if (step.entry.type === 'stroke' && stands(step)) strokes.push({ ...step, entry: step.entry })
    if (strokes.length === STROKES_SEARCHED || step.match.frame.atBreakOff) break
  }
  return strokes
}

/** Corrections of the stroke in which a missing ball vanished, or an extra one was taken to have gone. */
function corrections(referee: Referee, missing: readonly Ball[], extra: readonly Ball[]): Offer[] {
  const strokes = recentStrokes(referee)
  const potsOf = ({ events }: EntryOf<'stroke'>, colour: Colour): number =>
    ballsLeaving(events, 'pot').filter((ball) => ball === colour).length
  const offer = (label: string, step: Step | undefined, play: () => EntryOf<'stroke'>): Offer[] =>
    step ? [{ label: capitalised(label), command: { type: 'correct', entry: step.number, with: play() } }] : []
  const colours = (balls: readonly Ball[]): Colour[] => [...new Set(balls.map(({ colour }) => colour))]
  return [
    ...colours(missing).flatMap((colour) => {
      const vanished = ({ entry }: (typeof strokes)[number]): boolean =>
        countOf(entry.before ?? [], colour) - countOf(entry.after ?? [], colour) > potsOf(entry, colour)
      const step = strokes.find(vanished) ?? strokes[0]
      return offer(`${ballName(colour)} was potted`, step, () => withPot(step.entry, colour))
    }),
    ...colours(extra).flatMap((colour) => {
      const [step] = strokes.filter(({ entry }) => potsOf(entry, colour) > 0)
      // A colour that was taken to be in its turn is rightly back if it followed the last red.
      const afterRed = step && colour !== 'red' && !step.entry.afterRed ? otherBallOn(step) : []
      return [...afterRed, ...offer(`${ballName(colour)} was not potted`, step, () => withoutPot(step.entry, colour))]
    }),
  ].filter(({ command }) => command.type === 'correct' && tryEntry(referee.log, command))
}

function listed(balls: readonly Ball[]): string {
  const reds = countOf(balls, 'red')
  const names = balls.filter(({ colour }) => colour !== 'red').map(({ colour }) => ballName(colour))
  return [...(reds === 0 ? [] : [reds === 1 ? 'a red' : `${reds} reds`]), ...names]
    .join(', ')
    .replace(/, (?!.*, )/, ' and ')
}

function describe({ missing, extra, moved }: Pick<Difference, 'missing' | 'extra' | 'moved'>): string {
  return [
    missing.length > 0 && `the table lacks ${listed(missing)}`,
    extra.length > 0 && `the table has ${listed(extra)} that the score does not`,
    moved.length > 0 && `${listed(moved)} ${moved.length === 1 ? 'has' : 'have'} been moved`,
  ]
    .flatMap((words) => (words ? sentence(words) : []))
    .join(' ')
}

function concessions(frame: Frame): Offer[] {
  return newRackChoices(frame).flatMap(({ label, play: { winner } }) =>
    winner === undefined ? [] : { label, command: { type: 'concede', player: 1 - winner } },
  )
}

export function differenceOf(referee: Referee): Difference | null {
  const [{ expected, opening, resumed }, frame] = [referee, frameOf(referee)]
  if (!expected || opening || resumed || frame.over) return null
  if (isRackedAgain(referee)) {
    const fixes = newRackChoices(frame).map(({ label, play }) => ({ label, command: play }))
    return { kind: 'racked', text: NEW_RACK_WORDS, missing: [], extra: [], moved: [], fixes }
  }
  if (frame.atBreakOff || !isForPoints(frame)) return null
  const balls = { ...countDifference(referee), moved: movedBalls(referee, expected) }
  const text = describe(balls)
  const isBare = objectBalls(referee.seen).length === 0
  const accept: Offer[] = isBare ? [] : [{ label: 'Play on as the balls lie', command: { type: 'accept-table' } }]
  if (isDisturbed(referee)) {
    const waiting = 'The balls have been moved about, so strokes are not being scored.'
    return { kind: 'disturbed', text: `${waiting} ${text}`.trim(), ...balls, fixes: [...accept, ...concessions(frame)] }
  }
  if (text === '') return null
  const touches = balls.moved
    .filter(({ colour }) => findBall(frame.balls, colour))
    .slice(0, 1)
    .map(({ colour }): Offer => ({
      label: `Foul: ${frame.terms.players[frame.striker]} touched ${ballName(colour)}`,
      command: { type: 'foul', reason: 'touched-ball', ball: colour },
    }))
  const fixes = [
    ...corrections(referee, balls.missing, balls.extra),
    ...(calledSinceStroke(referee) ? [] : touches),
    ...accept,
  ]
  return { kind: 'balls', text, ...balls, fixes }
}

/** Somebody has already been penalised for an act since the last stroke. */
function calledSinceStroke({ log }: Referee): boolean {
  for (const step of stepsBack(momentOf(log).step)) {
    if (stands(step) && (step.entry.type === 'foul' || step.entry.type === 'stroke')) return step.entry.type === 'foul'
  }
  return false
}
