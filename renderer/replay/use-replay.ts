import { useEffect, useState } from 'react'
import type { CallView } from '../../rules/referee/referee'
import { useStore, type Store } from '../store'
import { replayKey, type Replay } from './replay'

export interface ReplaySource {
  /** By `replayKey`. */
  readonly recent: Store<ReadonlyMap<string, Replay>>
  /** Of a call of the match in play. */
  find(entry: number): Promise<Replay | null>
}

/** Null if the call has none, and undefined while it is being fetched. */
export function useReplay(source: ReplaySource, call: CallView | undefined): Replay | null | undefined {
  const key = call?.stroke?.start === undefined ? null : replayKey(call.stroke)
  const entry = call?.entry ?? 0
  const recent = useStore(source.recent).get(key ?? '')
  const [found, setFound] = useState<{ key: string; replay: Replay | null }>()
  useEffect(() => {
    if (key !== null && !recent) void source.find(entry).then((replay) => setFound({ key, replay }))
  }, [source, key, entry, recent])
  return key === null ? null : (recent ?? (found?.key === key ? found.replay : undefined))
}
