import { z } from 'zod'
import { InputError } from '../../../rules/input-error'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import { openStored } from '../../app/storage/stored-file'
import { saveAs } from '../../app/storage/write-whole'
import type { ReplayShelf } from '../records/replays/shelf'
import { BetweenStrokes } from './between-strokes'
import { highlightSettingsSchema, type HIGHLIGHT_REQUESTS } from './contract'
import { Highlights } from './highlights'
import { idOf, Studio, type Render } from './studio'

const schema = highlightSettingsSchema.extend({ version: z.literal(1) })

export function startHighlights(
  core: Pick<Core, 'folder' | 'match' | 'topics' | 'ask' | 'warn' | 'askWhereToSave'>,
  shelf: ReplayShelf,
  render: Render,
): HandlersOf<typeof HIGHLIGHT_REQUESTS> {
  const { topics } = core
  const settings = openStored<z.infer<typeof schema>>(core, 'highlights.json', {
    name: "The highlights' settings",
    schema,
    // Anyone on the hall's network can watch the TV's page, so it shows no video until the owner says so.
    defaults: { version: 1, leastBreak: 30, tvReplays: 'none' },
  })
  function publish(): void {
    const { leastBreak, tvReplays } = settings.current
    topics.publish('highlight-settings', { leastBreak, tvReplays })
  }
  publish()
  const studio = new Studio(topics, shelf, render)
  const highlights = new Highlights(core, shelf, studio)
  const between = new BetweenStrokes(core)

  return {
    'change-highlights': (change) => settings.set(change, publish),
    'player-down': (down) => between.playerIs(down),
    'bars-drawn': ({ id, bars }) => studio.barsDrawn(id, bars),
    'match-highlights': (matchId) => highlights.of(matchId),
    'read-highlight': (address) => shelf.readVideo(address),
    async 'save-highlight'({ matchId, entry }) {
      const run = await highlights.breakWith(matchId, entry)
      return saveAs(core, `baize-break-${run.points}.mp4`, async () => {
        await studio.make(matchId, run)
        const video = await shelf.readVideo({ matchId, id: idOf(run) })
        if (!video) throw new InputError('The replays of this break have just been deleted.')
        return video
      })
    },
  }
}
