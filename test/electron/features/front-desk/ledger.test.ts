import { appendFileSync, readFileSync, rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Ledger } from '../../../../electron/features/front-desk/front/ledger'
import { ledgerPath, standingResults } from '../../../../electron/features/front-desk/front/ledger-file'
import { Recorder } from '../../../../electron/features/front-desk/front/recorder'
import { stageBackup } from '../../../../electron/features/records/backup/stage'
import { finishRestore } from '../../../../electron/features/records/backup/swap'
import { writeBackup } from '../../../../electron/features/records/backup/write'
import { emptyFolder } from '../../folder'

const [{ outcome }] = standingResults(ledgerPath(`${import.meta.dirname}/samples/v1`))

function record(ledger, id, ...sides) {
  ledger.add('table', { id: `${id}:1`, revision: 1, table: 'Table 1', outcome: { ...outcome, sides } }, new Date())
  ledger.flush()
}
const sidesIn = ({ path }) => standingResults(path).map(({ outcome }) => outcome.sides)

test('deleting Jo Anne spares Joanne, and reaches a damaged line', async () => {
  const ledger = await Ledger.open(ledgerPath(emptyFolder()))
  record(ledger, 'a', 'JO  ANNE', 'Joanne')
  appendFileSync(ledger.path, '"sides":["Joanne","Away and Jo Anne\n')
  record(ledger, 'b', 'Joanne and Away', 'Home and Jo Anne')
  expect(ledger.forget('jo anne')).toBe(3)
  record(ledger, 'c', 'Home', 'Away')
  expect(sidesIn(ledger)).toEqual([
    ['(deleted)', 'Joanne'],
    ['Joanne and Away', 'Home and (deleted)'],
    ['Home', 'Away'],
  ])
  expect(readFileSync(ledger.path, 'utf8')).toContain('"sides":["Joanne","Away and (deleted)\n')
})

test('a ledger deleted in use is written again from memory', async () => {
  const recorder = new Recorder(ledgerPath(emptyFolder()), () => {})
  await recorder.catchUp()
  record(recorder.ledger, 'a', 'Home', 'Away')
  expect(recorder.health).toBeNull()
  rmSync(recorder.ledger.path)
  record(recorder.ledger, 'b', 'Third', 'Away')
  expect(sidesIn(recorder.ledger)).toEqual([
    ['Home', 'Away'],
    ['Third', 'Away'],
  ])
  const reopened = await Ledger.open(recorder.ledger.path)
  reopened.forget('Home')
  truncateSync(reopened.path, 70)
  reopened.flush()
  expect(sidesIn(reopened)).toEqual([
    ['(deleted)', 'Away'],
    ['Third', 'Away'],
  ])
})

test('a restore gives a ledger the results and corrections that it has lost, and takes none away', async () => {
  const [folder, backup] = [emptyFolder(), join(emptyFolder(), 'desk.baize-backup')]
  const before = await Ledger.open(ledgerPath(folder))
  for (const id of ['a', 'b', 'c']) record(before, id, id, 'Away')
  before.add('table', { id: 'b:1', revision: 2, table: 'Table 1', outcome: null }, new Date())
  before.flush()
  await writeBackup(folder, backup)
  rmSync(before.path)
  const after = await Ledger.open(before.path)
  for (const id of ['b', 'c', 'd']) record(after, id, id, 'Away')
  after.forget('c')

  await stageBackup(folder, backup)
  expect(finishRestore(folder)).toContain('has gained 2 results')
  expect(sidesIn(after).map(([home]) => home)).toEqual(['a', '(deleted)', 'd'])
  expect(await Ledger.open(after.path)).toMatchObject({ count: 3, damagedLines: 0 })
})
