// A stroke that the camera saw: whether it counts, which choice it implies, and its call.
import { ballDue } from '../frame/ball-on'
import { hasSpot, objectBalls } from '../games/values'
import { outOfPlace } from '../geometry/positions'
import { fitRack, isPlayable } from '../geometry/rack'
import { firstHit, struckByCueBall, type StrokeObservation } from '../observations'
import { afterTimeFoul } from './clocks'
import { isRackedAgain } from './handling'
import { attempt, enter, frameOf, type Referee } from './model'
import { takeNewRack } from './new-rack'
import { aimOf, colourAimedAt } from './nomination'
import { heldWith, provesPlay, whyNoStroke, whyOutOfPlay } from './non-strokes'
import { questionFor, questionForUnseen } from './questions'
import { seeBalls, seeLayout, startAfresh } from './see-balls'
import { seenFouls } from './seen-fouls'
import { accountsOf } from './seen-stroke'
import { ballsAtStrike, countRevealed, plainBalls } from './sightings'
import { suspicionsAbout } from './suspicions'

const NOT_SCORED = 'That stroke was not scored'

/** Putting every ball back is the choice `replace`. By eye, players get each within a ball's width. */
function takeReplacement(referee: Referee): Referee {
  const [{ expected, seen }, { offer, terms, last }] = [referee, frameOf(referee)]
  const earlier = offer?.kind === 'foul' && offer.choices.includes('replace') && offer.replaceTo
  // A touched ball is put back whoever plays next, so only a missed stroke can be told this way.
  if (!earlier || !expected || !last) return referee
  const isAsItWas = (balls: typeof seen): boolean => {
    const wanted = earlier.inHand ? objectBalls(earlier.balls) : earlier.balls
    return outOfPlace(wanted, balls, terms.table.ballDiameter).length === 0
  }
  // A cue ball that was in hand has no place to go back to, but it too must have been moved.
  const wasHandled = outOfPlace(seen, expected, terms.table.ballDiameter).length > 0
  if (!isAsItWas(seen) || !wasHandled || (frameOf(referee).inHand && earlier.inHand && isAsItWas(expected)))
    return referee
  const replaced = enter(referee, { type: 'choice', choice: 'replace' })
  return { ...enter(replaced, { type: 'layout', balls: seen }), expected: seen }
}

/** Breaking off from a rack starts a frame, whatever became of the last. */
function takeRack(referee: Referee, stroke: StrokeObservation): Referee {
  const { terms, over, atBreakOff } = frameOf(referee)
  if (referee.opening || !isPlayable(fitRack(terms, referee.seen))) return referee
  const isMidFrame = !over && !atBreakOff
  if (isMidFrame && !isRackedAgain(referee)) return referee
  const ended = isMidFrame ? takeNewRack(referee) : referee
  const racked = frameOf(ended).over ? startAfresh(ended) : ended
  if (racked.opening) return racked
  return enter(racked, { type: 'layout', balls: ballsAtStrike(stroke), racked: true })
}

/** A snookered player who plays straight at a colour has taken the free ball. */
function playsAFreeBall(referee: Referee, { events }: StrokeObservation): boolean {
  const frame = frameOf(referee)
  const direct = events.length > 0 && struckByCueBall(events[0])
  const isOffered = frame.offer?.choices.includes('free-ball') ?? false
  return isOffered && !!direct && hasSpot(direct) && direct !== ballDue(frame)
}

/** Throws an InputError if the stroke is impossible. */
function score(waiting: Referee, stroke: StrokeObservation): Referee {
  const isFreeBall = playsAFreeBall(waiting, stroke)
  const referee = isFreeBall ? enter(waiting, { type: 'choice', choice: 'free-ball' }) : waiting
  const frame = frameOf(referee)
  const aimedAt = stroke.aim === undefined ? referee.aimedAt : colourAimedAt(frame, stroke.before, stroke.aim)
  const { called, proposed } = seenFouls(referee, stroke)
  const { play, uncertainties } = accountsOf(referee.log, stroke, aimedAt, called)
  const entered = enter(referee, play)
  const question = (stroke.unseen ? questionForUnseen : questionFor)(referee.log, play, uncertainties)
  const freeBallEntry = isFreeBall ? referee.log.length : null
  return {
    // The balls lie where they do even if the answer is that no stroke was played.
    ...(stroke.unseen ? enter(entered, { type: 'layout', t: stroke.end, balls: stroke.after }) : entered),
    expected: stroke.after,
    held: [],
    aimedAt: null,
    questions: question ? [...referee.questions, question] : referee.questions,
    suspicions: suspicionsAbout(entered.log.length, {
      log: referee.log,
      stroke,
      play,
      fouls: proposed,
      aimedAt,
      freeBallEntry,
    }),
  }
}

/** Throws an InputError if one of them is impossible. */
export function scoreHeld(referee: Referee, held: readonly StrokeObservation[]): Referee {
  const scored = held.reduce(score, { ...referee, aimedAt: null })
  return referee.seen === held.at(-1)?.after ? scored : enter(scored, { type: 'layout', balls: referee.seen })
}

function hold(referee: Referee, held: readonly StrokeObservation[], why: string): Referee {
  return { ...referee, held, notice: `${NOT_SCORED}: ${why}.` }
}

function judge(seeing: Referee, stroke: StrokeObservation): Referee {
  // A stroke that hits nothing does not start a new frame from a rack.
  const breaks = firstHit(stroke.events).length > 0
  const replaced = takeReplacement(seeing)
  const referee = breaks || frameOf(replaced).atBreakOff ? takeRack(replaced, stroke) : replaced
  const frame = frameOf(referee)
  if (frame.over) return hold(referee, [], `the ${frame.terms.game.frameWord} is over`)
  const isRacked = isRackedAgain(referee) || (stroke.unseen && isRackedAgain({ ...referee, seen: stroke.after }))
  if (isRacked) return hold(referee, [], 'the balls have been racked again')

  const outOfPlay = whyOutOfPlay(referee)
  if (outOfPlay) {
    const held = heldWith(referee, stroke)
    const waiting = { ...hold(referee, held, outOfPlay), seen: stroke.after }
    return provesPlay(frame, held)
      ? attempt(waiting, NOT_SCORED, () => ({ ...scoreHeld(waiting, held), notice: null }))
      : waiting
  }
  const housekeeping = whyNoStroke(referee, stroke)
  if (housekeeping) return hold(referee, [stroke], housekeeping)
  const judged = attempt(referee, NOT_SCORED, () => score(referee, stroke))
  return judged.notice ? { ...judged, held: [stroke], expected: stroke.after } : judged
}

/** A stroke that the offender played as his time ran out takes the place of the time foul. */
function judgeInTurn(referee: Referee, stroke: StrokeObservation): Referee {
  const timing = afterTimeFoul(referee, stroke)
  if (!timing) return judge(referee, stroke)
  if (timing === 'stray') return hold(referee, [stroke], 'time had run out')
  const judged = judge(enter(referee, { type: 'undo' }), stroke)
  if (judged.notice) return hold(referee, [stroke], 'time had run out')
  return timing === 'late'
    ? attempt(judged, NOT_SCORED, () => enter(judged, { type: 'protest', reason: 'time' }))
    : judged
}

function plainStroke(referee: Referee, seen: StrokeObservation): StrokeObservation {
  const { terms } = frameOf(referee)
  const { paths: _paths, before, after, ...rest } = seen
  return { ...rest, aim: aimOf(seen), before: plainBalls(terms, before), after: plainBalls(terms, after) }
}

/** Offers to score strokes that were played while the match was not watching. */
export function holdStrokes(referee: Referee, strokes: readonly StrokeObservation[]): Referee {
  return strokes.reduce<Referee>(
    (holding, observation) => {
      const stroke = plainStroke(holding, observation)
      return { ...hold(holding, heldWith(holding, stroke), 'the console was on Practice'), seen: stroke.after }
    },
    { ...referee, judged: [], held: [] },
  )
}

/** It was played from the middle of this frame, with every object ball where play left it. */
export function continuesFrame(referee: Referee, { before }: StrokeObservation): boolean {
  const { balls, atBreakOff, camera, over, terms } = frameOf(referee)
  if (referee.opening || atBreakOff || !camera.located || over) return false
  const [left, found] = [objectBalls(balls), objectBalls(before)]
  return left.length === found.length && outOfPlace(left, found, terms.table.ballDiameter).length === 0
}

export function seeStroke(referee: Referee, observation: StrokeObservation): Referee {
  const stroke = plainStroke(referee, observation)
  const { after } = stroke
  const seeing = countRevealed(seeBalls(referee, ballsAtStrike(stroke)))
  const judged = judgeInTurn(seeing, stroke)
  // Scored or not, the balls have moved.
  return judged.notice ? seeLayout(judged, { type: 'layout', t: stroke.end, balls: after }) : { ...judged, seen: after }
}
