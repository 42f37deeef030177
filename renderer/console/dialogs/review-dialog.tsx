import { useEffect, useState, type ReactElement } from 'react'
import type { Overrule } from '../../../rules/referee/referee'
import { reasonWords } from '../../../rules/words'
import { OtherCalls } from '../prompts'
import { ReplayPlayer } from '../../replay/player'
import { useReplay } from '../../replay/use-replay'
import { request } from '../../session/request'
import { Dialog } from '../../ui/dialog'
import { Correction } from './correct-dialog'
import type { MatchDialogProps } from './dialog-props'

/** One call: its replay, and beside it each other call that it could have had, a tap away. */
export function ReviewDialog(props: MatchDialogProps): ReactElement {
  const { session, view, entry, decide, onClose } = props
  const call = view.calls.find((listed) => listed.entry === entry)
  const replay = useReplay(session.replays, call)
  const [overrules, setOverrules] = useState<readonly Overrule[]>([])
  const [retelling, setRetelling] = useState(false)
  useEffect(() => void request('overrules', entry).then(setOverrules), [entry, view])

  if (call && retelling) {
    return (
      <Dialog title="What really happened?" onClose={onClose}>
        <Correction {...props} call={call} />
      </Dialog>
    )
  }
  return (
    <Dialog title={call?.call ?? 'That call has gone'} className={replay ? 'review' : undefined} onClose={onClose}>
      <div className="columns">
        {replay && <ReplayPlayer replay={replay} />}
        <div className="form">
          <p>{call && reasonWords(call)}</p>
          {replay === null && call?.stroke && <p className="hint">There is no replay of this stroke.</p>}
          <OtherCalls question={view.question} entry={entry} overrules={overrules} send={decide} className="question" />
          {call?.stroke && <button onClick={() => setRetelling(true)}>Something else happened</button>}
        </div>
      </div>
    </Dialog>
  )
}
