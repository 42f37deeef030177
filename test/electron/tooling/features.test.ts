import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { FEATURES } from '../../../electron/features/contracts'

const featuresIn = (tree) =>
  readdirSync(`${tree}/features`, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []))

test.each(featuresIn('electron'))('the contract of %s is in the list of features', async (name) => {
  const exported = Object.values(await import(`../../../electron/features/${name}/contract.ts`))
  expect(FEATURES.filter((contract) => exported.includes(contract))).toHaveLength(1)
})

test.each([
  ['electron', 'electron/features/start.ts'],
  ['renderer', 'renderer/main.tsx'],
])('every feature of %s that has a start is started in %s', (tree, starter) => {
  // The linter refuses an import that is not used.
  const imported = [...readFileSync(starter, 'utf8').matchAll(/([\w-]+)\/start'/g)].map(([, name]) => name)
  const startable = featuresIn(tree).filter((name) =>
    ['ts', 'tsx'].some((ending) => existsSync(`${tree}/features/${name}/start.${ending}`)),
  )
  expect(imported.sort()).toEqual(startable.sort())
})

test('no two features have a request or a stored file of the same name', () => {
  const names = FEATURES.flatMap(({ requests, files }) => [...Object.keys(requests), ...Object.keys(files)])
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})
