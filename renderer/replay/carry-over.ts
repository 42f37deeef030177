// The first release kept uncropped replays in IndexedDB. Each is cropped, handed to the main process, and deleted.
import { wrap } from 'comlink'
import type { Recrop } from './recrop.worker'
import RecropWorker from './recrop.worker?worker'
import type { Replay } from './replay'

const NAME = 'replays'

interface OldReplay {
  readonly savedMs: number
  readonly replay: Omit<Replay, 'clip'> & { readonly clip?: { readonly from: number; readonly video: Blob } }
}

function result<Value>(asked: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    asked.onsuccess = (): void => resolve(asked.result)
    asked.onerror = (): void => reject(asked.error ?? new Error('the old replays cannot be reached'))
  })
}

async function handOver(
  database: IDBDatabase,
  recrop: (...given: Parameters<Recrop>) => ReturnType<Recrop>,
): Promise<void> {
  const shelf = (): IDBObjectStore => database.transaction(NAME, 'readwrite').objectStore(NAME)
  // The latest may belong to a question that is still open.
  for (const key of (await result(shelf().index('age').getAllKeys())).reverse()) {
    const { savedMs, replay } = (await result(shelf().get(key))) as OldReplay
    const cropped = replay.clip && (await recrop(replay.rig, replay.clip.from, replay.clip.video))
    const clip = cropped ? { ...cropped, video: new Uint8Array(await cropped.video.arrayBuffer()) } : undefined
    const { rig, stroke, paths } = replay
    const reply = await window.baize.request('adopt-replay', { replay: { rig, stroke, paths }, clip, savedMs })
    if ('error' in reply) console.warn(reply.error)
    await result(shelf().delete(key))
  }
}

/** If it is interrupted, it goes on at the next start. */
export async function carryOverReplays(): Promise<void> {
  if (!(await indexedDB.databases()).some(({ name }) => name === NAME)) return
  const database = await result(indexedDB.open(NAME))
  const worker = new RecropWorker()
  try {
    await handOver(database, wrap<Recrop>(worker))
  } finally {
    worker.terminate()
    database.close()
  }
  await result(indexedDB.deleteDatabase(NAME))
}
