import { judgeAttempt, judgeImpossibleShot } from '../games/shoot-off'
import { InputError } from '../input-error'
import type { Play } from '../script/entries'
import { award } from './award'
import { judgeChoice, judgeLot } from './choice'
import { callMiss, lateDrop, protest } from './claims'
import { awardFreeBall, confirmAngled, declareSafety, declareTouching, nominate } from './declarations'
import { judgeAct } from './foul'
import { checkPlayer, otherSide, type Frame, type Ruling } from './frame'
import { rackedFrame } from './opening'
import { judgeRecount } from './recount'
import { judgeStroke } from './stroke'
import { plainVerdict } from './verdict'

/** These can still change the stroke that ended a frame. */
const CLAIMS: readonly Play['type'][] = ['protest', 'late-drop']

function concede(frame: Frame, player: number): Ruling {
  const text = `${frame.terms.players[checkPlayer(frame.terms, player)]} concedes.`
  return award({ frame: { ...frame, last: null }, verdict: plainVerdict('', 'conceded', text) }, otherSide(player))
}

function reRack({ terms, order }: Frame): Ruling {
  const { frame, verdict } = rackedFrame(terms, order, 'Re-rack')
  const wiped = { code: 're-rack', text: 'The scores are wiped, and the same player breaks.' } as const
  return { frame, verdict: { ...verdict, reasons: [wiped, ...verdict.reasons] } }
}

/** Throws an InputError for a play that is impossible in this frame. `afterFoul`: the last call was a foul. */
export function judgePlay(frame: Frame, play: Exclude<Play, { type: 'new-rack' }>, afterFoul: boolean): Ruling {
  if (frame.winner !== null && !(frame.last && CLAIMS.includes(play.type))) {
    throw new InputError(`the ${frame.terms.game.frameWord} is over`)
  }
  switch (play.type) {
    case 'stroke':
      return judgeStroke(frame, play)
    case 'foul':
      return judgeAct(frame, play, afterFoul)
    case 'choice':
      return judgeChoice(frame, play.choice)
    case 'lot':
      return judgeLot(frame, play)
    case 'nominate':
      return nominate(frame, play.ball)
    case 'safety':
      return declareSafety(frame)
    case 'touching':
      return declareTouching(frame, play.balls)
    case 'miss':
      return callMiss(frame)
    case 'angled':
      return confirmAngled(frame)
    case 'snookered':
      return awardFreeBall(frame)
    case 'protest':
      return protest(frame, play)
    case 'late-drop':
      return lateDrop(frame, play)
    case 'attempt':
      return judgeAttempt(frame, play.success)
    case 'impossible-shot':
      return judgeImpossibleShot(frame)
    case 're-rack':
      return reRack(frame)
    case 'recount':
      return judgeRecount(frame, play.balls)
    case 'concede':
      return concede(frame, play.player ?? frame.striker)
  }
}
