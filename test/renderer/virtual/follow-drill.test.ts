import { expect, test } from 'vitest'
import { cutFor } from '../../../renderer/virtual/follow-drill'
import { filmDrill } from '../../electron/features/practice/drills/filmed'
import { builtIn, Driver, hit } from '../../rules/practice/drills/driver'

test('the table cuts to a new drill, or to a rack that would take too long by hand, and to nothing else', () => {
  const driver = new Driver('break-off')
  expect(cutFor(null, driver.view)).toHaveLength(21)
  const ready = driver.setUp().view
  expect(cutFor(ready, driver.strike([hit('red')]).view)).toBeNull()
  const again = driver.setUp().view
  const scattered = driver.strike([hit('red')], {
    after: again.balls.map((ball) => ({ ...ball, x: ball.x - 400 })),
  }).view
  expect(cutFor(again, scattered)).toHaveLength(21)
  expect(cutFor(scattered, scattered)).toBeNull()
})

test('the virtual player lays out one shot after another, and the pictures score them as the physics does', async () => {
  const played = await filmDrill(builtIn('first-angles'), 2)
  expect(played.map(({ attempt }) => [attempt.shot, attempt.pot.pocket])).toEqual([
    [0, 'black-left'],
    [1, 'black-right'],
  ])
  for (const { attempt, due, struck } of played) {
    expect(attempt.reason).toBe(due.reason)
    expect(Math.abs(attempt.speedMmS - struck.speed)).toBeLessThan(100)
  }
})
