// The ways into the coach's screen.
import type { Ball } from '../../rules/balls'
import type { Table } from '../../rules/table'
import { screen } from '../screen'
import { Store } from '../store'

export type CoachTab = 'progress' | 'drills' | 'lessons'

export const coachTab = new Store<CoachTab>('progress')
/** Whose progress is shown. Null for whoever practised last. */
export const shownPlayer = new Store<string | null>(null)
/** Balls that another screen has handed over, until the editor has taken them. */
export const offeredLayout = new Store<{ readonly table: Table; readonly balls: readonly Ball[] } | null>(null)

export function openCoach(tab: CoachTab, player?: string): void {
  coachTab.set(tab)
  if (player !== undefined) shownPlayer.set(player)
  screen.set('coach')
}

/** Opens the editor on a new drill with these balls. */
export function editDrillFrom(table: Table, balls: readonly Ball[]): void {
  offeredLayout.set({ table, balls })
  openCoach('drills')
}
