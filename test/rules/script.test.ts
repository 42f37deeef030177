import { expect, test } from 'vitest'
import { MAX_LINE_LENGTH, MAX_NESTING, parseLine } from '../../rules/script'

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
  ['nested more than 16 deep', nested(MAX_NESTING + 1)],
  ['nested more than', nested(400_000)],
  ['longer than 1000000 characters', ' '.repeat(MAX_LINE_LENGTH + 1)],
])('refuses with: %s', (message, text) => expect(() => parseLine(text)).toThrow(message))
