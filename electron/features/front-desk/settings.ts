import { join } from 'node:path'
import { z } from 'zod'
import { InputError } from '../../../rules/input-error'
import {
  frontDeskFields,
  type FrontDeskChange,
  type FrontDeskSettingsView,
  type Hosting,
  type Joining,
} from './contract'
import { StoredFile } from '../../app/storage/stored-file'
import { LOOPBACK, hallAddresses } from '../phone-tv/addresses'
import { newCredentials } from './broker/credentials'
import { invitationIn } from './broker/join-code'
import { joinDesk } from './broker/joining'
import { describeCertificate, readCertificate } from './certificate'

const schema = z.object({
  version: z.literal(1),
  ...frontDeskFields,
  password: z.string(),
  /** PEM. Null trusts the public authorities instead. */
  certificate: z.string().nullable(),
  /** The broker is the desk's own, and not Mosquitto. */
  embedded: z.boolean(),
  /** PEM, at a desk with its own broker. */
  key: z.string().nullable(),
})
export type BrokerSettings = z.infer<typeof schema>

const DEFAULTS: BrokerSettings = {
  version: 1,
  role: 'off',
  name: '',
  host: '',
  port: 1883,
  username: 'baize',
  password: '',
  tls: false,
  certificate: null,
  embedded: false,
  key: null,
}

export const STORED_BROKER = { name: 'The settings for many tables', schema, defaults: DEFAULTS, secret: true }

export function settingsPath(folder: string): string {
  return join(folder, 'desk.json')
}

export function openSettings(folder: string): StoredFile<BrokerSettings> {
  return new StoredFile(settingsPath(folder), STORED_BROKER)
}

/** All that a window may know. */
export function viewOfSettings(settings: BrokerSettings): FrontDeskSettingsView {
  const { role, name, host, port, username, tls, password, certificate, embedded } = settings
  const secrets = { hasPassword: password !== '', certificate: certificate && describeCertificate(certificate) }
  return { role, name, host, port, username, tls, embedded, ...secrets }
}

/** A name, an IPv4 address or an IPv6 address. */
const HOST = /^([\w-]+(\.[\w-]+)*\.?|[\da-f]*(:[\da-f.]*){2,})$/i

function checkName(name: string): void {
  if (!name) throw new InputError('Give this table a name, such as "Table 1".')
}

const OWN_BROKER = { embedded: true, tls: true, username: DEFAULTS.username }

/** A desk keeps the certificate and password that its tables know, unless it is to `renew` them. */
export async function hosting(current: BrokerSettings, { host, port, renew }: Hosting): Promise<BrokerSettings> {
  if (!ownAddresses().includes(host)) throw new InputError(`This computer does not have the address ${host}.`)
  const credentials = renew || !current.key ? await newCredentials() : {}
  return { ...current, ...OWN_BROKER, ...credentials, role: 'desk', host, port }
}

/** With no code, a table that has joined a desk takes another name. */
export async function joined(current: BrokerSettings, { name, code }: Joining): Promise<BrokerSettings> {
  checkName(name)
  if (!code && current.embedded && !current.key) return { ...current, role: 'table', name }
  if (!code) throw new InputError('Type the code that the front desk shows under Add a table.')
  const invitation = invitationIn(code)
  const { host, port } = invitation
  return { ...current, ...OWN_BROKER, ...(await joinDesk(invitation)), key: null, role: 'table', name, host, port }
}

export const ownAddresses = (): string[] => [...hallAddresses(), LOOPBACK]

/** For an outside broker, or none. Throws an InputError that says what is missing or wrong. */
export function changed(stored: BrokerSettings, { password, certificate, ...fields }: FrontDeskChange): BrokerSettings {
  if (fields.role === 'off') return { ...stored, role: 'off' }
  // What a desk made for its own broker is of no use with any other, and must not be sent to one.
  const current = stored.embedded ? DEFAULTS : stored
  if (fields.role === 'table') checkName(fields.name)
  if (!HOST.test(fields.host))
    throw new InputError("Give the broker's address alone, such as 192.168.1.10, with no port or prefix.")
  // Otherwise whoever could change the address could have the stored password sent to them.
  const isElsewhere = fields.host !== current.host || fields.port !== current.port || (current.tls && !fields.tls)
  if (isElsewhere && current.password && password === undefined)
    throw new InputError('Type the password again, since the connection has changed.')
  const next = { ...current, ...fields, password: password ?? current.password }
  if (!next.username || !next.password) throw new InputError("Give the broker's user name and password.")
  return certificate === undefined ? next : { ...next, certificate: certificate && readCertificate(certificate) }
}
