import { connect } from 'mqtt'
import { fault, type Health } from '../../app/ipc/health'
import { peekStored } from '../../app/storage/stored-file'
import { NO_BROKER, addressOf, brokerFault } from './broker-faults'
import { clientOptions } from './link'
import { PACE } from './pace'
import { settingsPath, STORED_BROKER, type BrokerSettings } from './settings'

/** Logs in as a client of its own and says nothing, so that a running Baize is not disturbed. */
function tryBroker(settings: BrokerSettings): Promise<Health> {
  return new Promise((resolve) => {
    const client = connect({ ...clientOptions(settings, PACE), reconnectPeriod: 0 })
    const finish = (health: Health): void => {
      resolve(health)
      client.end(health.state !== 'ok')
    }
    client.on('connect', () => finish({ state: 'ok', summary: `The broker at ${addressOf(settings)} answers.` }))
    client.on('error', (error) => finish(brokerFault(settings, error)))
    client.on('close', () => finish(brokerFault(settings)))
  })
}

/** Checks the broker that is set in a data folder. It never throws, and changes no file. */
export async function checkBroker(folder: string): Promise<Health> {
  const settings = peekStored(settingsPath(folder), STORED_BROKER)
  const damaged = fault(
    "The broker's settings, in desk.json, are damaged or cannot be read.",
    'Run this as the user who runs Baize, or enter them again in Settings, under Many tables.',
  )
  if (!settings) return damaged
  return settings.role === 'off' ? NO_BROKER : tryBroker(settings).catch(() => damaged)
}
