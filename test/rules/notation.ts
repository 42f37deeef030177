// A compact notation, so that each rule is one row of a table.
import { expect, test } from 'vitest'
import { SPOTTED_COLOURS } from '../../rules/balls'
import { replay, stateOf } from '../../rules/match/log'
import { entrySchema } from '../../rules/script/entries'
import { standardTable } from '../../rules/table'

export const TABLE = standardTable()
export const D = TABLE.ballDiameter

/**
 * `red` the cue ball hits a red; `red=blue` both at once; `red>blue` one object ball hits another;
 * `+red` a pot; `^red` off the table; `|red` a cushion.
 */
export function events(notation) {
  return notation
    .split(' ')
    .filter(Boolean)
    .flatMap((word, index) => {
      const t = index + 1
      const type = { '+': 'pot', '^': 'off-table', '|': 'cushion' }[word[0]]
      if (type) return [{ t, type, ball: word.slice(1) }]
      if (word.includes('>')) return [{ t, type: 'contact', balls: word.split('>') }]
      return word.split('=').map((ball, order) => ({ t: t + order / 1000, type: 'contact', balls: ['white', ball] }))
    })
}

export const stroke = (notation, more = {}) => ({ type: 'stroke', events: events(notation), ...more })
export const pot = (colour) => `${colour} +${colour}`
export const foul = (reason, more = {}) => ({ type: 'foul', reason, ...more })
export const choose = (choice) => ({ type: 'choice', choice })
export const line = (type, more = {}) => ({ type, ...more })

export const at = (colour, x, y) => ({ colour, x, y })
export const onSpot = (colour, spot = colour) => ({ colour, ...TABLE.spots[spot] })
export const colours = (from = 'yellow') => SPOTTED_COLOURS.slice(SPOTTED_COLOURS.indexOf(from)).map((c) => onSpot(c))
export const WHITE = at('white', -300, 600)
export const reds = (count) => Array.from({ length: count }, (_, index) => at('red', 300 + 80 * index, 600))

/** Stands first among a row's lines to add to its `start` line. */
export const setup = (more) => ({ setup: more })
export const position = (balls, more = {}) => setup({ position: { balls, ...more } })
export const lastReds = (count, more = {}) => position([WHITE, ...reds(count), ...colours()], more)
export const clearance = (from, scores = [0, 0]) => position([WHITE, ...colours(from)], { scores })
/** On a colour, with reds lying on these spots. */
export const taken = (spots, others = []) =>
  position(
    [
      WHITE,
      ...SPOTTED_COLOURS.map((colour, index) => at(colour, -800 + 100 * index, -700)),
      ...spots.map((spot) => onSpot('red', spot)),
      ...others,
    ],
    { on: 'colour' },
  )

function script(game, lines) {
  const start = Object.assign({ type: 'start', game }, ...lines.map((entry) => entry.setup))
  const rest = lines.filter((entry) => !entry.setup).map((entry) => (typeof entry === 'string' ? stroke(entry) : entry))
  return [start, ...rest].map((entry) => entrySchema.parse(entry))
}

export const judge = (game, ...lines) => stateOf(replay(script(game, lines)))

export const fouled = (points, ...reasons) => ({ foul: { points, reasons } })
export const near = (colour, x, y) => ({ colour, x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) })

/** Each row is a name, the lines, and either part of the last state (`codes`: its reasons) or the error. */
export function rules(game, rows) {
  test.each(rows)('%s', (_name, lines, expected) => {
    if (expected instanceof RegExp) return expect(() => judge(game, ...lines)).toThrow(expected)
    const state = judge(game, ...lines)
    expect({ ...state, codes: state.reasons.map(({ code }) => code) }).toMatchObject(expected)
  })
}
