import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { undeclaredIn } from '../../undeclared'
import { scratch, until } from '../front-desk/hall'
import { filesIn } from '../records/table'
import { wholeComputer } from './whole-computer'

function copyOf(sample) {
  const folder = scratch()
  cpSync(join(import.meta.dirname, sample), folder, { recursive: true, filter: (path) => !path.endsWith('desk.json') })
  return folder
}

async function withATypo() {
  const table = wholeComputer()
  await table.beat(['John', 'Ann'], ['red', 'black'])
  await table.beat(['Jonh', 'Ann'], ['red', 'black', 'red'])
  await table.beat(['Ann', 'Player 2'])
  return table
}

test('whoever plays is listed, most recent first, and a guest is not', async () => {
  const table = await withATypo()
  expect(table.listed().map(({ name, ratedFrames }) => [name, ratedFrames])).toEqual([
    ['Ann', 2],
    ['Jonh', 1],
    ['John', 1],
  ])
})

test('every figure follows a merge, a rename and a split, and each undo, through a restart', async () => {
  const first = await withATypo()
  const journals = filesIn(join(first.folder, 'matches'))
  const apart = { John: [1, 0, 8], Jonh: [1, 0, 9], Ann: [1, 2, 1] }
  expect(await first.figures()).toEqual(apart)
  await first.edit({ type: 'merge', player: 'Jonh', into: 'John' })
  await first.edit({ type: 'rename', player: 'John', name: 'John Virgo' })
  const together = { 'John Virgo': [2, 0, 9], Ann: [1, 2, 1] }
  expect(await first.figures()).toEqual(together)
  expect(first.listed().find(({ name }) => name === 'John Virgo')).toMatchObject({
    ratedFrames: 2,
    otherNames: ['Jonh', 'John'],
  })
  const { rivals, breaks } = await first.ask('records-player', { filter: {}, name: 'jonh' })
  expect([rivals, breaks[0].name]).toMatchObject([[{ name: 'Ann', won: 2 }], 'John Virgo'])
  const { record } = await first.ask('records-match', breaks[0].file)
  expect([record.players[0], JSON.stringify(record).includes('Jonh')]).toEqual(['John Virgo', false])
  expect(readFileSync(await first.ask('records-export-all', 'history.csv'), 'utf8')).not.toContain('Jonh')
  await first.edit({ type: 'split-name', name: 'Jonh' })
  expect(await first.figures()).toEqual({ 'John Virgo': [1, 0, 8], Jonh: [1, 0, 9], Ann: [1, 2, 1] })
  first.quit()

  const table = wholeComputer(first.folder)
  expect(table.topics.get('players').undo).toBe('splitting Jonh from John Virgo')
  await table.ask('players-undo')
  expect(await table.figures()).toEqual(together)
  await table.ask('players-undo')
  await table.ask('players-undo')
  expect([await table.figures(), table.listed().flatMap(({ otherNames }) => otherNames)]).toEqual([apart, []])
  await expect(table.ask('players-undo')).rejects.toThrow(/nothing to undo/)
  expect(filesIn(join(table.folder, 'matches'))).toEqual(journals)
})

test('what was played under a new name stays theirs when the rename is undone', async () => {
  const table = await withATypo()
  await expect(table.edit({ type: 'rename', player: 'Ann', name: ' JOHN' })).rejects.toThrow(/taken by John/)
  await expect(table.edit({ type: 'rename', player: 'Ann', name: 'Player 1' })).rejects.toThrow(/kept for guests/)
  await table.edit({ type: 'rename', player: 'Ann', name: 'Anne' })
  await table.beat(['Anne', 'John'])
  await table.ask('players-undo')
  expect(await table.figures()).toEqual({ John: [1, 1, 8], Jonh: [1, 0, 9], Ann: [2, 2, 1] })
})

test('two people who played under one name are split by their matches, and either is deleted alone', async () => {
  const table = wholeComputer()
  await table.beat(['Sam', 'Ann'])
  const matches = [await table.beat(['Sam', 'Ann'], ['red', 'pink']), await table.beat(['Sam', 'Sam'])]
  await table.edit({ type: 'split-matches', player: 'Sam', to: 'Sam (2)', matches })
  await table.beat(['Sam (2)', 'Ann'])
  expect(await table.figures()).toEqual({ Sam: [2, 0, 1], 'Sam (2)': [2, 1, 7], Ann: [0, 3, 0] })
  await table.ask('data-forget-player', 'Sam (2)')
  expect(await table.figures()).toEqual({ Sam: [2, 0, 1], Ann: [0, 3, 0] })
  const texts = Object.values(filesIn(join(table.folder, 'matches')))
  expect(texts.map((text) => text.includes('Sam'))).toEqual([true, false, true, false])
})

test('a released folder gains its list, and its practice and lessons follow a rename and a merge', async () => {
  const table = wholeComputer(copyOf('../../../samples/release-0.1.0/data'))
  await until(() => expect(table.names()).toContain('Away'))
  const practice = async (player) => {
    const [{ progress }, { lessons }] = [
      await table.ask('coach-progress', { player, filter: { historyRows: 50 } }),
      await table.ask('coach-plan', { player }),
    ]
    const rows = readFileSync(await table.ask('coach-export-results', { player }), 'utf8')
      .trim()
      .split('\n')
      .slice(1)
    expect(rows.filter((row) => !row.includes(`,${player},`))).toEqual([])
    return { progress, lessons: lessons.length, attempts: rows.length }
  }
  const [own, none] = [await practice('Home'), await practice('Away')]
  expect([own.lessons > 0, own.attempts > 0, none.attempts]).toEqual([true, true, 0])
  await table.edit({ type: 'rename', player: 'Home', name: 'Holm' })
  expect([await practice('Holm'), table.topics.get('drill-list').players]).toEqual([own, ['Holm']])
  await table.edit({ type: 'merge', player: 'Holm', into: 'Away' })
  expect(await practice('Away')).toEqual(own)
  await table.ask('players-undo')
  expect([await practice('Holm'), await practice('Away')]).toEqual([own, none])
})

test('deleting a player takes every name that they have had out of every file', async () => {
  const table = await withATypo()
  await table.ask('drill-choose-player', 'Jonh')
  await table.edit({ type: 'merge', player: 'Jonh', into: 'John' })
  await table.edit({ type: 'rename', player: 'John', name: 'Virgo' })
  const terms = {
    kind: 'knockout',
    format: { game: 'six-red', bestOf: 1 },
    handicaps: false,
    automatic: false,
    seeding: 'listed',
  }
  await table.ask('competition-create', { ...terms, title: 'The Virgo Cup', entrants: [['Virgo'], ['Ann']] })
  expect(undeclaredIn(table.folder)).toEqual([])
  cpSync(join(table.folder, 'club.jsonl'), join(table.folder, 'before-restore-1', 'club.jsonl'))
  cpSync(join(table.folder, 'players-undo.json'), join(table.folder, 'before-restore-1', 'players-undo.json'))
  await table.ask('data-forget-player', 'virgo')
  await table.matches.refresh()
  expect(
    Object.keys(filesIn(table.folder)).filter((path) => /john|jonh|virgo/i.test(filesIn(table.folder)[path])),
  ).toEqual([])
  expect([table.names(), await table.figures()]).toEqual([['Ann'], { Ann: [1, 2, 1] }])
  expect(table.topics.get('competitions').all).toMatchObject([{ progress: 'Won by Ann' }])
})

test('version 1 of the club opens whole, with its undo', async () => {
  const table = wholeComputer(copyOf('samples/v1'))
  await table.matches.refresh()
  expect(table.topics.get('warning')).toBeUndefined()
  expect(table.listed().find(({ name }) => name === 'Holm')).toMatchObject({ handicap: -7, otherNames: ['Home'] })
  expect(await table.figures()).toMatchObject({ Holm: [1, 0, 8], 'Away (2)': [0, 1, 0] })
  expect(
    table.topics
      .get('competitions')
      .current[0].rounds.flat()
      .map(({ status, result }) => result?.by ?? status),
  ).toEqual(['play', 'walkover', 'called'])
  await table.ask('players-undo')
  expect(table.names()).toContain('Home')
})

test.each([
  ['a torn last line', (text) => `${text}{"crc":1,"st`, 2, false],
  ['a mark, CRLF and no last newline', (text) => `\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`, 2, false],
  ['carriage returns alone', (text) => text.replaceAll('\n', '\r'), 2, false],
  ['nothing in it', () => '', 0, true],
  ['a damaged line', (text) => text.replace('Ann', 'Anx'), 1, true],
  ['a later version', (text) => text.replace('"version":1', '"version":2'), 0, true],
])('a club file with %s is added to, and nothing is thrown away', async (_name, harm, left, isKeptAside) => {
  const first = wholeComputer()
  await first.edit({ type: 'list', players: [{ name: 'Ann' }, { name: 'Bob' }] })
  const path = join(first.folder, 'club.jsonl')
  writeFileSync(path, harm(readFileSync(path, 'utf8')))
  const second = wholeComputer(first.folder)
  await second.edit({ type: 'list', players: [{ name: 'Cy' }] })
  expect(wholeComputer(first.folder).names()).toHaveLength(left + 1)
  const kept = readdirSync(first.folder).some((name) => name.startsWith('club.jsonl.unread'))
  expect([kept, second.topics.get('warning') !== undefined]).toEqual([isKeptAside, isKeptAside])
})
