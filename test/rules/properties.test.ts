import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { countOf, distanceMm, SPOTTED_COLOURS } from '../../rules/balls'
import { GAMES } from '../../rules/games/registry'
import { InputError } from '../../rules/input-error'
import { EMPTY_LOG, append, replay, stateOf } from '../../rules/match/log'
import { fitsOnBed } from '../../rules/match/table-presets'
import { parseLine } from '../../rules/script/script'
import { D, TABLE, choose, foul, line, pot, stroke } from './notation'

const frameOf = (log) => log.now.step.match.frame
const gone = ({ events = [] }) =>
  events.filter(({ type }) => type === 'pot' || type === 'off-table').map(({ ball }) => ball)

/** The balls still up, scattered, and often onto the spots so that spotting has to work. */
function scatter(frame, down, roll) {
  const left = ['white', ...frame.balls.map(({ colour }) => colour).filter((colour) => colour !== 'white')]
  for (const colour of down) left.splice(left.indexOf(colour), 1)
  const crowded = roll(3) === 0
  const placed = []
  for (const colour of left) {
    let point = crowded ? TABLE.spots[SPOTTED_COLOURS[(placed.length + 1) % 6]] : null
    while (!point || placed.some((ball) => distanceMm(ball, point) < D))
      point = { x: roll(3400) - 1700, y: roll(1700) - 850 }
    placed.push({ colour, ...point })
  }
  return placed
}

/** An entry that is usually possible. With `edits`, also those that take back or change what was scored. */
function nextEntry(log, roll, edits) {
  const [state, frame] = [stateOf(log), frameOf(log)]
  const pick = (items) => items[roll(items.length)]
  const [on, any] = [pick(state.on) ?? 'black', pick(frame.balls)?.colour ?? 'black']
  const notation = pick([
    pot(on),
    pot(on),
    pot(on),
    pot(on),
    `${on} |white`,
    on,
    '',
    `${on} +white`,
    `${on} +${on} +${any}`,
    `${on}=${any} +${on}`,
    `${on} ^${any}`,
    pot(any),
  ])
  const played = stroke(notation, { miss: roll(2) === 0 })
  if (edits && roll(8) === 0) {
    const edit = [
      line('undo'),
      line('redo'),
      line('protest', { reason: 'double-hit' }),
      line('miss'),
      line('late-drop', { ball: any, duringStroke: roll(2) === 0 }),
    ]
    return pick([...edit, line('correct', { entry: Math.max(1, log.length - roll(6)), with: played })])
  }
  if (state.phase === 'over') return line('next-frame')
  if (state.choices.length > 0 && roll(2) === 0) return choose(pick(state.choices))
  if (state.attemptDue) return line('attempt', { success: roll(4) > 0 })
  if (roll(12) === 0)
    return pick([
      foul('touched-ball', { player: roll(2) }),
      foul('push'),
      line('touching', { balls: [any] }),
      line('nominate', { ball: on }),
      line('snookered'),
      line('angled'),
    ])
  if (roll(150) === 0) return pick([line('impossible-shot'), line('concede'), line('time-up'), line('claim')])
  return { ...played, after: scatter(frame, gone(played), roll) }
}

function playMatches(game, edits) {
  const dice = fc.tuple(fc.infiniteStream(fc.noBias(fc.nat())), fc.boolean())
  return fc.sample(dice, { seed: 147, numRuns: 25 }).map(([numbers, doubles]) => {
    const roll = (sides) => numbers.next().value % sides
    const entries = [{ type: 'start', game, players: doubles ? ['A', 'B', 'C', 'D'] : ['A', 'B'] }]
    const steps = []
    let before = append(EMPTY_LOG, entries[0])
    while (entries.length < 150) {
      const entry = nextEntry(before, roll, edits)
      try {
        const after = append(before, entry)
        steps.push({ before, entry, after })
        entries.push(entry)
        before = after
      } catch (error) {
        if (!(error instanceof InputError)) throw error
      }
    }
    return { steps, entries }
  })
}

describe.each(GAMES)('$id', ({ id }) => {
  // Playing the matches costs more than checking them, so every property is checked on the same ones.
  const played = new Map()
  afterAll(() => played.clear())
  function forEveryMatch(edits, check) {
    if (!played.has(edits)) played.set(edits, playMatches(id, edits))
    for (const { steps, entries } of played.get(edits)) check(steps, entries)
  }
  const inPlay = (steps) => steps.filter(({ entry }) => entry.type !== 'next-frame')

  test('scores never fall, and at most one side gains', () =>
    forEveryMatch(false, (steps) => {
      for (const { before, after } of inPlay(steps)) {
        const gains = stateOf(after).scores.map((score, side) => score - stateOf(before).scores[side])
        expect(Math.min(...gains)).toBe(0)
      }
    }))

  test('no ball is lost or doubled', () =>
    forEveryMatch(false, (steps) => {
      for (const { before, entry, after } of inPlay(steps)) {
        const [was, now] = [frameOf(before), frameOf(after)]
        if (entry.choice === 'replace' || now.phase.kind !== 'play' || now.winner !== null) continue
        expect(countOf(now.balls, 'red')).toBe(
          countOf(was.balls, 'red') - gone(entry).filter((ball) => ball === 'red').length,
        )
        expect(countOf(now.balls, 'white')).toBeLessThan(2)
        const [lowest] = SPOTTED_COLOURS.filter((colour) => countOf(was.balls, colour))
        const cleared =
          !was.afterRed &&
          !countOf(was.balls, 'red') &&
          now.break > was.break &&
          entry.events.some(({ type, ball }) => type === 'pot' && ball === lowest)
        const expected = SPOTTED_COLOURS.map((colour) =>
          cleared && colour === lowest ? 0 : countOf(was.balls, colour),
        )
        expect(SPOTTED_COLOURS.map((colour) => countOf(now.balls, colour))).toEqual(expected)
      }
    }))

  test('a spotted ball lies on the bed and overlaps none', () =>
    forEveryMatch(false, (steps) => {
      for (const { after } of steps.filter(({ entry }) => entry.type === 'stroke')) {
        for (const spotted of stateOf(after).spot) {
          const others = frameOf(after).balls.filter(({ colour }) => colour !== spotted.colour)
          expect(fitsOnBed(TABLE, spotted) && others.every((ball) => distanceMm(ball, spotted) > D)).toBe(true)
        }
      }
    }))

  test('undo after any entry gives the state before it, and redo the state after', () =>
    forEveryMatch(true, (steps) => {
      for (const { before, after } of steps.filter(({ entry }) => entry.type !== 'undo')) {
        const undone = append(after, line('undo'))
        expect(JSON.stringify(stateOf(undone))).toBe(JSON.stringify(stateOf(before)))
        expect(frameOf(undone)).toBe(frameOf(before))
        expect(frameOf(append(undone, line('redo')))).toBe(frameOf(after))
      }
    }))

  test('a log written as a script replays to the same state', () =>
    forEveryMatch(true, (steps, entries) => {
      const read = entries.map((entry) => parseLine(JSON.stringify(entry)))
      expect(stateOf(replay(read))).toEqual(stateOf(steps.at(-1).after))
    }))

  test('correcting a stroke to itself changes nothing', () =>
    forEveryMatch(false, (steps) => {
      const { entry, after } = steps.find((step) => step.entry.type === 'stroke')
      const end = steps.at(-1).after
      const corrected = append(end, line('correct', { entry: after.length, with: entry }))
      expect(corrected.now.step.match).toEqual(end.now.step.match)
    }))

  test('every verdict has a call and its reasons in words', () =>
    forEveryMatch(true, (steps) => {
      for (const { call, reasons, foul: called } of steps.map(({ after }) => stateOf(after))) {
        expect([call, ...reasons.map(({ text }) => text)].join('|')).toMatch(
          /^(?!.*(undefined|null|NaN))[^|]+(\|[^|]+\.)+$/,
        )
        expect(reasons.map(({ code }) => code)).toEqual(expect.arrayContaining(called?.reasons ?? []))
      }
    }))
})
