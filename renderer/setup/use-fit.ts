import { useEffect, useState } from 'react'
import type { RigFit } from '../../vision/checks/rig-faults'
import type { Rig } from '../../vision/rig'
import { messageOf } from '../message-of'
import type { RiggedFeed } from '../session/session'
import { wait } from '../wait'

/** A corner is dragged or a size typed in many small changes. */
const AFTER_CHANGE_MS = 400
/** A check keeps vision busy for some tenths of a second. */
const AGAIN_MS = 2500

/**
 * How a rig fits the picture. Null until this very rig has been checked, and while there is none. With `keepLooking`,
 * it goes on being checked after it has passed.
 */
export function useFit(feed: RiggedFeed['feed'], rig: Rig | null, keepLooking = false): RigFit | null {
  const [checked, setChecked] = useState<{ rig: Rig; fit: RigFit | null } | null>(null)
  useEffect(() => {
    if (!rig) return
    let wanted = true
    const watch = async (): Promise<void> => {
      await wait(AFTER_CHANGE_MS)
      while (wanted) {
        const fit = await (await feed.pipeline.vision).fit(rig)
        if (wanted) setChecked({ rig, fit })
        // A video waits on one picture, and a person who walks past a camera takes nothing from what was seen.
        if (fit && (feed.kind === 'video' || (fit.isMeasured && !fit.fault && !keepLooking))) return
        await wait(AGAIN_MS)
      }
    }
    watch().catch((error: unknown) => feed.pipeline.fail(messageOf(error)))
    return () => void (wanted = false)
  }, [feed, rig, keepLooking])
  return checked?.rig === rig ? checked.fit : null
}
