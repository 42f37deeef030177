import { InputError } from '../input-error'
import type { Choice, EntryOf } from '../script/entries'
import { sentence } from '../words'
import {
  NO_BREAK,
  NO_MISSES,
  checkPlayer,
  newVisit,
  playerAfter,
  type Frame,
  type PendingChoice,
  type Ruling,
} from './frame'
import { orderFrom } from './opening'
import { putBack } from './layout'
import { plainVerdict } from './verdict'

export const CHOICE_LABELS: Readonly<Record<Choice, string>> = {
  play: 'Play',
  'play-again': 'Play again',
  replace: 'Replace the balls',
  'free-ball': 'Free ball',
  'go-first': 'Go first',
  'go-second': 'Go second',
}

export const WHO_GOES_FIRST: readonly Choice[] = ['go-first', 'go-second']

export function goesFirst(frame: Frame, first: number, second = playerAfter(frame, first)): Frame {
  const order = frame.offer?.kind === 'break-off' ? orderFrom(frame.order, first) : frame.order
  const phase = frame.phase.kind === 'tie-break' ? { ...frame.phase, players: [first, second] as const } : frame.phase
  return { ...newVisit(frame, first), order, phase }
}

/** A player who is put back in may change his mind about the stroke and the ball, but not about how the balls lie. */
function aboutThePosition({ declared: { touching, fullBall } }: Frame): Frame['declared'] {
  return { touching, fullBall }
}

function chosen(frame: Frame, offer: PendingChoice, choice: Choice): Frame {
  if (offer.kind !== 'foul') {
    const [chooser, opponent] = [frame.striker, playerAfter(frame, frame.striker)]
    return choice === 'go-first' ? goesFirst(frame, chooser, opponent) : goesFirst(frame, opponent, chooser)
  }
  const { offender, inHand, replaceTo } = offer
  if (choice === 'replace' && replaceTo) {
    const { scores, misses, highestBreaks, topBreaker } = frame
    return {
      ...putBack(replaceTo, frame),
      ...NO_BREAK,
      scores,
      misses,
      highestBreaks,
      topBreaker,
      declared: aboutThePosition(replaceTo),
    }
  }
  if (choice === 'play-again') {
    const misses = { ...NO_MISSES, inARow: frame.misses.inARow }
    return { ...newVisit(frame, offender), inHand, declared: aboutThePosition(frame), misses }
  }
  const playing = { ...frame, offer: null, misses: NO_MISSES }
  return choice === 'free-ball' ? { ...playing, inHand, freeBall: true } : playing
}

/** Playing on is a choice: to play, or to go first. */
export function takeObviousChoice(frame: Frame): Frame {
  return frame.offer ? chosen(frame, frame.offer, frame.offer.choices[0]) : frame
}

export function judgeChoice(before: Frame, choice: Choice): Ruling {
  const { offer, terms } = before
  if (!offer?.choices.includes(choice)) {
    const offered = offer ? `the choices are ${offer.choices.join(', ')}` : 'there is nothing to choose'
    throw new InputError(`${choice} is not offered; ${offered}`, `“${CHOICE_LABELS[choice]}” is not a choice now`)
  }
  const frame = { ...chosen(before, offer, choice), last: null }
  const [chooser, striker] = [terms.players[before.striker], terms.players[frame.striker]]
  const text = {
    play: `${chooser} takes the table as it lies.`,
    'play-again': `${chooser} puts ${striker} back in.`,
    replace: `Every ball goes back, and ${striker} plays from there.`,
    'free-ball': `${chooser} may name any ball to stand for the ball on.`,
    'go-first': `${chooser} goes first.`,
    'go-second': `${chooser} lets ${striker} go first.`,
  }[choice]
  const call = choice === 'free-ball' ? 'Free ball' : `${striker} to play`
  return { frame, verdict: plainVerdict(call, 'choice', text, choice === 'replace' ? frame.camera.toSpot : []) }
}

export function judgeLot(before: Frame, { winner, by = 'lot' }: EntryOf<'lot'>): Ruling {
  const { lot, terms } = before
  if (!lot) throw new InputError(`there is nothing for a ${by} to decide now`)
  const name = terms.players[checkPlayer(terms, winner)]
  const chooses = lot === 'break-off' || !terms.game.tieBreak.lotWinnerPlays
  const lotWinner = lot === 'break-off' ? winner : before.lotWinner
  const frame = chooses
    ? { ...newVisit(before, winner), offer: { kind: lot, choices: WHO_GOES_FIRST }, lotWinner }
    : goesFirst(before, winner)
  const text = sentence(`the winner of the ${by} ${chooses ? 'chooses who goes first' : 'plays first'}`)
  return { frame, verdict: plainVerdict(`${name} wins the ${by}`, 'lot', text) }
}
