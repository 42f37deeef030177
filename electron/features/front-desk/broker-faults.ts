import { fault, type Health } from '../../app/ipc/health'
import type { BrokerSettings } from './settings'

const IN_SETTINGS = 'in Settings, under Many tables'
/** The codes for a bad user name or password, and for "not authorised", in MQTT 3.1.1 and in MQTT 5. */
const REFUSED_LOGIN = ['4', '5', '134', '135']

export const NO_BROKER: Health = { state: 'off', summary: 'No broker is set. One table needs none.' }

export function addressOf({ host, port }: BrokerSettings): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`
}

/** Why a connection failed and what to do. No error means that the other end hung up. */
export function brokerFault(settings: BrokerSettings, error?: Error): Health {
  const code = String((error as NodeJS.ErrnoException | undefined)?.code ?? '')
  const at = addressOf(settings)
  if (settings.embedded && (REFUSED_LOGIN.includes(code) || /CERT|SIGNATURE/.test(code)))
    return fault(
      `The front desk at ${at} is not the one that this table joined, or has shut it out.`,
      `Join it again with a new code, ${IN_SETTINGS}.`,
    )
  if (settings.embedded)
    return fault(
      `The front desk does not answer at ${at}.`,
      "Check that Baize is open there, and that both are on the hall's network. If its address has changed, join it again.",
    )
  if (REFUSED_LOGIN.includes(code))
    return fault('The broker refused the user name or password.', `Type them again ${IN_SETTINGS}.`)
  if (code === 'ECONNREFUSED')
    return fault(`No broker is running at ${at}.`, `Start Mosquitto there, or correct the address ${IN_SETTINGS}.`)
  if (['ENOTFOUND', 'EAI_AGAIN'].includes(code))
    return fault(`No computer called ${settings.host} was found.`, `Check the network, and the address ${IN_SETTINGS}.`)
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return fault(
      `The broker's certificate was not made for ${settings.host}.`,
      'Use the address that it was made for, or make a new certificate for this one.',
    )
  if (['CERT_HAS_EXPIRED', 'CERT_NOT_YET_VALID'].includes(code))
    return fault(
      "The broker's certificate is out of date.",
      `Check this computer's clock. If that is right, make a new certificate and choose it ${IN_SETTINGS}.`,
    )
  if (/CERT|SIGNATURE/.test(code))
    return fault("The broker's certificate is not trusted.", `Choose the broker's own broker.crt ${IN_SETTINGS}.`)
  if (/TIMEDOUT|UNREACH|DOWN/.test(code) || /timeout/i.test(error?.message ?? ''))
    return fault(
      `Nothing answers at ${at}.`,
      "Check that the broker's computer is on, that both are on the hall's network, and that no firewall blocks the port.",
    )
  return fault(
    `${at} broke off the connection.`,
    `Check that it is Mosquitto 2 or later, and turn TLS ${settings.tls ? 'off if it has none' : 'on if it uses TLS'}, ${IN_SETTINGS}.`,
  )
}
