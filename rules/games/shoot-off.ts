// All-in-One's tie-break. Shots 1 and 2 are attempts that succeed or fail, and shot 3 is played as strokes.
import type { Ball } from '../balls'
import { award } from '../frame/award'
import { WHO_GOES_FIRST, takeObviousChoice } from '../frame/choice'
import { newVisit, playerAfter, sideName, sideOf, type Frame, type Ruling, type ShootOff } from '../frame/frame'
import { plainVerdict, withReasons, type Verdict } from '../frame/verdict'
import { InputError } from '../input-error'
import type { Table } from '../table'

const SHOT_WORDS: Readonly<Record<ShootOff['shot'], string>> = {
  1: 'Shot 1: from the jaws of a baulk pocket, pot the cue ball in the far diagonal corner.',
  2: 'Shot 2: from the jaws of a baulk pocket, pot the ball on the blue spot and the cue ball in the far diagonal corner.',
  3: 'Shot 3: play in turn until the black is potted. A foul loses.',
}

/** Either baulk pocket will do, and the blue stands in for the book's orange ball. */
function layoutFor(table: Table, shot: ShootOff['shot']): Ball[] {
  const [x, y] = [(table.length - table.ballDiameter) / 2, (table.width - table.ballDiameter) / 2]
  if (shot === 3) {
    return [
      { colour: 'black', x, y: 0 },
      { colour: 'white', x: -x, y: 0 },
    ]
  }
  const inTheJaws: Ball = { colour: 'white', x: -x, y: -y }
  return shot === 1 ? [inTheJaws] : [inTheJaws, { colour: 'blue', ...table.spots.blue }]
}

/** Lays out the balls for the next try. */
function setUpShot(frame: Frame, shootOff: ShootOff): Frame {
  const balls = layoutFor(frame.terms.table, shootOff.shot)
  const striker = shootOff.players[shootOff.firstSucceeded === null ? 0 : 1]
  return { ...newVisit(frame, striker), phase: shootOff, balls, toSpot: balls, inHand: null, atBreakOff: false }
}

/** The maker of the highest break chooses the order. If nobody has scored, a lot says who chooses. */
export function startShootOff({ frame: ended, verdict }: Ruling): Ruling {
  const { topBreaker, terms } = ended
  const chooser = topBreaker ?? ended.striker
  const frame: Frame = {
    ...setUpShot(ended, {
      kind: 'shoot-off',
      shot: 1,
      players: [chooser, playerAfter(ended, chooser)],
      firstSucceeded: null,
    }),
    offer: { kind: 'tie-break', choices: WHO_GOES_FIRST },
    lot: topBreaker === null ? 'tie-break' : null,
  }
  const who =
    topBreaker === null
      ? 'Nobody has made a break, so the winner of a lot'
      : `${terms.players[chooser]} made the highest break and`
  const text = `Shoot-off. ${who} chooses who goes first. ${SHOT_WORDS[1]}`
  return { frame, verdict: { ...withReasons(verdict, { code: 'shoot-off', text }), spot: frame.toSpot } }
}

/** The shot that is due, if it takes an attempt and not a stroke. */
export function attemptDue({ phase }: Frame): 1 | 2 | null {
  return phase.kind === 'shoot-off' && phase.shot !== 3 ? phase.shot : null
}

export function checkTakesStroke(frame: Frame): void {
  const shot = attemptDue(frame)
  if (shot) throw new InputError(`shot ${shot} of the shoot-off takes an attempt, not a stroke`)
}

export function winShootOff(frame: Frame, winner: number, verdict: Verdict): Ruling {
  const text = `The shoot-off goes to ${sideName(frame.terms, winner)}.`
  return award({ frame, verdict: withReasons(verdict, { code: 'shoot-off', text }) }, winner)
}

export function judgeImpossibleShot(frame: Frame): Ruling {
  const { game } = frame.terms
  if (game.tieBreak !== 'shoot-off') throw new InputError(`${game.title} has no impossible shot`)
  if (frame.phase.kind === 'shoot-off') throw new InputError('the shoot-off has already begun')
  const text = `Both players agree that the ball on cannot be hit, so a shoot-off decides the ${game.frameWord}.`
  return startShootOff({
    frame: { ...frame, last: null },
    verdict: plainVerdict('Impossible shot', 'impossible-shot', text),
  })
}

export function judgeAttempt(waiting: Frame, success: boolean): Ruling {
  const before = { ...takeObviousChoice(waiting), last: null }
  const { phase: shootOff, terms } = before
  if (shootOff.kind !== 'shoot-off') throw new InputError('an attempt belongs to a shoot-off, and there is none')
  if (shootOff.shot === 3) throw new InputError('shot 3 of the shoot-off takes a stroke, not an attempt')

  const call = `${terms.players[before.striker]} ${success ? 'makes' : 'misses'} shot ${shootOff.shot}`
  const { firstSucceeded, players, shot } = shootOff
  if (firstSucceeded !== null && firstSucceeded !== success) {
    return winShootOff(before, sideOf(players[success ? 1 : 0]), { call, reasons: [], foul: null, spot: [] })
  }
  const next: ShootOff =
    firstSucceeded === null
      ? { ...shootOff, firstSucceeded: success }
      : { ...shootOff, shot: shot === 1 ? 2 : 3, firstSucceeded: null }
  const frame = setUpShot(before, next)
  const text = `${terms.players[frame.striker]} to play. ${SHOT_WORDS[next.shot]}`
  return { frame, verdict: plainVerdict(call, 'shoot-off', text, frame.toSpot) }
}
