import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { OwnerLock } from '../../../electron/owner/lock'
import { unattendedFile } from '../../../electron/owner/unattended-file'
import { emptyFolder } from './folder'

const [PIN, CODE] = ['1470', '012345678901']
let folder, state
const start = () => new OwnerLock(folder, (next) => (state = next))
const stored = (name) => copyFileSync(join(import.meta.dirname, `${name}-v1.json`), join(folder, `${name}.json`))

function blockWrites() {
  rmSync(join(folder, 'pin.json'))
  mkdirSync(join(folder, 'pin.json'))
}

beforeEach(() => {
  vi.useFakeTimers()
  folder = emptyFolder()
  stored('pin')
})
afterEach(() => void vi.useRealTimers())

test('a stored PIN opens the lock, which shuts 90 s after it was last used', async () => {
  const lock = start()
  lock.stay()
  expect(state).toMatchObject({ hasPin: true, locked: true })
  await expect(lock.unlock('1471')).rejects.toThrow('That is not the PIN.')
  expect(state.locked).toBe(true)
  expect(await lock.unlock(PIN)).toBe('pin')
  vi.advanceTimersByTime(80_000)
  lock.stay()
  vi.advanceTimersByTime(89_000)
  expect(state.locked).toBe(false)
  vi.advanceTimersByTime(1000)
  expect(state.locked).toBe(true)
})

test('five wrong guesses, even at once, start a wait that doubles and outlives a restart', async () => {
  const first = start()
  const burst = await Promise.allSettled(Array.from({ length: 8 }, (_, i) => first.unlock(`000${i}`)))
  expect(burst.filter(({ reason }) => reason.message.includes('not the PIN'))).toHaveLength(5)

  const lock = start()
  await expect(lock.unlock(PIN)).rejects.toThrow('Wait 30 s')
  await expect(lock.unlock(CODE)).rejects.toThrow('Wait 30 s')
  const waitsS = []
  for (let guess = 0; guess < 6; guess++) {
    vi.setSystemTime(state.nextTryAtMs)
    await expect(lock.unlock('0000')).rejects.toThrow('not the PIN')
    waitsS.push((state.nextTryAtMs - Date.now()) / 1000)
  }
  expect(waitsS).toEqual([60, 120, 240, 480, 900, 900])

  vi.setSystemTime(Date.now() - 365 * 86_400_000)
  await expect(lock.unlock(PIN)).rejects.toThrow('Wait 900 s')
  vi.advanceTimersByTime(900_000)
  await lock.unlock(PIN)
  expect(state).toEqual({ hasPin: true, locked: false, nextTryAtMs: 0 })
})

test('the recovery code removes the PIN, and a new PIN has a new code, neither stored in clear', async () => {
  const lock = start()
  expect(await lock.unlock(CODE)).toBe('recovery-code')
  start()
  expect(state).toMatchObject({ hasPin: false, locked: false })

  const code = await lock.setPin('86420975')
  expect(code).toMatch(/^\d{12}$/)
  const path = join(folder, 'pin.json')
  expect(readFileSync(path, 'utf8')).not.toMatch(new RegExp(`86420975|${code}`))
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0)
  await expect(start().unlock(CODE)).rejects.toThrow('not the recovery code')
  expect(await start().unlock(code)).toBe('recovery-code')
})

test('a disk that cannot be written lets the owner in, and leaves the PIN as it was', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const lock = start()
  blockWrites()
  await lock.unlock(PIN)
  await expect(lock.setPin('2222')).rejects.toThrow('The PIN could not be saved')
  lock.lock()
  expect(await lock.unlock(PIN)).toBe('pin')
})

test('version 1 of the settings opens whole', () => {
  stored('owner')
  expect(unattendedFile(folder).current).toEqual({
    version: 1,
    kiosk: true,
    keepAwake: false,
    touchKeyboard: false,
    idleAfterMinutes: 5,
  })
})
