import { ranAtPocket } from '../../../../rules/records/at-pocket'
import { replayKey } from '../../../../rules/records/replay-key'
import type { Core } from '../../../app/core'
import type { HandlersOf } from '../../../app/ipc/answer'
import type { REPLAY_REQUESTS } from '../contract'
import type { CallAddress } from './format'
import { ReplayKeeper } from './keeper'
import type { ReplayShelf } from './shelf'

export function startReplays(
  { match, topics }: Pick<Core, 'match' | 'topics'>,
  shelf: ReplayShelf,
): { keeper: ReplayKeeper; handlers: HandlersOf<typeof REPLAY_REQUESTS> } {
  const keeper = new ReplayKeeper(shelf, console.error, () => topics.countUp('replays-changed'))
  topics.watch('match', ({ view }) => {
    if (view.matchId) keeper.follow(view.matchId, view.calls)
  })
  topics.watch('disputed-calls', (calls) => (shelf.prized = calls))
  const addressOf = ({ matchId, entry }: { matchId?: string; entry: number }): CallAddress => ({
    matchId: matchId ?? match.view().matchId ?? 'none',
    entry,
  })
  const handlers: HandlersOf<typeof REPLAY_REQUESTS> = {
    'add-replay': (replay) => {
      const { rig, stroke, paths } = replay
      match.noteAim(replayKey(stroke), ranAtPocket(rig.table, stroke.events, paths))
      keeper.add(replay)
    },
    'add-replay-clip': ({ key, clip }) => keeper.addClip(key, clip),
    'read-replay': (call) => keeper.read(addressOf(call)),
    'read-replay-video': (call) => keeper.readVideo(addressOf(call)),
  }
  return { keeper, handlers }
}
