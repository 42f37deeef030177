// A drill that is being edited, and may not yet be fit to play.
import { z } from 'zod'
import type { Ball } from '../../balls'
import { DRILL_FORMAT, DRILL_VERSION, drillSchema, MAX_SHOTS, MAX_TITLE, shotSchema, type Drill } from '../drills/drill'
import { faultsOf } from '../drills/faults'
import { TABLE_PRESETS, standardTable, type Table } from '../../table'
import { anchored } from './anchoring'
import { playable, withBall } from './layout'

export const DEFAULT_ATTEMPTS = 10

export const drillDraftSchema = drillSchema.extend({
  title: z.string().max(MAX_TITLE),
  shots: z
    .array(shotSchema.extend({ label: z.string().max(MAX_TITLE).optional() }))
    .min(1)
    .max(MAX_SHOTS),
})

/** With the goals left for the coach to set. */
export function drillFrom(id: string, table: Table, balls: readonly Ball[]): Drill {
  return {
    ...({ format: DRILL_FORMAT, version: DRILL_VERSION, skill: 'potting', grade: 'intermediate' } as const),
    ...{ id, title: '', purpose: '', tip: '' },
    scoring: { type: 'successes', attempts: DEFAULT_ATTEMPTS },
    shots: [{ balls: anchored(table, playable(table, balls)), goals: [] }],
  }
}

export function newDrill(id: string, table: Table): Drill {
  return drillFrom(id, table, withBall(table, [], 'white'))
}

export function copyOf(id: string, drill: Drill): Drill {
  const mark = ' (copy)'
  return { ...drill, id, title: drill.title.slice(0, MAX_TITLE - mark.length) + mark }
}

/** Drops what the editor holds only so that nothing typed is lost: blank labels, and goals once it is a break. */
export function finished(draft: Drill): Drill {
  const isBreak = draft.scoring.type === 'break'
  const shots = (isBreak ? draft.shots.slice(0, 1) : draft.shots).map(({ label, goals, ...shot }) => ({
    ...(label?.trim() && { label }),
    ...shot,
    goals: isBreak ? [] : goals,
  }))
  return { ...draft, shots, adapt: isBreak || draft.scoring.type === 'run' ? undefined : draft.adapt }
}

/** What stops it being played, in a coach's words and not a file's. */
export function problemsOf(draft: Drill, table: Table): string[] {
  const drill = finished(draft)
  return faultsOf(drill, table).map(({ field, cause }) => {
    const shot = /^shots\[(\d+)]/.exec(field)?.[1]
    const where = shot && drill.shots.length > 1 ? `shot ${Number(shot) + 1}: ` : ''
    return `${where}${cause.replace(/ \(balls\[\d+]\)/, '')}`
  })
}

export function tablesNotFitted(draft: Drill): string[] {
  const drill = finished(draft)
  return TABLE_PRESETS.filter(({ size }) => faultsOf(drill, standardTable(size)).length > 0).map(({ title }) => title)
}
