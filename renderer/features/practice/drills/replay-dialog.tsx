import { useEffect, useMemo, useState, type ReactElement } from 'react'
import type { AttemptReplay } from '../../../../electron/app/ipc/contract'
import { strokeWords } from '../../../../rules/practice/drills/aids'
import { cueWords, feedbackWords } from '../../../../rules/practice/drills/feedback'
import { resultWord } from '../../../../rules/practice/drills/words'
import { ReplayPlayer } from '../../../replay/player'
import { replayKey } from '../../../replay/replay'
import { request } from '../../../session/request'
import type { Session, Source } from '../../../session/session'
import { useStore } from '../../../store'
import { Dialog } from '../../../ui/dialog'

interface ReplayDialogProps {
  readonly session: Session
  readonly source: Source
  readonly attempt: string
  readonly onClose: () => void
}

/** The latest strokes have their video. Earlier ones are drawn from their paths. */
function Shown({
  session,
  source,
  found,
}: Pick<ReplayDialogProps, 'session' | 'source'> & { found: AttemptReplay }): ReactElement {
  const { attempt, stroke, advice } = found
  const filmed = useStore(session.replays.recent).get(replayKey(stroke))
  const replay = useMemo(() => {
    const intended = advice
      ? [...advice.legs.map(({ points }) => points), ...(advice.objectLine ? [advice.objectLine] : [])]
      : []
    return { ...(filmed ?? { rig: source.rig ?? source.feed.rig.get(), stroke, paths: stroke.paths ?? [] }), intended }
  }, [filmed, source, stroke, advice])
  return (
    <div className="form">
      <ReplayPlayer replay={replay} />
      <p>
        <strong>{resultWord(attempt)}.</strong> {attempt.reason} {feedbackWords(attempt).map((line) => `${line}. `)}
      </p>
      <p>{cueWords(attempt).join(' · ') || 'The camera did not see the cue well enough to measure it.'}</p>
      {advice && <p className="hint">The dashed line is the suggested stroke. {strokeWords(advice.stroke)}.</p>}
    </div>
  )
}

export function ReplayDialog({ attempt, onClose, ...shown }: ReplayDialogProps): ReactElement {
  const { session } = shown
  const [found, setFound] = useState<AttemptReplay>()
  useEffect(() => session.attempt(() => request('drill-replay', attempt).then(setFound)), [session, attempt])
  return (
    <Dialog title="The attempt" className="drill-replay" onClose={onClose}>
      {found && <Shown {...shown} found={found} />}
    </Dialog>
  )
}
