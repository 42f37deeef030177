// What leaves the computer. Nothing else of the match or the drill does.
import type { DrillView } from '../../rules/drills/view'
import type { RefereeView } from '../../rules/referee/referee'
import type { MatchView } from '../ipc/contract'
import { breakBalls } from './break-balls'
import { SHOWN_OF_A_DRILL, SHOWN_OF_A_MATCH, type PhoneState, type ScreenState } from './protocol'

/** As many as a phone lists. */
const CALLS_SENT = 16

function pick<Whole, Key extends keyof Whole>(whole: Whole, keys: readonly Key[]): Pick<Whole, Key> {
  return Object.fromEntries(keys.map((key) => [key, whole[key]])) as Pick<Whole, Key>
}

export function screenState(view: RefereeView, drill: DrillView | null): ScreenState {
  const stroke = view.calls.find((call) => call.stroke)?.stroke
  const match = {
    ...pick(view, SHOWN_OF_A_MATCH),
    bestOf: view.setup.bestOf ?? null,
    breakBalls: breakBalls(view),
    nominated: view.nominated,
    byHand: stroke !== undefined && stroke.start === undefined,
  }
  return { match, drill: drill && pick(drill, SHOWN_OF_A_DRILL) }
}

export function phoneState(whole: MatchView, drill: DrillView | null): Omit<PhoneState, 'moment' | 'hasCamera'> {
  // The warning names files on this computer.
  const { journalWarning, ...view } = whole
  return {
    match: { ...view, calls: view.calls.slice(0, CALLS_SENT) },
    breakBalls: breakBalls(view),
    drill: drill && pick(drill, [...SHOWN_OF_A_DRILL, 'offers', 'aids']),
  }
}
