import { expect, test } from 'vitest'
import { VirtualTable } from '../../../vision/virtual/virtual-table'
import { auditFrame } from './audit'

test('a whole frame read only through its pixels is scored as the simulation’s own events score it', () => {
  const audit = auditFrame(new VirtualTable(), 'american-1965', 1)
  expect(audit.findings).toEqual([])
  expect(audit.failure).toBeNull()
  expect(audit.seenScores).toEqual(audit.trueScores)
  expect(audit.truePhase).toBe('over')
  expect(audit.trueScores.length).toBeGreaterThan(30)
})
