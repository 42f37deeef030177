import { useEffect, useState, type ReactElement } from 'react'
import type { Overrule } from '../../../../rules/referee/referee'
import { reasonWords } from '../../../../rules/words'
import { OtherCalls } from '../../../console/prompts'
import type { MatchDialogProps } from '../../../console/dialogs/dialog-props'
import { ReplayPlayer } from '../../../replay/player'
import { useReplay } from '../../../replay/use-replay'
import { Dialog } from '../../../ui/dialog'
import type { Remote } from './remote'

interface ReviewProps extends Pick<MatchDialogProps, 'view' | 'entry' | 'decide' | 'onClose'> {
  readonly remote: Remote
  readonly moment: string
}

/** None until they are known for this moment, so that no button outlives the score that it names. */
function useOverrules({ remote, entry, moment }: ReviewProps): readonly Overrule[] {
  const [known, setKnown] = useState<{ moment: string; overrules: readonly Overrule[] }>()
  useEffect(() => {
    remote.connection.ask('overrules', { entry }).then((overrules) => setKnown({ moment, overrules }), console.warn)
  }, [remote, entry, moment])
  return known?.moment === moment ? known.overrules : []
}

export function Review(props: ReviewProps): ReactElement {
  const { remote, view, entry, decide, onClose } = props
  const call = view.calls.find((listed) => listed.entry === entry)
  const replay = useReplay(remote.replays, call)
  const overrules = useOverrules(props)
  return (
    <Dialog title={call?.call ?? 'That call has gone'} className="review" onClose={onClose}>
      {call && (
        <div className="form">
          {replay && <ReplayPlayer replay={replay} />}
          <p>{reasonWords(call)}</p>
          <OtherCalls question={view.question} entry={entry} overrules={overrules} send={decide} />
        </div>
      )}
    </Dialog>
  )
}
