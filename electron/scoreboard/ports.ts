import { stat } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { isatty } from 'node:tty'
import type { SerialPort } from 'serialport'
import type { ScoreboardPort } from '../ipc/scoreboard'
import type { SerialLine } from './board'
import { reusePollers } from './pollers'

export const NOT_A_PORT = 'not a serial port'

/** It is native, so no bundle can hold it, and a machine on which it fails to load must still referee. */
function serialPorts(): typeof SerialPort {
  const load = createRequire(import.meta.url)
  reusePollers(load.resolve('serialport'))
  return (load('serialport') as { SerialPort: typeof SerialPort }).SerialPort
}

type Found = Awaited<ReturnType<typeof SerialPort.list>>[number]

/** USB ports first. Linux may renumber one that is plugged in again, so its lasting name is the one offered. */
export function describePorts(found: readonly Found[], platform: string): ScoreboardPort[] {
  return found
    .toSorted((a, b) => Number(!a.vendorId) - Number(!b.vendorId))
    .map(({ path, manufacturer, pnpId }) => ({
      path: platform === 'linux' && pnpId ? `/dev/serial/by-id/${pnpId}` : path,
      label: manufacturer ? `${manufacturer} (${path})` : path,
    }))
}

/** Empty on a system that cannot list them, where a typed path still works. */
export async function listPorts(): Promise<ScoreboardPort[]> {
  try {
    return describePorts(await serialPorts().list(), process.platform)
  } catch {
    return []
  }
}

export function closePort(port: SerialPort): Promise<void> {
  return new Promise((closed) => port.close(() => closed()))
}

export async function openPort(path: string, line: SerialLine): Promise<SerialPort> {
  // A mistyped path must never have scores written over a file or a disk.
  if (process.platform !== 'win32' && !(await stat(path)).isCharacterDevice()) throw new Error(NOT_A_PORT)
  const port = new (serialPorts())({ path, ...line, autoOpen: false })
  await new Promise<void>((opened, failed) => port.open((error) => (error ? failed(error) : opened())))
  if (process.platform === 'win32' || isatty(port.port?.fd ?? -1)) return port
  await closePort(port)
  throw new Error(NOT_A_PORT)
}
