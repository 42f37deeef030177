import type { ReactElement, ReactNode } from 'react'
import type { UnattendedSettings } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { Segmented } from '../../ui/segmented'
import { HallCard } from '../hall/hall-fields'
import { choosingPin } from './new-pin-dialog'
import { offerPin } from './pin-offer'
import './kiosk.css'

const OFF_ON = [
  [false, 'Off'],
  [true, 'On'],
] as const
const IDLE_MINUTES = [0, 2, 5, 10, 30].map((minutes) => [minutes, minutes ? `${minutes} min` : 'Never'] as const)

function Card({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactElement {
  return (
    <section className="card" aria-label={title}>
      <h2 className="caption">{title}</h2>
      {children}
      <p className="hint">{hint}</p>
    </section>
  )
}

function Switch(props: {
  title: string
  hint: string
  isOn: boolean
  onChange: (isOn: boolean) => void
}): ReactElement {
  const { title, hint, isOn, onChange } = props
  return (
    <Card title={title} hint={hint}>
      <Segmented label={title} options={OFF_ON} value={isOn} onChange={onChange} />
    </Card>
  )
}

export function KioskSettings({ session }: { session: Session }): ReactElement | null {
  const settings = useTopic('unattended')
  const hasPin = useTopic('owner-lock')?.hasPin
  if (!settings) return null
  const ask: (...sent: Parameters<typeof request>) => void = (...sent) => session.attempt(() => request(...sent))
  const change = (changed: Partial<UnattendedSettings>): void => ask('kiosk-settings', changed)
  const setKiosk = (kiosk: boolean): void => {
    change({ kiosk })
    if (kiosk) offerPin()
  }
  const pinHint = hasPin
    ? 'It guards settings, the camera, deleting and leaving the kiosk. Leaving Settings locks them.'
    : 'There is none, so anyone may change settings, delete records and close Baize.'
  return (
    <div className="cards kiosk-settings">
      <Card title="Owner's PIN" hint={pinHint}>
        <div className="fields">
          <button className={hasPin ? undefined : 'primary'} onClick={() => choosingPin.set(true)}>
            {hasPin ? 'Change PIN' : 'Set a PIN'}
          </button>
          {hasPin && <button onClick={() => ask('owner-set-pin', null)}>Remove PIN</button>}
          {hasPin && <button onClick={() => ask('owner-lock', undefined)}>Lock now</button>}
        </div>
      </Card>
      <Switch
        title="Kiosk mode"
        hint={`Baize fills the screen. ${hasPin ? 'Closing it needs the PIN.' : 'Set a PIN, or players can close it.'}`}
        isOn={settings.kiosk}
        onChange={setKiosk}
      />
      <Switch
        title="Start at login"
        hint="Set the computer to log in by itself too, and Baize is back after a power cut."
        isOn={settings.startAtLogin}
        onChange={(on) => ask('kiosk-start-at-login', on)}
      />
      <Switch
        title="Keep the screen on"
        hint="Nobody touches the computer in a long frame, so it would go to sleep."
        isOn={settings.keepAwake}
        onChange={(keepAwake) => change({ keepAwake })}
      />
      <Card title="Idle screen" hint="A dark screen with the time. A touch, a key or a stroke ends it.">
        <Segmented
          label="Idle screen"
          options={IDLE_MINUTES}
          value={settings.idleAfterMinutes}
          onChange={(idleAfterMinutes) => change({ idleAfterMinutes })}
        />
      </Card>
      <Switch
        title="On-screen keyboard"
        hint="It shows when a finger touches a field. Turn it off if the system has its own."
        isOn={settings.touchKeyboard}
        onChange={(touchKeyboard) => change({ touchKeyboard })}
      />
      <HallCard />
      <Card title="Closing" hint="The match is saved, and goes on when Baize opens again.">
        <button onClick={() => ask('kiosk-quit', undefined)}>Close Baize</button>
      </Card>
    </div>
  )
}
