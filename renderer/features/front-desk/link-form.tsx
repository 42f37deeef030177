import { useState, type ReactElement, type ReactNode } from 'react'
import type { FrontDeskSettingsView } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import { Form, SelectField, TextField } from '../../ui/fields'
import { NumberField } from '../../ui/number-field'
import { Segmented } from '../../ui/segmented'
import { useTask } from '../../ui/use-task'
import { useReply } from '../records/use-reply'
import { BrokerForm } from './broker-form'

const ROLES = [
  ['off', 'On its own'],
  ['table', 'A table'],
  ['desk', 'The front desk'],
] as const
const ROLE_HINTS = {
  off: 'One table needs no network, and nothing is sent anywhere.',
  table: "It tells the front desk its score, results and faults, and shares the club's players and competitions.",
  desk: 'It shows every table and records their results. It watches no table of its own.',
}
const BROKERS = [
  [true, 'Through the front desk'],
  [false, 'Through Mosquitto'],
] as const
const USUAL_PORT = 8883

interface FormProps {
  readonly stored: FrontDeskSettingsView
}

interface SavingProps {
  readonly action: string
  readonly save: () => Promise<string>
  readonly children?: ReactNode
}

function SavingForm({ action, save, children }: SavingProps): ReactElement {
  const { outcome, isBusy, run } = useTask('alert')
  return (
    <Form onSubmit={() => run(save)}>
      {children}
      <button className="primary" disabled={isBusy}>
        {action}
      </button>
      {outcome}
    </Form>
  )
}

function JoinForm({ stored }: FormProps): ReactElement {
  const [name, setName] = useState(stored.name)
  const [code, setCode] = useState('')
  const hasJoined = stored.embedded && stored.role === 'table'
  async function save(): Promise<string> {
    await request('front-desk-join', { name, code })
    setCode('')
    return 'Saved.'
  }
  return (
    <SavingForm action={hasJoined && !code ? 'Save' : 'Join'} save={save}>
      <div className="fields">
        <TextField label="Table's name" value={name} maxLength={40} placeholder="Table 1" onChange={setName} />
        <TextField
          label="Code from the front desk"
          className="front-desk-code-field"
          value={code}
          maxLength={40}
          placeholder={hasJoined ? 'Only to join again' : 'Under Add a table'}
          spellCheck={false}
          onChange={setCode}
        />
      </div>
    </SavingForm>
  )
}

function HostForm({ stored }: FormProps): ReactElement {
  const isHosting = stored.embedded && stored.role === 'desk'
  const addresses = useReply('front-desk-addresses', undefined).value ?? []
  const [chosen, setChosen] = useState(stored.host)
  const [port, setPort] = useState<number | undefined>(stored.embedded ? stored.port : USUAL_PORT)
  const host = addresses.includes(chosen) ? chosen : (addresses[0] ?? '')
  async function save(): Promise<string> {
    await request('front-desk-host', { host, port: port ?? USUAL_PORT })
    return isHosting && (host !== stored.host || port !== stored.port) ? 'Saved. Join each table again.' : 'Saved.'
  }
  return (
    <SavingForm action="Save" save={save}>
      <div className="fields">
        <SelectField
          label="Tables reach it at"
          options={addresses.map((at) => [at, at.startsWith('127.') ? `${at}, this computer only` : at])}
          value={host}
          onChange={setChosen}
        />
        <NumberField label="Port" value={port} min={1} max={65_535} step={1} onChange={setPort} />
      </div>
      <p className="hint">
        Have the hall’s router keep that address for this computer. Baize makes the password and the encryption itself.
      </p>
    </SavingForm>
  )
}

export function LinkForm({ stored }: FormProps): ReactElement {
  const [role, setRole] = useState(stored.role)
  const [isEmbedded, setEmbedded] = useState(stored.embedded || !stored.hasPassword)
  const { hasPassword, certificate, embedded, ...fields } = stored
  const leave = (): Promise<string> => request('front-desk-change', { ...fields, role: 'off' }).then(() => 'Saved.')
  return (
    <section className="card">
      <h2 className="caption">This computer is</h2>
      <Segmented label="This computer is" options={ROLES} value={role} onChange={setRole} />
      <p className="hint">{ROLE_HINTS[role]}</p>
      {role === 'off' ? (
        <SavingForm action="Save" save={leave} />
      ) : (
        <>
          <Segmented label="Linked" options={BROKERS} value={isEmbedded} onChange={setEmbedded} />
          {!isEmbedded ? (
            <BrokerForm stored={stored} role={role} />
          ) : role === 'table' ? (
            <JoinForm stored={stored} />
          ) : (
            <HostForm stored={stored} />
          )}
        </>
      )}
    </section>
  )
}
