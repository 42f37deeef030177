import { useEffect, type ReactElement, type ReactNode } from 'react'
import { topic, useTopic } from '../../session/topic'
import { UnlockPad } from './unlock-pad'

/** Far inside the time after which the lock shuts. */
const TELL_EVERY_MS = 5000
const EVENTS = ['pointerdown', 'keydown'] as const

/** Takes touches and keys to be the owner's, until the function that it returns is called. */
export function stayUnlockedWhileUsed(): () => void {
  let toldAtMs = -Infinity
  const stay = ({ timeStamp }: Event): void => {
    const lock = topic('owner-lock').get()
    if (!lock?.hasPin || lock.locked || timeStamp - toldAtMs < TELL_EVERY_MS) return
    toldAtMs = timeStamp
    // Not through `request`, since a refusal here is no reason for the PIN pad.
    void window.baize.request('as-owner', undefined)
  }
  for (const type of EVENTS) window.addEventListener(type, stay, { capture: true })
  return () => EVENTS.forEach((type) => window.removeEventListener(type, stay, { capture: true }))
}

/** Shows its children once the owner's PIN, if there is one, has been given. */
export function OwnerOnly({ children }: { children: ReactNode }): ReactElement | null {
  const lock = useTopic('owner-lock')
  useEffect(() => stayUnlockedWhileUsed(), [])
  if (!lock) return null
  if (!lock.locked) return <>{children}</>
  return (
    <section className="card owner-gate">
      <UnlockPad />
    </section>
  )
}
