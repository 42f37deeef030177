// A scorer's keypad, for when there is no camera. Each key is an ordinary stroke, so the same match goes on.
import { countOf, type Colour } from '../balls'
import { ballsOn, pricedBall } from '../frame/ball-on'
import { isForPoints, tieBreakShot, type Frame } from '../frame/frame'
import { isByHand } from '../frame/read-stroke'
import { coloursAmong } from '../games/values'
import { stepsBack, type Step } from '../match/timeline'
import type { StrokeEvent } from '../observations'
import type { EntryOf } from '../script/entries'
import { capitalised } from '../words'
import type { Offer } from './commands'
import { withPot } from './stroke-edits'

export interface ManualKey extends Offer {
  readonly kind: 'pot' | 'no-pot' | 'foul' | 'in-off' | 'free-ball' | 'red-down'
  /** The ball potted. */
  readonly ball?: Colour
}

type Stroke = EntryOf<'stroke'>

function stroke(events: readonly StrokeEvent[], more: Partial<Stroke> = {}): Stroke {
  return { type: 'stroke', events, unseen: true, angled: false, ...more }
}

function hitting(ball: Colour, ...potted: Colour[]): StrokeEvent[] {
  const pots = potted.map((colour) => ({ type: 'pot', ball: colour }) as const)
  return [{ type: 'contact', balls: ['white', ball] }, { type: 'cushion', ball: 'white' }, ...pots]
}

function potKeys(frame: Frame, on: readonly Colour[]): ManualKey[] {
  const keys = on.map((ball): ManualKey => {
    const label = capitalised(ball)
    return { kind: 'pot', ball, label, command: stroke(hitting(ball, ball)) }
  })
  if (!on.includes('red') || countOf(frame.balls, 'red') < 2) return keys
  return [...keys, { kind: 'pot', ball: 'red', label: 'Two reds', command: stroke(hitting('red', 'red', 'red')) }]
}

/** One key for each penalty that is possible. The stroke does not say what was hit, so a miss can be called on it. */
function foulKeys(frame: Frame): ManualKey[] {
  const { game } = frame.terms
  const isUnnamed = frame.afterRed && !frame.declared.nominated
  const keys = new Map<number, ManualKey>()
  for (const ball of [...(isUnnamed ? [] : [undefined]), ...coloursAmong(frame.balls)]) {
    const { value } = pricedBall(frame, isUnnamed ? ball : undefined)
    const { points } = game.penalty([{ code: 'other', ball }], { value })
    const command = stroke([], { fouls: [{ reason: 'other', ball }], ...(isUnnamed && { nominated: ball }) })
    if (!keys.has(points))
      keys.set(points, { kind: 'foul', label: isForPoints(frame) ? `Foul ${points}` : 'Foul', command })
  }
  return [...keys.values()]
}

/** An in-off costs what the ball on does, so with no colour named there is a key for each penalty. */
function inOffKeys(frame: Frame, on: readonly Colour[]): ManualKey[] {
  const byPoints = new Map<number, Colour>()
  for (const ball of frame.afterRed ? on : on.slice(0, 1)) {
    byPoints.set(frame.terms.game.penalty([{ code: 'in-off' }], pricedBall(frame, ball)).points, ball)
  }
  return [...byPoints].map(([points, ball]) => ({
    kind: 'in-off',
    label: byPoints.size > 1 ? `In-off ${points}` : 'In-off',
    command: stroke(hitting(ball, 'white')),
  }))
}

/** Entries that may follow a foul without stopping a scorer from adding a red to it. */
const AFTER_A_FOUL: readonly Step['entry']['type'][] = ['layout', 'miss', 'snookered', 'choice', 'nominate', 'safety']

/** A red that drops in a foul stays down. Each press adds one to the foul just scored. */
function redDownKeys(latest: Step): ManualKey[] {
  if (countOf(latest.match.frame.balls, 'red') === 0) return []
  for (const { number, entry, verdict, status } of stepsBack(latest)) {
    if (AFTER_A_FOUL.includes(entry.type)) continue
    if (entry.type !== 'stroke' || !isByHand(entry) || !verdict.foul || status === 'removed') break
    const command = { type: 'correct', entry: number, with: withPot(entry, 'red') } as const
    return [{ kind: 'red-down', label: 'A red went in too', command }]
  }
  return []
}

export function manualKeys(latest: Step): ManualKey[] {
  const { frame } = latest.match
  const on = ballsOn(frame)
  if (on.length === 0 || tieBreakShot(frame)?.attempt) return []
  const { offer, terms, camera } = frame
  const maySnooker =
    terms.game.freeBall && !camera.located && offer?.kind === 'foul' && !offer.choices.includes('free-ball')
  return [
    ...potKeys(frame, on),
    { kind: 'no-pot', label: 'No score', command: stroke(hitting(on[0])) },
    ...foulKeys(frame),
    ...inOffKeys(frame, on),
    ...redDownKeys(latest),
    ...(maySnooker ? [{ kind: 'free-ball', label: 'Snookered', command: { type: 'snookered' } } as const] : []),
  ]
}
