import type { KnownCamera } from '../../electron/app/ipc/contract'
import { withTable } from '../../vision/calibrate/sizes'
import { isNamedAlike, realigned, rehung } from '../../vision/checks/realign'
import type { Rig } from '../../vision/rig'
import type { CameraIndex } from '../../vision/sightings'
import type { Diversion } from '../pipeline/pipeline'
import { fittedRig } from '../setup/rig/rig-draft'
import { wait } from '../wait'
import type { OpenFeed } from './feeds'

type CheckedRig = Pick<KnownCamera, 'rig' | 'found'>

/** One camera's pictures in a pipeline. */
type View = Pick<OpenFeed, 'pipeline' | 'size'> & { readonly index?: CameraIndex }

/** Soon after the light comes on. A search that fails takes seconds, so the next waits longer. */
const RETRY_MS = { dark: 1000, unfound: 5000 }

/** Resolves to undefined if the pipeline fails first, since its Worker may then never answer. */
function unlessFailed<Value>({ pipeline }: View, work: () => Promise<Value>): Promise<Value | undefined> {
  if (pipeline.state.get() === 'failed') return Promise.resolve(undefined)
  return new Promise((resolve) => {
    const stopWatching = pipeline.state.watch(() => resolve(undefined))
    void work()
      .then(resolve, () => resolve(undefined))
      .finally(stopWatching)
  })
}

/** Where vision sees the table now. Undefined if it cannot tell, as in the dark or behind a crowd. */
export function tableNow(feed: View, { table }: Rig): Promise<Rig | undefined> {
  return unlessFailed(feed, async () =>
    withTable(await (await feed.pipeline.vision).findTable(table, feed.index), table),
  )
}

/**
 * Checks a stored rig against the picture, and follows the camera if it has moved since. Undefined if the table is
 * neither found nor where the rig says.
 */
export async function checkedRig(feed: View, { rig, found }: CheckedRig): Promise<CheckedRig | undefined> {
  const then = (found && fittedRig(feed.size, found)) ?? undefined
  const now = await tableNow(feed, rig)
  if (!now) {
    const fault = (await unlessFailed(feed, async () => (await feed.pipeline.vision).fit(rig, feed.index)))?.fault
    return fault === undefined || fault?.is === 'dark' || fault?.is === 'off-table' ? undefined : { rig, found: then }
  }
  // A picture that has been flipped or turned round has its corners where they were, and its ends changed.
  const moved = then && !isNamedAlike(then, now) ? rehung(rig, now) : realigned(rig, then ?? rig, now)
  return moved === rig ? { rig, found: then ?? now } : { rig: moved, found: now }
}

/**
 * For a camera that starts in the dark, and may have been knocked overnight. It is watched, but nothing that it sees
 * counts until its rig has passed. Undefined if the pipeline is put to another use first.
 */
export async function checkedWhenSeen(feed: View, stored: CheckedRig): Promise<CheckedRig | undefined> {
  const { pipeline } = feed
  const held: Diversion = { sighted: () => {}, moved: () => {} }
  await pipeline.track(stored.rig, held)
  while (pipeline.diversion === held) {
    const isDark = (): boolean => (pipeline.preview.get()?.snapshot ?? { trouble: 'dark' }).trouble === 'dark'
    if (!isDark()) {
      const checked = await checkedRig(feed, stored)
      if (checked) return pipeline.diversion === held ? checked : undefined
    }
    held.trouble = isDark() ? undefined : 'camera-moved'
    await wait(held.trouble ? RETRY_MS.unfound : RETRY_MS.dark)
  }
  return undefined
}
