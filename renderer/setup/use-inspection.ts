import { useEffect, useState } from 'react'
import type { CameraMeasures } from '../../vision/checks/picture-advice'
import type { Rig } from '../../vision/rig'
import { messageOf } from '../message-of'
import type { Inspection } from '../pipeline/inspection'
import type { Pipeline } from '../pipeline/pipeline'
import { wait } from '../wait'

/** Long enough to count frames to a few per cent, and short enough to answer a hand on the lamp. */
const EVERY_MS = 1500

export interface Measured extends Inspection {
  readonly camera: CameraMeasures
}

/** Measures the camera again and again, so that each change to it shows. Null until the first result. */
export function useInspection(pipeline: Pipeline, rig: Rig): Measured | null {
  const [measured, setMeasured] = useState<Measured | null>(null)
  useEffect(() => {
    let wanted = true
    async function watch(): Promise<void> {
      const vision = await pipeline.vision
      let from = pipeline.preview.get()
      while (wanted) {
        await wait(EVERY_MS)
        const to = pipeline.preview.get()
        const inspection = await vision.inspect(rig)
        if (wanted && inspection && from && to && to.t > from.t) {
          const dropped = Math.max(0, to.dropped - from.dropped)
          const sent = to.frames - from.frames + dropped
          setMeasured({
            ...inspection,
            camera: { framesPerSecond: sent / (to.t - from.t), droppedShare: dropped / sent },
          })
        }
        from = to
      }
    }
    watch().catch((error: unknown) => pipeline.fail(messageOf(error)))
    return () => void (wanted = false)
  }, [pipeline, rig])
  return measured
}
