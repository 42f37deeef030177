// Calls made after a stroke has been judged. Each judges that stroke again with what is now known.
import type { Colour } from '../balls'
import { ballName } from '../games/fouls'
import { nearestToPocket } from '../geometry/positions'
import { InputError } from '../input-error'
import { firstHit, type StrokeEvent } from '../observations'
import type { EntryOf } from '../script/entries'
import { sentence } from '../words'
import { ballsOn } from './ball-on'
import { awardFreeBall } from './declarations'
import { isAllowed, noFoul, penalise } from './foul'
import { withToSpot, type Frame, type Ruling } from './frame'
import { putBack } from './layout'
import { withMiss } from './miss'
import { checkOnTable, readStroke } from './read-stroke'
import { faultsIn, isProtestOpen, judgeStroke } from './stroke'
import { plainVerdict, withReasons } from './verdict'

/** A ball that drops this soon after stopping is potted. */
const LIP_WAIT_S = 3

function lastStroke({ last }: Frame, claim: string): NonNullable<Frame['last']> {
  if (!last) throw new InputError(`${claim} must directly follow the stroke that it concerns`)
  return last
}

export function callMiss(frame: Frame, { fullBall }: EntryOf<'miss'>): Ruling {
  const { before, stroke } = lastStroke(frame, 'a miss')
  const ruling = judgeStroke(before, { ...stroke, miss: true, fullBall: fullBall ?? stroke.fullBall })
  const refusal = ruling.verdict.reasons.find(({ code }) => code === 'no-miss')
  if (refusal) return { frame, verdict: plainVerdict('No miss', 'no-miss', refusal.text) }
  if (ruling.frame.over) return ruling
  // What has been seen and said since the stroke still holds.
  const { balls, camera, declared } = frame
  const called = { ...ruling.frame, balls, camera, declared }
  return { ...ruling, frame: frame.offer?.choices.includes('free-ball') ? awardFreeBall(called).frame : called }
}

/** Claims a foul in the stroke just played: the reason given, or else the wrong spotting that was noted. */
export function protest(frame: Frame, entry: EntryOf<'protest'>): Ruling {
  const reason = entry.reason ?? 'wrongly-spotted'
  if (!entry.reason && !isProtestOpen(frame)) {
    throw new InputError('no protest is open; a foul that is not claimed before the next stroke is condoned')
  }
  const { before, stroke } = lastStroke(frame, 'a protest')
  if (isAllowed(frame, { code: reason })) return noFoul(frame, { code: reason, ball: entry.ball })
  const { wronglySpotted, ...unclaimed } = stroke
  const claimed = reason === 'wrongly-spotted' ? unclaimed : stroke
  const ball = entry.ball ?? (reason === 'wrongly-spotted' ? wronglySpotted : undefined)
  const ruling = judgeStroke(before, { ...claimed, fouls: [...(stroke.fouls ?? []), { reason, ball }] })
  const text = 'The foul was claimed before the next stroke, so this call replaces the last.'
  return { ...ruling, verdict: withReasons(ruling.verdict, { code: 'protest', text }) }
}

/** The stroke without the drop. A cue ball that hit nothing because the ball on had gone would have hit it. */
function eventsBarringDrop(before: Frame, events: readonly StrokeEvent[], ball: Colour): readonly StrokeEvent[] {
  if (firstHit(events).length === 0 && ballsOn(before).includes(ball)) {
    return [
      { type: 'contact', balls: ['white', ball] },
      { type: 'pot', ball },
    ]
  }
  const drop = events.findLast((event) => event.type === 'pot' && event.ball === ball)
  // Nor can anyone say that no ball would have reached a cushion.
  return [...events.filter((event) => event !== drop), { type: 'cushion', ball: 'white' }]
}

/** Every ball goes back. The stroke is played again, unless it was a foul anyway and the game lets that stand. */
function dropDuringStroke(frame: Frame, { ball, pocket }: EntryOf<'late-drop'>): Ruling {
  const { before, stroke: played } = lastStroke(frame, 'a drop during a stroke')
  checkOnTable(before.balls, ball)
  const dropped = nearestToPocket(before.terms.table, before.balls, ball, pocket)
  const moved = putBack(before, frame).camera.toSpot
  const spot = dropped && !moved.includes(dropped) ? [...moved, dropped] : moved
  const restored = withToSpot(before, spot)
  const words = `${ballName(ball)} dropped by itself during the stroke, so the balls go back`

  const entry = { ...played, events: eventsBarringDrop(before, played.events, ball) }
  const stroke = readStroke(before, entry)
  const faults = before.terms.game.foulSurvivesDrop ? faultsIn(before, entry, stroke) : []
  if (faults.length === 0) {
    const text = sentence(`${words} and it is played again`)
    return { frame: restored, verdict: plainVerdict('Replay the stroke', 'late-drop', text, spot) }
  }
  const foul = { offender: entry.player ?? before.striker, faults, ballOn: stroke, down: [] }
  const penalised = penalise(before, restored, foul)
  const { frame: after, verdict } = entry.miss ? withMiss(before, penalised) : penalised
  const reason = { code: 'late-drop', text: sentence(`${words}, and the foul stands`) } as const
  return { frame: after, verdict: { ...withReasons(verdict, reason), spot: after.camera.toSpot } }
}

export function lateDrop(frame: Frame, entry: EntryOf<'late-drop'>): Ruling {
  const { ball, pocket, seconds, duringStroke } = entry
  if (duringStroke) return dropDuringStroke(frame, entry)
  checkOnTable(frame.balls, ball)
  if (seconds !== undefined && seconds <= LIP_WAIT_S) {
    const { before, stroke } = lastStroke(frame, `a drop within ${LIP_WAIT_S} s`)
    const t = stroke.events.at(-1)?.t
    const dropped = nearestToPocket(before.terms.table, stroke.after ?? [], ball, pocket)
    const after = stroke.after?.filter((seen) => seen !== dropped)
    return judgeStroke(before, { ...stroke, after, events: [...stroke.events, { t, type: 'pot', ball, pocket }] })
  }
  const dropped = nearestToPocket(frame.terms.table, frame.balls, ball, pocket)
  const spot = dropped ? [dropped] : []
  const text = sentence(`${ballName(ball)} dropped after it had come to rest, so it goes back and scores nothing`)
  const toSpot = [...new Set([...frame.camera.toSpot, ...spot])]
  return { frame: withToSpot(frame, toSpot), verdict: plainVerdict('Replace the ball', 'late-drop', text, spot) }
}
