import { expect, test } from 'vitest'
import { auditLoop } from './frame-audit'
import { Loop } from './loop'

test('a whole frame under the projector is called as the simulation’s own events call it', () => {
  const loop = new Loop().calibrated()
  const { seen, due, litAtImpact, recalibrations } = auditLoop(loop, 1)
  expect(seen).toEqual(due)
  expect(seen.length).toBeGreaterThan(15)
  expect(seen.some((call) => call.endsWith('foul'))).toBe(true)
  expect(loop.view.phase).toBe('over')
  expect({ litAtImpact, recalibrations, taken: loop.asked }).toEqual({ litAtImpact: 0, recalibrations: 0, taken: [] })
})
