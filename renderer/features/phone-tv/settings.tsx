import { useState, type ReactElement } from 'react'
import type { PhoneTvStatus, Payload } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import type { Session } from '../../session/session'
import { useTopic } from '../../session/topic'
import { Form } from '../../ui/fields'
import { NumberField } from '../../ui/number-field'
import { Segmented, SegmentedField } from '../../ui/segmented'
import { LogoCard } from '../hall/logo'
import { HighlightsCard } from '../highlights/settings'
import { hoursInWords } from './words'
import './console.css'

const REACHES = [
  ['off', 'Off'],
  ['computer', 'This computer'],
  ['network', "The hall's network"],
] as const
const LENGTHS = [1, 4, 12, 24, 168].map((hours) => [hours, hoursInWords(hours)] as const)

type Change = (change: Payload<'phone-tv-change'>) => void

function PortForm({ port, change }: { port: number; change: Change }): ReactElement {
  const [typed, setTyped] = useState<number | undefined>(port)
  return (
    <Form className="fields" onSubmit={() => change({ port: typed })}>
      <NumberField label="Port" value={typed} onChange={setTyped} min={1024} max={65535} step={1} />
      <button disabled={typed === undefined || typed === port}>Use this port</button>
    </Form>
  )
}

function Addresses({ status: { origins, screens } }: { status: PhoneTvStatus }): ReactElement {
  return (
    <section className="card" aria-label="TV and streaming">
      <h2 className="caption">TV and streaming</h2>
      {origins.length === 0 && <p className="hint">Their addresses appear here once the network is on.</p>}
      {origins.map((origin) => (
        <dl key={origin} className="phone-tv-addresses">
          <dt>In the TV&rsquo;s browser</dt>
          <dd className="phone-tv-address">{origin}/tv</dd>
          <dt>For a competition&rsquo;s draw and scores</dt>
          <dd className="phone-tv-address">{origin}/competition</dd>
          <dt>As a browser source in OBS</dt>
          <dd className="phone-tv-address">{origin}/overlay</dd>
        </dl>
      ))}
      <p className="hint">They need no pairing, and can change nothing. Connected now: {screens}.</p>
    </section>
  )
}

const WHEN = new Intl.DateTimeFormat('en-GB', { weekday: 'short', hour: '2-digit', minute: '2-digit' })

interface PairedPhonesProps {
  readonly phones: PhoneTvStatus['phones']
  /** Null is all of them. */
  readonly revoke: (id: string | null) => void
}

function PairedPhones({ phones, revoke }: PairedPhonesProps): ReactElement {
  if (phones.length === 0) return <p className="hint">No phone is paired.</p>
  return (
    <>
      <ul className="phone-tv-phones">
        {phones.map(({ id, device, connected, pairedAtMs, expiresAtMs }) => (
          <li key={id}>
            <p>
              {device}
              {connected && <span className="phone-tv-connected">, connected</span>}
              <span className="hint">
                {WHEN.format(pairedAtMs)} until {WHEN.format(expiresAtMs)}
              </span>
            </p>
            <button onClick={() => revoke(id)}>Unpair</button>
          </li>
        ))}
      </ul>
      <button onClick={() => revoke(null)}>Unpair all</button>
    </>
  )
}

export function PhoneTvSettings({ session }: { session: Session }): ReactElement | null {
  const status = useTopic('phone-tv')
  const health = useTopic('health')?.network
  if (!status) return null
  const { reach, port, pairingHours } = status.settings
  const change: Change = (part) => session.attempt(() => request('phone-tv-change', part))
  return (
    <div className="cards">
      <section className="card" aria-label="Network">
        <h2 className="caption">Who can connect</h2>
        <Segmented label="Who can connect" options={REACHES} value={reach} onChange={(reach) => change({ reach })} />
        <p role="status" className={health?.advice ? 'foul' : undefined}>
          {health?.summary} {health?.advice}
        </p>
        <p className="hint">
          On the hall&rsquo;s network, anyone can watch the names and scores. Only a phone that has scanned the code
          under Phone can change them. The connection is not encrypted, so give the Wi-Fi a password.
        </p>
        <PortForm port={port} change={change} />
      </section>
      <Addresses status={status} />
      <section className="card" aria-label="Paired phones">
        <h2 className="caption">Paired phones</h2>
        <SegmentedField
          label="A new pairing lasts"
          options={LENGTHS}
          value={pairingHours}
          onChange={(hours) => change({ pairingHours: hours })}
        />
        <PairedPhones phones={status.phones} revoke={(id) => session.attempt(() => request('phone-tv-revoke', id))} />
      </section>
      <HighlightsCard session={session} />
      <LogoCard />
    </div>
  )
}
