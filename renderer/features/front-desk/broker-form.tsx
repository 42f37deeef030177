import { useState, type ReactElement } from 'react'
import type { FrontDeskChange, FrontDeskSettingsView } from '../../../electron/app/ipc/contract'
import { InputError } from '../../../rules/input-error'
import { request } from '../../session/request'
import { Form, TextField } from '../../ui/fields'
import { FileButton } from '../../ui/file-button'
import { NumberField } from '../../ui/number-field'
import { Segmented } from '../../ui/segmented'
import { useTask } from '../../ui/use-task'

const SECURITY = [
  [false, 'Password only'],
  [true, 'Password and TLS'],
] as const
const PORTS = { plain: 1883, tls: 8883 }
const NO_BROKER = { host: '', port: PORTS.plain, tls: false, hasPassword: false, certificate: null }
const MAX_CERTIFICATE_BYTES = 65_536

type Draft = Omit<FrontDeskChange, 'certificate' | 'port'> & { readonly port: number | undefined }

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_CERTIFICATE_BYTES) throw new InputError(`${file.name} is too large to be a certificate.`)
  return new Uint8Array(await file.arrayBuffer())
}

/** For a Mosquitto that the hall runs itself. */
export function BrokerForm({ stored, role }: { stored: FrontDeskSettingsView; role: 'table' | 'desk' }): ReactElement {
  const { hasPassword, certificate, embedded, ...fields } = stored.embedded ? { ...stored, ...NO_BROKER } : stored
  const [draft, setDraft] = useState<Draft>(fields)
  // Undefined keeps the stored certificate, and null drops it.
  const [file, setFile] = useState<File | null>()
  const { outcome, run } = useTask('alert')
  const edit = (change: Partial<Draft>): void => setDraft({ ...draft, ...change })
  const usualPort = (tls: boolean): number => (tls ? PORTS.tls : PORTS.plain)
  const setTls = (tls: boolean): void =>
    edit({ tls, port: draft.port === usualPort(!tls) ? usualPort(tls) : draft.port })
  const trusted = file === undefined ? certificate : file?.name

  async function save(): Promise<string> {
    const port = draft.port ?? usualPort(draft.tls)
    const password = draft.password || undefined
    await request('front-desk-change', { ...draft, role, port, password, certificate: file && (await bytesOf(file)) })
    setDraft((latest) => ({ ...latest, port, password: undefined }))
    setFile(undefined)
    return 'Saved.'
  }

  const text = (
    key: 'name' | 'host' | 'username' | 'password',
    label: string,
    most: number,
    hint = '',
  ): ReactElement => (
    <TextField
      label={label}
      type={key === 'password' ? 'password' : 'text'}
      value={draft[key] ?? ''}
      maxLength={most}
      placeholder={hint}
      spellCheck={false}
      onChange={(text) => edit({ [key]: text })}
    />
  )

  return (
    <Form onSubmit={() => run(save)}>
      {role === 'table' && text('name', "Table's name", 40, 'Table 1')}
      <div className="fields pairs">
        {text('host', "Broker's address", 253, '192.168.1.10')}
        <NumberField
          label="Port"
          value={draft.port}
          min={1}
          max={65_535}
          step={1}
          onChange={(port) => edit({ port })}
        />
        {text('username', 'User name', 128)}
        {text('password', 'Password', 256, hasPassword ? 'Saved, and never shown' : '')}
      </div>
      <Segmented label="Security" options={SECURITY} value={draft.tls} onChange={setTls} />
      {draft.tls && (
        <div className="row front-desk-certificate">
          <p className="hint">{trusted ?? 'With no certificate, only the public authorities are trusted.'}</p>
          <FileButton accept=".crt,.pem,.cer,.der" onFile={setFile}>
            Choose a certificate
          </FileButton>
          {trusted && (
            <button type="button" onClick={() => setFile(null)}>
              Remove
            </button>
          )}
        </div>
      )}
      <button className="primary">Save</button>
      {outcome}
    </Form>
  )
}
