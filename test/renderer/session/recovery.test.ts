import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { applyLocks, lockCamera } from '../../../renderer/pipeline/sources/camera-locks'
import { FreezeWatch } from '../../../renderer/pipeline/sources/freeze-watch'
import { Watchdog } from '../../../renderer/pipeline/watchdog'
import { Recovery } from '../../../renderer/session/recovery'
import { InputError } from '../../../rules/input-error'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('a source is sought until it is back, with the latest cause shown', async () => {
  const recovery = new Recovery()
  let tries = 0
  recovery.start('frozen', () => {
    if (++tries < 3) throw new InputError('missing')
    recovery.stop()
  })
  await vi.advanceTimersByTimeAsync(2500)
  expect(recovery.cause.get()).toBe('missing')
  await vi.advanceTimersByTimeAsync(60_000)
  expect([tries, recovery.cause.get()]).toEqual([3, null])
})

test('a watchdog barks once, and only when it goes unfed', () => {
  const bark = vi.fn()
  const dog = new Watchdog(5, bark)
  for (let meal = 0; meal < 5; meal++) {
    vi.advanceTimersByTime(4000)
    dog.feed()
  }
  expect(bark).not.toHaveBeenCalled()
  vi.advanceTimersByTime(60_000)
  expect(bark).toHaveBeenCalledOnce()
})

test('a noisy camera that repeats one picture is frozen, and one with no noise never is', () => {
  const frozenAt = (level) => {
    const watch = new FreezeWatch()
    return Array.from({ length: 900 }, (_, frame) => watch.isFrozen(Uint8Array.of(level(frame)), frame / 30)).indexOf(
      true,
    )
  }
  expect(frozenAt((frame) => Math.min(frame, 120))).toBe(271)
  expect(frozenAt((frame) => Math.min(Math.max(frame, 5), 120))).toBe(271)
  expect(frozenAt((frame) => frame)).toBe(-1)
  expect(frozenAt(() => 7)).toBe(-1)
})

test('only what a camera allows is locked, and a refused control is left to the camera', async () => {
  const settings = { exposureTime: 80, focusDistance: 3, colorTemperature: 4000 }
  const track = {
    getCapabilities: () => ({ exposureMode: ['manual'], focusMode: ['continuous'], whiteBalanceMode: ['manual'] }),
    getSettings: () => settings,
    async applyConstraints({ advanced: [wanted] }) {
      if (wanted.colorTemperature) throw new Error('refused')
      Object.assign(settings, wanted)
    },
  }
  expect(await lockCamera(track)).toEqual({ exposureTime: 80 })
  await applyLocks(track, { exposureTime: 40 })
  expect(settings).toMatchObject({ exposureMode: 'manual', exposureTime: 40, whiteBalanceMode: 'continuous' })
})

test('the lock holds what the camera has settled on, and not what it opened with', async () => {
  const device = { exposureTime: 300, colorTemperature: 6500 }
  let cached = { ...device }
  const track = {
    getCapabilities: () => ({ exposureMode: ['manual'], focusMode: ['manual'], whiteBalanceMode: ['manual'] }),
    getSettings: () => cached,
    applyConstraints: async ({ advanced: [wanted] }) => void (cached = { ...Object.assign(device, wanted) }),
  }
  const settled = { exposureTime: 80, colorTemperature: 3200 }
  Object.assign(device, settled)
  expect(await lockCamera(track)).toEqual(settled)
  expect(device).toEqual({ ...settled, exposureMode: 'manual', focusMode: 'continuous', whiteBalanceMode: 'manual' })
})
