import { chromium, expect, test } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'

const scratch = process.env.BAIZE_CHECK_FOLDER
export const clone = join(scratch, 'clone')
export const emptyFolder = (name) => mkdtempSync(join(scratch, `${name}-`))
export const NO_DISPLAY = { DISPLAY: '', WAYLAND_DISPLAY: '' }

/** A user's shell: `npm run` has added this checkout's tools and settings, which would hide a missing dependency. */
function usersEnvironment() {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_)|local_prefix|loglevel|^FORCE_COLOR/.test(name),
  )
  const folders = process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules'))
  return { ...Object.fromEntries(kept), PATH: folders.join(':'), npm_config_update_notifier: 'false' }
}

const running = new Set()
process.once('exit', () => running.forEach((program) => program.stop()))

export function start([command, ...args], { cwd = scratch, env = {} } = {}) {
  const child = spawn(command, args, { cwd, env: { ...usersEnvironment(), ...env }, detached: true })
  const program = {
    stdout: '',
    stderr: '',
    ended: once(child, 'close').then(([status]) => status),
    /** With all that it has started. */
    async stop() {
      try {
        if (running.has(program)) process.kill(-child.pid, 'SIGKILL')
      } catch (error) {
        if (error.code !== 'ESRCH') throw error
      }
      await program.ended
    },
  }
  running.add(program)
  child.once('close', () => running.delete(program))
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (program[name] += text))
  return program
}

export async function run(words, { status = 0, ...options } = {}) {
  const program = start(words, options)
  expect(await program.ended, `${words.join(' ')}\n${program.stdout}${program.stderr}`).toBe(status)
  return program
}

export const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export async function installClone() {
  if (existsSync(join(clone, 'node_modules', '.package-lock.json'))) return
  await test.step('npm ci in a fresh clone builds nothing and fetches no Electron', async () => {
    await run(['npm', 'ci', '--prefer-offline', '--no-audit'], { cwd: clone })
    expect(['out', 'node_modules/electron/dist'].filter((path) => existsSync(join(clone, path)))).toEqual([])
  })
}

/** The fuses shut out Playwright's own launcher, which needs Node's inspector, so this joins by Chromium's port. */
export async function withApp(words, options, body) {
  const program = start([...words, '--remote-debugging-port=0'], options)
  try {
    await expect.poll(() => program.stderr).toMatch(/DevTools listening on \S+\n/)
    const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(program.stderr)[0], {
      timeout: 90_000,
      isLocal: true,
    })
    const findConsole = () =>
      browser
        .contexts()[0]
        .pages()
        .find((page) => page.url() === 'app://baize/index.html')
    await expect.poll(findConsole).toBeDefined()
    const page = findConsole()
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.setDefaultTimeout(90_000)
    await expect(page.getByRole('button', { name: 'Source: Virtual table' })).toBeVisible()
    await body(page)
    expect(errors).toEqual([])
    await page.close()
    expect(await program.ended, program.stderr).toBe(0)
  } finally {
    await program.stop()
  }
}

export async function ask(page, name, payload) {
  const reply = await page.evaluate(([name, payload]) => window.baize.request(name, payload), [name, payload])
  expect(reply.error).toBeUndefined()
  return reply.value
}
