import { copyFileSync, cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SettingsStore } from '../../../../electron/app/storage/settings'
import { Topics } from '../../../../electron/app/topics'
import { startHall } from '../../../../electron/features/hall/start'
import { openTable, temporaryFolder } from '../records/table'

function openHall(folder = temporaryFolder()) {
  const topics = new Topics()
  const table = openTable(folder, (update) => topics.publish('match', update))
  const settings = new SettingsStore(join(folder, 'settings.json'))
  const change = startHall({ ...table, topics, settings, warn: expect.unreachable })['change-hall']
  return { ...table, change, hall: () => topics.get('hall'), game: () => table.match.view().setup.game }
}

test('only an unused folder has a first run, and any answer ends it', () => {
  const { folder, change, hall } = openHall()
  expect(hall()).toEqual({ name: '', game: null, isFirstRun: true })
  change({})
  expect(hall().isFirstRun).toBe(false)
  expect(openHall(folder).hall().isFirstRun).toBe(false)

  const upgraded = temporaryFolder()
  cpSync(join(import.meta.dirname, '../../../samples/release-0.1.0/data'), upgraded, { recursive: true })
  expect(openHall(upgraded).hall().isFirstRun).toBe(false)
})

test('version 1 opens, on its usual game', () => {
  const folder = temporaryFolder()
  copyFileSync(join(import.meta.dirname, 'hall-details-v1.json'), join(folder, 'hall-details.json'))
  const { hall, game } = openHall(folder)
  expect(hall()).toEqual({ name: 'The Crucible Arms', game: 'international', isFirstRun: false })
  expect(game()).toBe('international')
})

test('the usual game never replaces a match in play', () => {
  const { start, change, game } = openHall()
  start(['Ann', 'Bob']).play('red')
  change({ game: 'six-red' })
  expect(game()).toBe('international')
})

test('a game tried on the virtual table does not follow the owner to the real one', async () => {
  const { match, change, game } = openHall()
  match.watchedBy('virtual')
  change({ game: 'six-red' })
  match.command({ type: 'new-match', setup: { game: 'all-in-one' } })
  match.watchedBy('camera')
  await expect.poll(game).toBe('six-red')
})

test('details that the disk refuses still hold, and the owner is told so in words', () => {
  const { folder, change, hall } = openHall()
  mkdirSync(join(folder, 'hall-details.json'))
  const refusal = { name: 'InputError', message: expect.stringMatching(/^The hall's details could not be saved: /) }
  expect(() => change({ name: 'The Crucible' })).toThrow(expect.objectContaining(refusal))
  expect(hall().name).toBe('The Crucible')
})
