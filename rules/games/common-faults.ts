import type { Fault } from './fouls'
import type { Stroke } from './game'

/** Two balls at once are fair only as two reds, or as the free ball with a ball on. */
export function contactFaults({ first, target, scoring }: Pick<Stroke, 'first' | 'target' | 'scoring'>): Fault[] {
  if (first.length === 0) return [{ code: 'no-hit' }]
  if (!target || !first.includes(target)) return first.map((ball) => ({ code: 'wrong-ball-first', ball }))
  return first.filter((ball) => !scoring.includes(ball)).map((ball) => ({ code: 'split-hit', ball }))
}

/** Pocketing anything but a ball on, and losing the cue ball over a cushion. */
export function lostBallFaults({
  potted,
  forcedOff,
  scoring,
}: Pick<Stroke, 'potted' | 'forcedOff' | 'scoring'>): Fault[] {
  const faults = potted
    .filter((ball) => !scoring.includes(ball))
    .map((ball): Fault => (ball === 'white' ? { code: 'in-off' } : { code: 'wrong-ball-potted', ball }))
  return forcedOff.includes('white') ? [...faults, { code: 'off-table', ball: 'white' }] : faults
}

export function forcedOffFaults({ forcedOff }: Stroke): Fault[] {
  return forcedOff.filter((ball) => ball !== 'white').map((ball) => ({ code: 'off-table', ball }))
}
