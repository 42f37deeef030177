// Calls made after a stroke has been judged. Each judges that stroke again with what is now known.
import { ballName, sentence } from '../games/fouls'
import { nearestToPocket } from '../geometry/positions'
import { InputError } from '../input-error'
import type { EntryOf } from '../script/entries'
import { awardFreeBall } from './declarations'
import { checkOnTable } from './events'
import { allowedReason, isAllowed } from './foul'
import type { Frame, Ruling } from './frame'
import { ballsToPutBack } from './respot'
import { isProtestOpen, judgeStroke } from './stroke'
import { plainVerdict, withReasons } from './verdict'

/** A ball that drops this soon after stopping is potted. */
const LIP_WAIT_S = 3

function lastStroke({ last }: Frame, claim: string): NonNullable<Frame['last']> {
  if (!last) throw new InputError(`${claim} must directly follow the stroke that it concerns`)
  return last
}

export function callMiss(frame: Frame): Ruling {
  const { before, stroke } = lastStroke(frame, 'a miss')
  const ruling = judgeStroke(before, { ...stroke, miss: true })
  const refusal = ruling.verdict.reasons.find(({ code }) => code === 'no-miss')
  if (refusal) return { frame, verdict: plainVerdict('No miss', 'no-miss', refusal.text) }
  if (ruling.frame.winner !== null) return ruling
  // What has been seen and said since the stroke still holds.
  const { balls, toSpot, declared } = frame
  const called = { ...ruling.frame, balls, toSpot, declared }
  return { ...ruling, frame: frame.offer?.choices.includes('free-ball') ? awardFreeBall(called).frame : called }
}

/** Claims a foul in the stroke just played: the reason given, or else the wrong spotting that was noted. */
export function protest(frame: Frame, entry: EntryOf<'protest'>): Ruling {
  const reason = entry.reason ?? 'wrongly-spotted'
  if (!entry.reason && !isProtestOpen(frame)) {
    throw new InputError('no protest is open; a foul that is not claimed before the next stroke is condoned')
  }
  const { before, stroke } = lastStroke(frame, 'a protest')
  if (isAllowed(frame, { code: reason })) {
    return {
      frame,
      verdict: { call: 'No foul', reasons: [allowedReason(frame, { code: reason })], foul: null, spot: [] },
    }
  }
  const { wronglySpotted, ...unclaimed } = stroke
  const claimed = reason === 'wrongly-spotted' ? unclaimed : stroke
  const ball = entry.ball ?? (reason === 'wrongly-spotted' ? wronglySpotted : undefined)
  const ruling = judgeStroke(before, { ...claimed, fouls: [...(stroke.fouls ?? []), { reason, ball }] })
  const text = 'The foul was claimed before the next stroke, so this call replaces the last.'
  return { ...ruling, verdict: withReasons(ruling.verdict, { code: 'protest', text }) }
}

export function lateDrop(frame: Frame, { ball, pocket, seconds, duringStroke }: EntryOf<'late-drop'>): Ruling {
  if (duringStroke) {
    const { before } = lastStroke(frame, 'a drop during a stroke')
    checkOnTable(before.balls, ball)
    const dropped = nearestToPocket(before.terms.table, before.balls, ball, pocket)
    const moved = ballsToPutBack(before, frame)
    const toSpot = dropped && !moved.includes(dropped) ? [...moved, dropped] : moved
    const text = sentence(
      `${ballName(ball)} dropped by itself during the stroke, so the balls go back and it is played again`,
    )
    return { frame: { ...before, toSpot }, verdict: plainVerdict('Replay the stroke', 'late-drop', text, toSpot) }
  }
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
  const toSpot = [...new Set([...frame.toSpot, ...spot])]
  return { frame: { ...frame, toSpot }, verdict: plainVerdict('Replace the ball', 'late-drop', text, spot) }
}
