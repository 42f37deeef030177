import { dashed } from '../words'
import type { Fixture, Slot } from './fixtures'
import type { Format } from './model'
import type { CompetitionView } from './view'

const LAST_ROUNDS = ['Final', 'Semi-final', 'Quarter-final']

export function roundName({ kind, rounds }: Pick<CompetitionView, 'kind' | 'rounds'>, round: number): string {
  const left = rounds.length - round
  return kind === 'knockout' ? (LAST_ROUNDS[left - 1] ?? `Last ${2 ** left}`) : `Round ${round + 1}`
}

export function slotName({ entrants }: Pick<CompetitionView, 'entrants'>, slot: Slot): string {
  return slot === null ? '' : slot === 'bye' ? 'Bye' : entrants[slot].name
}

/** A pair as a draw sheet writes it, where two whole names would not fit: "A Ball & B Ng". */
export function shortName(view: Pick<CompetitionView, 'entrants'>, slot: Slot): string {
  const players = typeof slot === 'number' ? view.entrants[slot].players : []
  if (players.length < 2) return slotName(view, slot)
  return players.map((name) => name.replace(/^(\S)\S* (?=[^(])/u, '$1 ')).join(' & ')
}

export function lengthWords({ bestOf, frameCount, aggregate }: Format): string {
  if ((bestOf ?? frameCount) === 1) return 'One frame'
  return bestOf ? `Best of ${bestOf}` : `${frameCount} frames${aggregate ? ' on aggregate' : ''}`
}

export const KIND_WORDS = { knockout: 'Knockout', 'round-robin': 'Round robin' }

export function formatWords({ kind, format, handicaps }: CompetitionView): string {
  return [KIND_WORDS[kind], lengthWords(format), ...(handicaps ? ['Handicaps'] : [])].join(' · ')
}

const RESULT_WORDS = { play: '', entered: '', walkover: 'Walkover', withdrawal: 'Withdrawal', bye: '' }

/** Whatever its names and score do not say. */
export function statusWords({ status, result, table, play }: Fixture): string {
  if (result) return RESULT_WORDS[result.by]
  if (status === 'playing') return table?.name || 'In play'
  const replay = play ? `Drawn ${dashed(play.score)}, to be replayed` : ''
  return status === 'called' ? `Called to ${table?.name || 'the table'}` : replay
}

export function winnerWords({ winners, entrants }: Pick<CompetitionView, 'winners' | 'entrants'>): string {
  if (!winners) return ''
  if (winners.length === 0) return 'No winner'
  return `${winners.length > 1 ? 'Shared by' : 'Won by'} ${winners.map((entrant) => entrants[entrant].name).join(', ')}`
}
