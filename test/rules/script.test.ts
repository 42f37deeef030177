import { expect, test } from 'vitest'
import { MAX_LINE_LENGTH, MAX_NESTING, parseLine } from '../../rules/script/script'

test('letter case matters only in names', () => {
  const text =
    '{"Type":"START","GAME":"American-1965","Players":["McRae","ZOË"],"BESTOF":3,"options":{"WRONGSPOT":"Automatic"}}'
  expect(parseLine(text)).toEqual({
    type: 'start',
    game: 'american-1965',
    players: ['McRae', 'ZOË'],
    bestOf: 3,
    options: { wrongSpot: 'automatic' },
  })
})

test('a stroke from track loses its extra fields, and a null is a field left out', () => {
  const after = [{ colour: 'white', x: 1, y: 2, u: 3, v: 4 }]
  const text = JSON.stringify({
    type: 'stroke',
    file: 'a.mp4',
    nominated: null,
    after,
    events: [],
    doubts: [{ kind: 'pot' }],
  })
  expect(parseLine(text)).toEqual({ type: 'stroke', after: [{ colour: 'white', x: 1, y: 2 }], events: [] })
})

test("a writer's own fields are passed over", () => {
  const start = { type: 'start', game: 'six-red', players: ['Ann', 'Bob'] }
  const own = { name: 'Final', date: '2026-01-01', note: '', track: 2, tableId: 4, player: 'Ann', time: 3, id: 1 }
  expect(parseLine(JSON.stringify({ ...start, ...own }))).toEqual(start)
})

test('a blank line is nothing', () => expect(parseLine('\uFEFF \t')).toBeNull())

test('a trouble line from track is passed over', () => {
  expect(parseLine('{"type":"trouble","file":"a.mp4","t":3.2,"cause":"dark","text":"The light is off."}')).toBeNull()
})

const nested = (depth) => `{"type":"undo","x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`

test('nesting is allowed up to the limit', () => expect(parseLine(nested(MAX_NESTING))).toEqual({ type: 'undo' }))

test.each([
  ['not a JSON object on one line', '{"type":'],
  ['expected a JSON object, found [1]', '[1]'],
  ['type is missing', '{}'],
  ['type: "shot" is not one of start, stroke', '{"type":"shot"}'],
  ['game: "pool" is not one of american-1965, all-in-one, international, six-red', '{"type":"start","game":"pool"}'],
  ['events is missing', '{"type":"stroke"}'],
  ['events[0].ball: "orange" is not one of white', '{"type":"stroke","events":[{"type":"pot","ball":"orange"}]}'],
  ['fouls[0]: "rude" is not one of feet-off-floor', '{"type":"stroke","events":[],"fouls":["rude"]}'],
  ['table.width is missing', '{"type":"start","game":"six-red","table":{"length":3000}}'],
  ['table: "huge" is not one of full-size', '{"type":"start","game":"six-red","table":"huge"}'],
  ['success: expected boolean, found "yes"', '{"type":"attempt","success":"yes"}'],
  ['bestOf: must be an odd number', '{"type":"start","game":"six-red","bestOf":4}'],
  ['players: give two names', '{"type":"start","game":"six-red","players":["A"]}'],
  [
    'players[0]: a name cannot hold control characters',
    '{"type":"start","game":"six-red","players":["A\\u001b[2J","B"]}',
  ],
  ['with.type: "undo" is not one of stroke', '{"type":"correct","entry":2,"with":{"type":"undo"}}'],
  ['nominate is not a field: did you mean nominated?', '{"type":"stroke","events":[],"nominate":"blue"}'],
  ['Nomination is not a field: did you mean nominated?', '{"type":"stroke","events":[],"Nomination":"blue"}'],
  ['foul is not a field: did you mean fouls?', '{"type":"stroke","events":[],"foul":"push"}'],
  ['missed is not a field: did you mean miss?', '{"type":"stroke","events":[],"missed":true}'],
  ['event is not a field: did you mean events?', '{"type":"stroke","event":[]}'],
  ['best_of is not a field: did you mean bestOf?', '{"type":"start","game":"six-red","best_of":3}'],
  ['handicpa is not a field: did you mean handicap?', '{"type":"start","game":"six-red","handicpa":[7,0]}'],
  ['position.score is not a field', '{"type":"start","game":"six-red","position":{"balls":[],"score":[9,0]}}'],
  ['with.fouls[0].bal is not a field', '{"type":"correct","with":{"type":"stroke","fouls":[{"bal":"pink"}]}}'],
  ['the name "Ren\uFFFD" is not UTF-8 text', '{"type":"start","game":"six-red","players":["Ann","Ren\uFFFD"]}'],
  ['the line is not UTF-8 text', Buffer.from('{"type":"undo"}', 'utf16le').toString()],
  ['nested more than 16 deep', nested(MAX_NESTING + 1)],
  ['nested more than', nested(400_000)],
  ['longer than 1000000 characters', ' '.repeat(MAX_LINE_LENGTH + 1)],
])('refuses with: %s', (message, text) => expect(() => parseLine(text)).toThrow(message))
