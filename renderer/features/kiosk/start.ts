import { screen } from '../../screen'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { topic } from '../../session/topic'
import { stayUnlockedWhileUsed } from './owner-only'
import { answerPinWaiters, askForPin } from './pin-prompt'
import { reportHealth } from './report-health'
import { watchIdle } from './watch-idle'

/** Setting up a camera takes longer than the lock stays open. Leaving the settings shuts it at once. */
function followOwner(session: Session): void {
  let stopStaying: (() => void) | undefined
  session.candidate.watch(() => {
    stopStaying?.()
    stopStaying = session.candidate.get() ? stayUnlockedWhileUsed() : undefined
  })
  let shown = screen.get()
  screen.watch(() => {
    if (shown === 'settings' && screen.get() !== shown) void request('owner-lock', undefined)
    shown = screen.get()
  })
}

/** The page's own file dialogs are a way out of the kiosk, as the main process's are. */
function guardFileInput(event: MouseEvent): void {
  const { target } = event
  if (!(target instanceof HTMLInputElement && target.type === 'file')) return
  if (!topic('unattended').get()?.kiosk || !topic('owner-lock').get()?.locked) return
  event.preventDefault()
  void askForPin().then((given) => given && target.click())
}

export function startKiosk(session: Session): void {
  const lock = topic('owner-lock')
  lock.watch(() => lock.get()?.locked === false && answerPinWaiters(true))
  // Not through `topic`, which would repeat an old refusal to a page that has loaded again.
  window.baize.onTopic('close-refused', () => session.attempt(() => request('kiosk-quit', undefined)))
  window.addEventListener('click', guardFileInput, { capture: true })
  followOwner(session)
  watchIdle(session)
  reportHealth(session)
}
