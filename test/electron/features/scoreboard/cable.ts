import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { ensureSocat } from '../../../../scripts/ensure-firmware.js'

/** A pseudo-terminal at `path`, seen from the board's end. */
export async function plugIn(path, onBytes = (_bytes) => {}) {
  ensureSocat()
  const socat = spawn('socat', [`pty,raw,echo=0,link=${path}`, 'stdio'], { stdio: ['pipe', 'pipe', 'ignore'] })
  const exited = once(socat, 'exit')
  const cable = {
    path,
    /** Everything that has arrived, a character a byte. */
    received: '',
    send: (bytes) => socat.stdin.write(bytes),
    /** The board stops taking bytes, as a hung USB adapter does. */
    freeze: () => socat.kill('SIGSTOP'),
    thaw: () => socat.kill('SIGCONT'),
    async unplug() {
      // socat loses a SIGTERM that comes just as it goes back to waiting. Killed outright, it leaves its link behind.
      if (socat.signalCode === null) rmSync(path, { force: true })
      socat.kill('SIGKILL')
      await exited
    },
  }
  // A board may be talking as it is unplugged.
  socat.stdin.on('error', () => {})
  socat.stdout.on('data', (bytes) => {
    cable.received += bytes.toString('latin1')
    onBytes(bytes, cable)
  })
  while (!existsSync(path) && socat.exitCode === null) await pause(5)
  return cable
}
