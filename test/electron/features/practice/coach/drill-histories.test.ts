import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { Histories } from '../../../../../electron/features/practice/coach/histories'
import * as files from '../../../../../electron/features/practice/drills/journal-files'
import { rateOf } from '../../../../../rules/practice/coach/tally'
import { attempt, run } from '../../../../rules/practice/coach/drill-history'
import { hall, temporaryFolder } from './drill-hall'
import { journal } from './drill-journals'

const player = 'Player 1'
const reopened = (folder) => new Histories(folder, Infinity).of(player)
const cacheIn = (folder) => join(folder, 'progress-cache')

function threeDays() {
  const folder = temporaryFolder()
  const days = [1, 2, 3].map((day) => run(day, 10, { day }))
  return { folder, days, paths: days.map((records) => journal(folder, records)) }
}

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
})

describe('the cache', () => {
  test('spares all but the journals that have changed, and takes in corrections and deletions', async () => {
    const { folder, days, paths } = threeDays()
    expect(rateOf((await reopened(folder)).tallies)).toEqual({ attempts: 30, successes: 6 })
    journal(folder, [
      { ...days[0][9], success: true },
      { type: 'withdrawn', id: days[0][8].id },
    ])
    rmSync(paths[2])
    const read = vi.spyOn(files, 'readPractice')
    expect(rateOf((await reopened(folder)).tallies)).toEqual({ attempts: 19, successes: 4 })
    expect(read.mock.calls).toEqual([[paths[0]]])
  })

  test('is rebuilt when it is damaged', async () => {
    const { folder } = threeDays()
    const before = await reopened(folder)
    const path = join(cacheIn(folder), readdirSync(cacheIn(folder))[0])
    writeFileSync(path, readFileSync(path, 'utf8').replace('"successes":1', '"successes":9'))
    expect(await reopened(folder)).toEqual(before)
  })

  test("counts days by the hall's clock, and is rebuilt in another time zone", async () => {
    const { folder } = threeDays()
    const daysIn = async (zone) => {
      vi.stubEnv('TZ', zone)
      return (await reopened(folder)).tallies.map(({ day }) => day)
    }
    expect([await daysIn('UTC'), await daysIn('Etc/GMT-13')]).toEqual([
      [1, 2, 3],
      [2, 3, 4],
    ])
  })

  test('when there is none, gives the newest days first and says how many are left', async () => {
    const hurried = new Histories(threeDays().folder, 0)
    expect(await hurried.of(player)).toMatchObject({ unreadJournals: 2, tallies: [{ day: 3 }] })
    await hurried.of(player)
    expect(await hurried.of(player)).toMatchObject({ unreadJournals: 0, tallies: { length: 3 } })
  })

  test('does not outlive a player', async () => {
    const { folder } = threeDays()
    const { ask } = hall(folder)
    await reopened(folder)
    await ask('coach-forget-player', { player: 'PLAYER 1' })
    expect(readdirSync(folder)).not.toContain('progress-cache')
    await reopened(folder)
    await ask('drill-forget-player', player)
    hall(folder)
    expect(readdirSync(cacheIn(folder))).toEqual([])
  })
})

test('a damaged or newer journal is named, and the rest still count', async () => {
  const { folder, paths } = threeDays()
  appendFileSync(paths[0], 'rubbish\n{"crc":1,"step":{"ty')
  writeFileSync(paths[1], '{"format":"baize-practice","version":2}\n')
  const { tallies, troubles } = await reopened(folder)
  expect(rateOf(tallies).attempts).toBe(20)
  expect(troubles).toEqual(['1970-01-02.jsonl has 1 damaged line', '1970-01-03.jsonl is from a newer Baize'])
})

test('results go to CSV with one header, names as text and numbers as numbers', async () => {
  vi.stubEnv('TZ', 'Etc/GMT-1')
  const { folder, ask } = hall()
  const name = '=SUM(1,2)/../é'
  journal(folder, [attempt({ player: name, day: 1, title: '@home', position: { mm: 90, longMm: -80 } })])
  journal(folder, [attempt({ player: name, day: 2, success: false })])
  const path = await ask('coach-export-results', { player: name })
  expect(basename(path)).toBe('sum-1-2-é-results.csv')
  const lines = readFileSync(path, 'utf8').split('\r\n')
  expect(lines).toEqual([
    expect.stringMatching(
      /^\uFEFFtime,player,drill,.*,position_mm,long_mm,by_hand,cue_left_degrees,.*,follow_through_within_cm$/,
    ),
    expect.stringMatching(
      /^1970-01-02 13:00:00,"'=SUM\(1,2\)\/..\/é",'@home,blues,potting,real,run,1,yes,.*,90,-80,no,,,,,,$/,
    ),
    expect.stringContaining(',1,no,no,The blue stayed out.,'),
    '',
  ])
})
