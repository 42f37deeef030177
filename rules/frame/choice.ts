import { sentence } from '../games/fouls'
import { InputError } from '../input-error'
import type { Choice, EntryOf } from '../script/entries'
import { NO_BREAK, NO_MISSES, checkPlayer, newVisit, playerAfter, type Frame, type Offer, type Ruling } from './frame'
import { orderFrom } from './opening'
import { ballsToPutBack } from './respot'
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

function goesFirst(frame: Frame, first: number, second: number): Frame {
  const order = frame.offer?.kind === 'break-off' ? orderFrom(frame.order, first) : frame.order
  const phase = 'players' in frame.phase ? { ...frame.phase, players: [first, second] as const } : frame.phase
  return { ...newVisit(frame, first), order, phase }
}

function chosen(frame: Frame, offer: Offer, choice: Choice): Frame {
  if (offer.kind !== 'foul') {
    const [chooser, opponent] = [frame.striker, playerAfter(frame, frame.striker)]
    return choice === 'go-first' ? goesFirst(frame, chooser, opponent) : goesFirst(frame, opponent, chooser)
  }
  const { offender, inHand, missedFrom } = offer
  if (choice === 'replace' && missedFrom) {
    const { scores, misses } = frame
    const declared = { ...missedFrom.declared, safety: false }
    return { ...missedFrom, ...NO_BREAK, scores, misses, declared, toSpot: ballsToPutBack(missedFrom, frame) }
  }
  if (choice === 'play-again') {
    const { touching } = frame.declared
    return { ...newVisit(frame, offender), inHand, declared: { touching }, misses: { ...frame.misses, inFullView: 0 } }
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
    replace: `Every ball goes back, and ${striker} plays the stroke again.`,
    'free-ball': `${chooser} may name any ball to stand for the ball on.`,
    'go-first': `${chooser} goes first.`,
    'go-second': `${chooser} lets ${striker} go first.`,
  }[choice]
  const call = choice === 'free-ball' ? 'Free ball' : `${striker} to play`
  return { frame, verdict: plainVerdict(call, 'choice', text, choice === 'replace' ? frame.toSpot : []) }
}

export function judgeLot(before: Frame, { winner, by = 'lot' }: EntryOf<'lot'>): Ruling {
  const { lot, terms } = before
  if (!lot) throw new InputError(`there is nothing for a ${by} to decide now`)
  const name = terms.players[checkPlayer(terms, winner)]
  const chooses = lot === 'break-off' || terms.game.tieBreak !== 'black-by-lot'
  const frame = { ...newVisit(before, winner), offer: chooses ? { kind: lot, choices: WHO_GOES_FIRST } : null }
  const text = sentence(`the winner of the ${by} ${chooses ? 'chooses who goes first' : 'plays first'}`)
  return { frame, verdict: plainVerdict(`${name} wins the ${by}`, 'lot', text) }
}
