import { existsSync } from 'node:fs'
import { z } from 'zod'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import { tableOf } from '../../app/journal/notes'
import { openStored } from '../../app/storage/stored-file'
import { hallSchema, type HALL_REQUESTS } from './contract'
import { startLogo } from './logo'

const schema = hallSchema.extend({ version: z.literal(1) })

/** Keeps the hall's name and its usual game, and knows whether anyone has used Baize here before. */
export function startHall(
  core: Pick<Core, 'folder' | 'match' | 'settings' | 'topics' | 'warn'>,
): HandlersOf<typeof HALL_REQUESTS> {
  const { match, topics } = core
  const stored = openStored<z.infer<typeof schema>>(core, 'hall-details.json', {
    name: "The hall's details",
    schema,
    defaults: { version: 1, name: '', game: null },
  })

  function openOnUsualGame(): void {
    const { game } = stored.current
    const { begun, setup } = match.view()
    if (!game || begun || setup.game === game) return
    match.command({ type: 'new-match', setup: { game, players: setup.players, table: setup.table } })
  }
  function publish(isFirstRun: boolean): void {
    const { name, game } = stored.current
    topics.publish('hall', { name, game, isFirstRun })
    openOnUsualGame()
  }
  publish(![stored, core.settings].some(({ path }) => existsSync(path)) && !match.view().begun)

  // A game that was tried on the virtual table must not follow the owner to the real one.
  let table = tableOf(match.source)
  topics.watch('match', () => {
    const before = table
    table = tableOf(match.source)
    if (table === 'real' && before !== table) queueMicrotask(openOnUsualGame)
  })

  return {
    'change-logo': startLogo(core),
    'change-hall': (change) => stored.set(change, () => publish(false)),
  }
}
