import type { ReactElement } from 'react'
import type { Session } from '../session/session'
import { useStore } from '../store'
import { Dialog } from '../ui/dialog'
import { IdleScreen } from './idle-screen'
import { choosingPin, NewPinDialog } from './new-pin-dialog'
import { answerPinWaiters, pinWaiters } from './pin-prompt'
import { TouchKeyboard } from './touch-keyboard'
import { UnlockPad } from './unlock-pad'
import { idle } from './watch-idle'

export function OwnerOverlays({ session }: { session: Session }): ReactElement {
  const asking = useStore(pinWaiters).length > 0
  const choosing = useStore(choosingPin)
  const phase = useStore(idle.phase)
  return (
    <>
      <TouchKeyboard />
      {choosing && <NewPinDialog />}
      {asking && (
        <Dialog title="For the owner" className="pin-dialog" onClose={() => answerPinWaiters(false)}>
          <UnlockPad />
        </Dialog>
      )}
      {phase !== 'awake' && <IdleScreen session={session} waking={phase === 'waking'} />}
    </>
  )
}
