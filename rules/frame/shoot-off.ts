import { InputError } from '../input-error'
import { plainVerdict } from '../verdict'
import { takeObviousChoice } from './choice'
import { winShootOff } from './ending'
import { sideOf, type Frame, type Ruling, type ShootOff } from './frame'
import { SHOT_WORDS, setUpShot, startShootOff } from './shoot-off-shots'

export function judgeImpossibleShot(frame: Frame): Ruling {
  const { game } = frame.terms
  if (game.tieBreak !== 'shoot-off') throw new InputError(`${game.title} has no impossible shot`)
  if (frame.shootOff) throw new InputError('the shoot-off has already begun')
  const text = `Both players agree that the ball on cannot be hit, so a shoot-off decides the ${game.frameWord}.`
  return startShootOff({
    frame: { ...frame, last: null },
    verdict: plainVerdict('Impossible shot', 'impossible-shot', text),
  })
}

export function judgeAttempt(waiting: Frame, success: boolean): Ruling {
  const before = { ...takeObviousChoice(waiting), last: null }
  const { shootOff, terms } = before
  if (!shootOff) throw new InputError('an attempt belongs to a shoot-off, and there is none')
  if (shootOff.shot === 3) throw new InputError('shot 3 of the shoot-off takes a stroke, not an attempt')

  const call = `${terms.players[before.striker]} ${success ? 'makes' : 'misses'} shot ${shootOff.shot}`
  const { firstSucceeded, players, shot } = shootOff
  if (firstSucceeded !== null && firstSucceeded !== success) {
    return winShootOff(before, sideOf(players[success ? 1 : 0]), { call, reasons: [], foul: null, spot: [] })
  }
  const next: ShootOff =
    firstSucceeded === null
      ? { shot, players, firstSucceeded: success }
      : { shot: shot === 1 ? 2 : 3, players, firstSucceeded: null }
  const frame = setUpShot(before, next)
  const text = `${terms.players[frame.striker]} to play. ${SHOT_WORDS[next.shot]}`
  return { frame, verdict: plainVerdict(call, 'shoot-off', text, frame.toSpot) }
}
