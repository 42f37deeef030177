import type { ReactElement } from 'react'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { useStore } from '../../store'
import { Dialog } from '../../ui/dialog'
import { savedAs, useTask } from '../../ui/use-task'
import { IdleScreen } from './idle-screen'
import { choosingPin, NewPinDialog } from './new-pin-dialog'
import { offeringPin, PinOffer } from './pin-offer'
import { answerPinWaiters, pinWaiters } from './pin-prompt'
import { TouchKeyboard } from './touch-keyboard'
import { UnlockPad } from './unlock-pad'
import { idle } from './watch-idle'

function CloseQuestion({ unsaved }: { unsaved: readonly string[] }): ReactElement {
  const { run, isBusy, outcome } = useTask()
  const answer = (close: boolean): void => void request('close-anyway', close)
  const backUp = async (): Promise<string | null> => savedAs((await request('data-back-up', undefined))?.path ?? null)
  return (
    <Dialog title="Quit, and lose what is not saved?" className="kiosk-question" onClose={() => answer(false)}>
      <div className="form">
        {unsaved.map((words) => (
          <p key={words} className="foul">
            {words}
          </p>
        ))}
        <p>
          Put the disk right and Baize saves it by itself. A backup to another disk, such as a USB stick, holds it too.
        </p>
        {outcome}
        <footer>
          <button disabled={isBusy} onClick={() => answer(true)}>
            Quit anyway
          </button>
          <button disabled={isBusy} onClick={() => run(backUp)}>
            Back up
          </button>
          <button className="primary" onClick={() => answer(false)}>
            Keep Baize open
          </button>
        </footer>
      </div>
    </Dialog>
  )
}

export function KioskOverlays({ session }: { session: Session }): ReactElement {
  const asking = useStore(pinWaiters).length > 0
  const choosing = useStore(choosingPin)
  const offering = useStore(offeringPin)
  const phase = useStore(idle.phase)
  const unsaved = useTopic('close-question')
  return (
    <>
      <TouchKeyboard />
      {unsaved && <CloseQuestion unsaved={unsaved} />}
      {offering && <PinOffer />}
      {choosing && <NewPinDialog />}
      {asking && (
        <Dialog title="For the owner" className="pin-dialog" onClose={() => answerPinWaiters(false)}>
          <UnlockPad />
        </Dialog>
      )}
      {phase !== 'awake' && !unsaved && <IdleScreen session={session} waking={phase === 'waking'} />}
    </>
  )
}
