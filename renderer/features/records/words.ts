import { sideName } from '../../../rules/frame/frame'
import { GAMES } from '../../../rules/games/registry'
import type { MatchPlay } from '../../../rules/records/model'
import type { MatchHeading, MatchRecord } from '../../../rules/records/summary'
import { dashed } from '../../../rules/words'

const NOTHING = '–'
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

function formatted(format: Intl.DateTimeFormat, at: string | number): string {
  const date = new Date(at)
  return Number.isNaN(date.getTime()) ? NOTHING : format.format(date)
}

export const day = (at: string): string => formatted(DAY, at)
export const moment = (at: string | number): string => formatted(MOMENT, at)
export const percent = (ratio: number | null): string => (ratio === null ? NOTHING : `${Math.round(100 * ratio)}%`)
export const seconds = (time: number | null): string => (time === null ? NOTHING : `${time.toFixed(1)} s`)
export const size = (bytes: number): string =>
  bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`
export const GAME_OPTIONS = GAMES.map(({ id, title }) => [id, title] as const)
export const gameTitle = (id: string): string => GAMES.find((game) => game.id === id)?.title ?? id
export const frameWord = (id: string): string => GAMES.find((game) => game.id === id)?.frameWord ?? 'frame'

export function matchTitle(match: Pick<MatchPlay, 'players'>): string {
  return `${sideName(match, 0)} v ${sideName(match, 1)}`
}

/** In frames, or in points if their totals decide it. */
export function matchScore({ score, totals }: Pick<MatchRecord, 'score' | 'totals'>): string {
  return dashed(totals ?? score)
}

/** Such as "4 frames on aggregate · 10 reds · Starts -12 and 8". */
export function formatWords({ game, bestOf, frameCount, totals, reds, handicap }: MatchRecord): string {
  const fixed = frameCount && `${counted(frameCount, frameWord(game))}${totals ? ' on aggregate' : ''}`
  const parts = [
    bestOf && `Best of ${bestOf}`,
    fixed,
    reds && counted(reds, 'red'),
    handicap && `Starts ${handicap.join(' and ')}`,
  ]
  return parts.filter(Boolean).join(' · ')
}

/** What sets a match apart from a plain finished one. */
export function remarks({ outcome, source, incomplete, playedAt }: MatchHeading & Pick<MatchPlay, 'outcome'>): string {
  const from = { virtual: 'Virtual table', video: 'Video file', none: 'Scored by hand', camera: '' }[source ?? 'camera']
  const ending = { unfinished: 'Unfinished', drawn: 'Drawn', won: '' }[outcome]
  return [playedAt, ending, from, incomplete && 'Some calls lost'].filter(Boolean).join(' · ')
}
