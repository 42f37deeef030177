// Takes one player's name out of a stored file, or changes it in a record, and leaves everything else as it was.
import { z } from 'zod'
import { DELETED_PLAYER, playerKey } from '../../../rules/records/names'
import type { MatchRecord } from '../../../rules/records/summary'
import { checkedLine, parseCheckedLine, parseJson } from '../../app/storage/checked-lines'
import { textWithoutName } from '../practice/drills/reword-files'

const COACHING = /(^|\/)(practice\/|drills\/|club\.jsonl|lessons\.json|drill-draft\.json)/
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`
const listsOf = (fields: string): RegExp =>
  new RegExp(String.raw`"(?:${fields})":\s*\[?((?:\s*${STRING},?(?!:))+)`, 'g')
const NAMES = listsOf('players|player|name')
const SIDES = listsOf('sides')
/** Names, and the sentences that they appear in. A player called "red" must not change a ball. */
const WORDED_FIELDS = new Set(['players', 'player', 'name', 'sides', 'winner', 'call', 'text', 'label'])

function listedIn(text: string, fields: RegExp): string[] {
  const lists = new Set(Array.from(text.matchAll(fields), ([, list]) => list))
  const quoted = [...lists].flatMap((list) => list.match(new RegExp(STRING, 'g')) ?? [])
  return [...new Set(quoted.map(parseJson))].filter((name): name is string => typeof name === 'string' && name !== '')
}

/** Every name in a file, however damaged the rest of it is. A front desk's result names only its sides. */
function namesIn(text: string, sought: string): string[] {
  const sides = text.includes('"players"') ? [] : listedIn(text, SIDES)
  const partners = sides.flatMap((side) => (playerKey(side) === playerKey(sought) ? side : side.split(' and ')))
  return [...listedIn(text, NAMES), ...partners.filter((name) => name !== '')]
}

/** A side counts whole, and as each of its partners. */
export function everyNameIn(text: string): string[] {
  return [...namesIn(text, ''), ...listedIn(text, SIDES)]
}

function mentions(text: string, name: string): boolean {
  return namesIn(text, name).some((found) => playerKey(found) === playerKey(name))
}

/** The longest name is tried first, so that "Ann Lee" outlives "Ann". */
function replacer(names: readonly string[], replacement: (name: string) => string): (words: string) => string {
  const choices = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'))
  const pattern = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${choices.join('|')})(?![\p{L}\p{N}])`, 'gu')
  return (words) => words.replace(pattern, replacement)
}

const deleting =
  (doomed: readonly string[]) =>
  (name: string): string =>
    doomed.includes(name) ? DELETED_PLAYER : name

/** The same match, with these names for its players in every call. */
export function withPlayers(record: MatchRecord, players: readonly string[]): MatchRecord {
  if (players.every((name, player) => name === record.players[player])) return record
  const frames = record.frames.map((frame) => ({
    ...frame,
    calls: frame.calls.map((call) => {
      // Two players may have been stored under one name, and a call is most often about whoever made it.
      const seatOf = (name: string): number =>
        record.players[call.player] === name ? call.player : record.players.indexOf(name)
      const reword = replacer(record.players, (name) => players[seatOf(name)])
      return { ...call, call: reword(call.call), reasons: reword(call.reasons) }
    }),
  }))
  return { ...record, players, frames }
}

function reworded(value: unknown, reword: (words: string) => string, field = ''): unknown {
  if (typeof value === 'string') return WORDED_FIELDS.has(field) ? reword(value) : value
  if (Array.isArray(value)) return value.map((item) => reworded(item, reword, field))
  if (!(value instanceof Object)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, reworded(item, reword, key)]))
}

/** For JSON, or JSON Lines. A checked line gets a new checksum, and a damaged one stays damaged. */
export function withoutPlayer(text: string, name: string): string {
  const names = [...new Set([...namesIn(text, name), name])]
  const doomed = names.filter((found) => playerKey(found) === playerKey(name))
  const reword = replacer(names, deleting(doomed))
  const whole = parseJson(text.trim())
  if (whole instanceof Object && !('crc' in whole)) return `${JSON.stringify(reworded(whole, reword))}\n`
  const escaped = (plain: string): string => JSON.stringify(plain).slice(1, -1)
  const rewordRaw = replacer(names.map(escaped), deleting(doomed.map(escaped)))
  const lines = text.split(/\n|\r(?!\n)/).map((line) => {
    const step = parseCheckedLine(line.trim(), z.unknown())
    if (step) return checkedLine(reworded(step, reword) as object).trimEnd()
    const json = parseJson(line.trim())
    return json instanceof Object ? JSON.stringify(reworded(json, reword)) : rewordRaw(line)
  })
  return lines.join('\n')
}

/** Returns what takes a name out of a file's text, and out of the coach's prose in it. `others` are spared. */
export function fileScrubber(name: string, others?: readonly string[]): (path: string, text: string) => string {
  const withoutProse = textWithoutName(name, others)
  return (path, text) => {
    const named = mentions(text, name) ? withoutPlayer(text, name) : text
    return COACHING.test(path) ? withoutProse(named) : named
  }
}
