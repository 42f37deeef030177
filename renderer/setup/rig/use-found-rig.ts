import { useCallback, useEffect, useState, type SetStateAction } from 'react'
import type { TableSize } from '../../../rules/table'
import { capitalised } from '../../../rules/words'
import { isMirrored, withMirror } from '../../../vision/calibrate/mirror'
import { isAligned, isNamedAlike } from '../../../vision/checks/realign'
import { sizeWords } from '../../../vision/checks/rig-faults'
import type { Rig } from '../../../vision/rig'
import { tableSizeSchema } from '../../../vision/rig-file'
import { messageOf } from '../../message-of'
import { isSameSize } from '../../session/match-link'
import type { Candidate } from '../../session/session'
import { wait } from '../../wait'

export interface FoundRig {
  readonly rig: Rig
  readonly note: string
  readonly isSearching: boolean
  readonly canFind: boolean
  /** The note says why the table was not found. */
  readonly failed: boolean
  /** A person has said whether the picture is mirrored, and its ends and sides are still as they were then. */
  readonly isAnswered: boolean
  answer(mirrored: boolean): void
  setRig(change: SetStateAction<Rig>): void
  setNote(note: string): void
  find(): void
}

/** A camera that has just started is still setting its exposure, and whoever pressed the button is stepping back. */
const SETTLE_MS = 1000

function foundWords(supposed: TableSize, { table }: Rig): string {
  if (isSameSize(supposed, table)) return 'found the table'
  return `found the table. Beside its balls it measures ${sizeWords(table)}, not ${sizeWords(supposed)}`
}

/** The colours that a rig has learned hold for as long as it is the same camera. */
const adopted = (draft: Rig, found: Rig): Rig => (isAligned(draft, found) ? { ...draft, ...found } : found)

/** The rig being set up, which vision looks for when asked, and at once if it is only a guess. */
export function useFoundRig({ feed, rig: first, guessed }: Candidate): FoundRig {
  const [rig, showRig] = useState(guessed ? withMirror(first, false) : first)
  const [answered, setAnswered] = useState<Rig | null>(null)
  const [sought, setSought] = useState(guessed ? first.table : null)
  const [status, setStatus] = useState({ note: '', failed: false })

  useEffect(() => {
    if (!sought) return
    let wanted = true
    const finish = (note: string, found?: Rig): void => {
      if (!wanted) return
      if (found) showRig((draft) => adopted(draft, withMirror(found, isMirrored(draft))))
      setStatus({ note: capitalised(note), failed: !found })
      setSought(null)
    }
    wait(feed.kind === 'camera' ? SETTLE_MS : 0)
      .then(() => feed.pipeline.vision)
      .then((vision) => vision.findTable(sought))
      .then(
        (found) => finish(foundWords(sought, found), found),
        (error: unknown) => finish(messageOf(error)),
      )
    return (): void => {
      wanted = false
    }
  }, [feed, sought])

  // What a person does during a search stands, and the search is dropped.
  const setRig = useCallback((change: SetStateAction<Rig>) => {
    setSought(null)
    showRig(change)
  }, [])

  return {
    rig,
    isSearching: sought !== null,
    ...(sought ? { note: 'Looking for the table…', failed: false } : status),
    canFind: !sought && tableSizeSchema.safeParse(rig.table).success,
    isAnswered: answered !== null && isNamedAlike(answered, rig),
    answer: (mirrored): void => {
      const settled = withMirror(rig, mirrored)
      setRig(settled)
      setAnswered(settled)
    },
    find: () => setSought(rig.table),
    setNote: (note) => setStatus({ note, failed: false }),
    setRig,
  }
}
