import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, test } from '@playwright/test'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { welcomed } from '../electron/features/hall/welcomed.js'
import { drawFootage } from '../e2e/footage'
import {
  expectBoardToBeHeard,
  expectPhoneTvPages,
  expectRecordsToOpen,
  expectSignToLight,
  expectVideoToOpen,
  withSign,
} from './parts'
import { ask, clone, emptyFolder, installClone, jsonLines, NO_DISPLAY, run, withApp } from './workshop'

const FUSES = {
  RunAsNode: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  GrantFileProtocolExtraPrivileges: false,
  EnableEmbeddedAsarIntegrityValidation: true,
  OnlyLoadAppFromAsar: true,
}
const AS_ROOT = process.getuid() === 0 ? ['--no-sandbox'] : []

async function buildAndUnpack() {
  await run(['npm', 'run', 'package', '--', '--test-only'], { cwd: clone })
  const built = join(clone, 'dist', 'test-only')
  const archive = readdirSync(built).find((name) => name.endsWith('.tar.gz'))
  expect(archive).toContain('test-only')
  console.log(`${archive}: ${Math.round(statSync(join(built, archive)).size / 1e6)} MB`)
  const folder = emptyFolder('un packed')
  await run(['tar', '-xzf', join(built, archive), '--strip-components=1'], { cwd: folder })
  for (const file of ['firmware/scoreboard/scoreboard.ino', 'manual/install.md', 'icon.png']) {
    expect(existsSync(join(folder, 'resources', file)), file).toBe(true)
  }
  return join(folder, 'baize')
}

async function refereeFrame(page) {
  const view = async () => (await ask(page, 'load')).view
  await page.getByRole('button', { name: 'Take the cue' }).click()
  await ask(page, 'command', { type: 'new-match', setup: { game: 'six-red' } })
  await expect(page.getByRole('button', { name: 'Strike', exact: true })).toBeEnabled()
  await page.getByRole('button', { name: 'Watch', exact: true }).click()
  await page.getByRole('radio', { name: 'Max' }).check()
  // The virtual player cannot draw lots, so a tie ends its part too.
  const isDecided = ({ phase, lotDue }) => phase !== 'play' || lotDue
  await expect.poll(async () => isDecided(await view()), { timeout: 900_000, intervals: [1000] }).toBe(true)
  const { calls, reds, scores } = await view()
  const strokes = calls.filter(({ stroke }) => stroke).length
  expect(reds).toBe(0)
  expect(strokes).toBeGreaterThan(8)
  await expect(page.getByRole('status', { name: 'Score' })).toHaveText(scores.map(String))
  await page.screenshot({ path: test.info().outputPath('frame.png') })
  console.log(`The frame ended ${scores.join('-')} after ${strokes} strokes.`)
  return scores
}

test('the desktop tar.gz', async () => {
  await installClone()
  const baize = await test.step('builds, and unpacks outside the checkout', buildAndUnpack)
  const home = welcomed(emptyFolder('data'))
  const doctor = (env) => run([baize, 'doctor', '--json', '--data', home, ...AS_ROOT], { env })

  await test.step('has its fuses set, read back from the program', async () => {
    const wire = await getCurrentFuseWire(baize)
    const isOn = (name) => ({ 0: false, 1: true })[String.fromCharCode(wire[FuseV1Options[name]])]
    expect(Object.fromEntries(Object.keys(FUSES).map((name) => [name, isOn(name)]))).toEqual(FUSES)
  })

  await withSign(home, async (cable) => {
    await withApp([baize, `--user-data-dir=${home}`, '--seed=7', ...AS_ROOT], {}, async (page) => {
      await test.step('hears a board on a pseudo-terminal', () => expectBoardToBeHeard(page, cable))
      await test.step('drives a sign through serialport', () => expectSignToLight(page, cable))
      await test.step("serves the hall's pages from its asar", () => expectPhoneTvPages(page))
      await test.step('decodes a video', async () =>
        expectVideoToOpen(page, (await drawFootage(emptyFolder('film'))).video))
      await test.step('referees a whole frame on the virtual table', async () => {
        const [homeScore, awayScore] = await refereeFrame(page)
        await expect.poll(() => cable.received).toContain(`${homeScore}-${awayScore}`)
      })
      await test.step('lists that frame in its records', () => expectRecordsToOpen(page, 'Player 1'))
    })

    await test.step('runs baize doctor with no display, and never as plain Node', async () => {
      const parts = jsonLines(await doctor({ ...NO_DISPLAY, ELECTRON_RUN_AS_NODE: '1' }))
      expect(parts).toContainEqual(expect.objectContaining({ part: 'board', state: 'ok', by: 'doctor' }))
    })
  })

  await test.step('refuses bad input with exit code 2', async () => {
    for (const words of [['doctor', '--data', join(home, 'nowhere')], ['referee']]) {
      const { stderr } = await run([baize, ...words, ...AS_ROOT], { env: NO_DISPLAY, status: 2 })
      expect(stderr).toMatch(/no such folder|no command "referee"/)
    }
  })
})
