// Learns how this table plays, from every stroke that its camera sees.
import { z } from 'zod'
import type { Physics } from '../../../../vision/virtual/physics/constants'
import type { Core } from '../../../app/core'
import type { HandlersOf } from '../../../app/ipc/answer'
import { openStored } from '../../../app/storage/stored-file'
import { dayOf } from '../coach/days'
import type { TABLE_REQUESTS, TableFit } from '../contract'
import { fitOf } from './fit'
import { readingsOf } from './readings'

/** A few frames' worth, so that the fit follows a cloth that has just been brushed or changed. */
const READINGS_KEPT = 150
const DAYS_KEPT = 1100
const SAVE_EVERY_MS = 60_000

const day = z.int()
const fileSchema = z.object({
  version: z.literal(1),
  rolls: z.array(z.object({ day, direction: z.number(), slowing: z.number(), turning: z.number() })),
  bounces: z.array(z.object({ day, restitution: z.number() })),
  days: z.array(z.object({ day, runM: z.number(), bounce: z.number().nullable() })),
})
type Stored = z.infer<typeof fileSchema>

/** For the table in use. The virtual one is standard. */
export function physicsIn({ match, topics }: Pick<Core, 'match' | 'topics'>): Physics | undefined {
  return match.source === 'virtual' ? undefined : topics.get('table-condition')?.physics
}

export function startTable(
  core: Pick<Core, 'folder' | 'match' | 'topics' | 'warn' | 'onQuit'>,
): HandlersOf<typeof TABLE_REQUESTS> {
  const file = openStored<Stored>(core, 'table-condition.json', {
    name: "The measurements of the table's speed",
    schema: fileSchema,
    defaults: { version: 1, rolls: [], bounces: [], days: [] },
  })
  let [stored, savedAtMs] = [file.current, -Infinity]
  const fitted = ({ rolls, bounces }: Pick<Stored, 'rolls' | 'bounces'>): TableFit =>
    fitOf(
      core.match.view().table,
      rolls,
      bounces.map(({ restitution }) => restitution),
    )
  const publish = (): void => core.topics.publish('table-condition', { ...fitted(stored), days: stored.days })
  const save = (): void => {
    if (stored !== file.current) file.changeQuietly(stored)
    ;[stored, savedAtMs] = [file.current, performance.now()]
  }
  publish()
  core.onQuit(save)

  return {
    'table-stroke': (stroke) => {
      if (stroke.type !== 'stroke' || stroke.unseen || core.match.source !== 'camera') return
      const read = readingsOf(core.match.view().table, fitted(stored).physics, stroke)
      if (read.rolls.length + read.bounces.length === 0) return
      const today = dayOf(new Date().toISOString())
      const rolls = [...stored.rolls, ...read.rolls.map((roll) => ({ ...roll, day: today }))].slice(-READINGS_KEPT)
      const bounces = [...stored.bounces, ...read.bounces.map((restitution) => ({ restitution, day: today }))].slice(
        -READINGS_KEPT,
      )
      const isToday = (reading: { day: number }): boolean => reading.day === today
      const { runM, bounce } = fitted({ rolls: rolls.filter(isToday), bounces: bounces.filter(isToday) })
      const days =
        runM === null ? stored.days : [...stored.days.filter((old) => !isToday(old)), { day: today, runM, bounce }]
      stored = { version: 1, rolls, bounces, days: days.slice(-DAYS_KEPT) }
      if (performance.now() - savedAtMs > SAVE_EVERY_MS) save()
      publish()
    },
  }
}
