import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { beforePack } from '../../scripts/package-guard.js'

const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
const scratch = mkdtempSync(join(tmpdir(), 'baize-launch-'))
afterAll(() => rmSync(scratch, { recursive: true }))
afterEach(() => vi.unstubAllEnvs())

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { mode: 0o755 })
  return path
}

const node = (args, options) => spawnSync(process.execPath, args, { encoding: 'utf8', ...options })

/** The scripts that npm would install, with stand-ins for what is built and for Electron's download. */
function install() {
  const folder = mkdtempSync(join(scratch, 'install-'))
  const [baize, electron] = ['baize', 'electron'].map((name) => join(folder, 'node_modules', name))
  const scripts = manifest.files.filter((path) => path.startsWith('scripts/'))
  for (const path of ['package.json', manifest.bin.baize, ...scripts]) cpSync(path, join(baize, path))
  write(join(baize, 'out/node/cli.js'), 'console.log("command line", ...process.argv.slice(2))')
  write(join(electron, 'package.json'), '{ "version": "1.2.3" }')
  write(join(electron, 'checksums.json'), '{}')
  write(join(folder, 'node_modules/@electron/get/index.js'), 'module.exports = "#!/bin/sh\\necho app $@; exit 7"')
  write(
    join(electron, 'install.js'),
    `fs = require('fs'), fs.mkdirSync(__dirname + '/dist'), fs.writeFileSync(__dirname + '/path.txt', 'electron')
     fs.writeFileSync(__dirname + '/dist/electron', require('@electron/get'), { mode: 0o755 })`,
  )
  const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: ':1' }
  const run = (args, more) =>
    node([join(baize, manifest.bin.baize), ...args], { cwd: folder, env: { ...env, ...more } })
  return { folder, electron, run }
}

describe('an installed package', () => {
  test.each([['--help'], ['--hlep'], ['referee --demo --seed=3'], ['--seed=3 referee']])(
    'gives "%s" to the command line',
    (line) => expect(install().run(line.split(' ')).stdout).toBe(`command line ${line}\n`),
  )

  test("opens the app, with Electron fetched once into the user's cache and not into the install", () => {
    const { folder, electron, run } = install()
    expect(run([])).toMatchObject({ status: 7, stderr: 'Fetching Electron...\n' })
    expect(existsSync(join(electron, 'dist'))).toBe(false)
    const again = run(['--user-data-dir=table-2'])
    expect(again.stderr).toBe('')
    expect(again.stdout).toMatch(/^app .*node_modules\/baize /)
    expect(again.stdout).toContain(`--user-data-dir=${join(folder, 'table-2')}`)
  })

  test('plays the demo when there is no display', () => {
    expect(install().run(['--seed=3'], { DISPLAY: '' }).stdout).toBe('command line referee --demo --seed=3\n')
  })

  test('says how to get Electron when npm left it out', () => {
    const { electron, run } = install()
    rmSync(electron, { recursive: true })
    const { status, stderr } = run([])
    expect(status).toBe(1)
    expect(stderr).toContain(`npm install electron@${manifest.devDependencies.electron}"`)
  })
})

const HERE = { electronPlatformName: process.platform, arch: { x64: 1, arm64: 3 }[process.arch] }

test('only a build marked as a test may hold an Electron that electron-builder did not fetch', () => {
  const pack = (config, version) => () => beforePack({ ...HERE, packager: { config, appInfo: { version } } })
  expect(pack({ electronDist: 'node_modules/electron/dist' }, '1.0.0')).toThrow('electronDist is refused')
  expect(pack({ electronDist: 'node_modules/electron/dist' }, '1.0.0-test-only')).not.toThrow()
  expect(pack({}, '1.0.0')).not.toThrow()
})

test('npm run bench lists benchmarks and not their helpers, and refuses an unknown one', () => {
  const names = node(['scripts/bench.js', '--list']).stdout.split('\n')
  expect(names).toEqual(expect.arrayContaining(['vision', 'judge', 'projector']))
  expect(names).not.toContain('report')
  const { status, stderr } = node(['scripts/bench.js', 'tiddlywinks'])
  expect([status, stderr]).toEqual([1, expect.stringContaining('There is no benchmark tiddlywinks.')])
})

test('a package for a processor whose decoder is not installed is refused', () => {
  const target = { packager: { config: {} }, electronPlatformName: 'win32', arch: 0 }
  expect(() => beforePack(target)).toThrow('npm i --no-save --force @seydx/node-av-win32-ia32-msvc@')
})
