import type { ReactElement } from 'react'
import type { Command } from '../../../rules/referee/referee'
import type { Session } from '../../session/session'
import { useStore } from '../../store'
import { CorrectDialog, StrokeDialog } from './correct-dialog'
import type { DialogName } from './dialog-props'
import { FoulDialog } from './foul-dialog'
import { MoreDialog, ReopenDialog } from './more-dialog'
import { NewMatchDialog } from './new-match-dialog'
import { ReviewDialog } from './review-dialog'
import { CameraDialog, SourceDialog } from './source-dialog'

const DIALOGS = {
  source: SourceDialog,
  camera: CameraDialog,
  review: ReviewDialog,
  'new-match': NewMatchDialog,
  foul: FoulDialog,
  more: MoreDialog,
  correct: CorrectDialog,
  stroke: StrokeDialog,
  reopen: ReopenDialog,
}

interface DialogsProps {
  readonly session: Session
  readonly name: DialogName | null
  readonly entry: number
  readonly open: (name: DialogName | null) => void
}

export function Dialogs({ session, name, entry, open }: DialogsProps): ReactElement | null {
  const { view } = useStore(session.match.latest)
  if (!name) return null
  const Shown = DIALOGS[name]
  const decide = (command: Command): void => {
    session.send(command)
    open(null)
  }
  return <Shown session={session} view={view} entry={entry} decide={decide} open={open} onClose={() => open(null)} />
}
