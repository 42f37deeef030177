import { useEffect, useState, type ReactElement } from 'react'
import type { ScoreboardPort } from '../../../electron/app/ipc/contract'
import { request } from '../../session/request'
import { Form, TextField } from '../../ui/fields'

/** A board that is plugged in while the tab is open appears by itself. */
const LIST_EVERY_MS = 3000

function usePorts(): readonly ScoreboardPort[] {
  const [ports, setPorts] = useState<readonly ScoreboardPort[]>([])
  useEffect(() => {
    const list = (): void => void request('scoreboard-ports', undefined).then(setPorts)
    list()
    const timer = setInterval(list, LIST_EVERY_MS)
    return () => clearInterval(timer)
  }, [])
  return ports
}

export function PortField({ path, onChange }: { path: string; onChange: (path: string) => void }): ReactElement {
  const ports = usePorts()
  // A half-typed path may name another device, so nothing is opened until it is submitted.
  const [typed, setTyped] = useState<string | null>(null)
  function choose(chosen: string): void {
    setTyped(null)
    onChange(chosen)
  }
  return (
    <>
      <label className="field">
        Port
        <select
          disabled={ports.length === 0}
          value={ports.some((port) => port.path === path) ? path : ''}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="" disabled>
            {ports.length === 0 ? 'No ports found: plug the board in' : 'Choose a port'}
          </option>
          {ports.map((port) => (
            <option key={port.path} value={port.path}>
              {port.label}
            </option>
          ))}
        </select>
      </label>
      <Form className="led-path" onSubmit={() => choose(typed ?? path)}>
        <TextField
          label="Or type its path"
          value={typed ?? path}
          placeholder="/dev/ttyUSB0 or COM3"
          spellCheck={false}
          onChange={setTyped}
        />
        <button>Connect</button>
      </Form>
    </>
  )
}
