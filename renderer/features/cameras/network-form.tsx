import { useEffect, useRef, useState, type ReactElement } from 'react'
import type { CameraChoice, FoundCamera } from '../../../electron/app/ipc/contract'
import { forgetFault } from '../../pipeline/sources/camera-link'
import { request } from '../../session/request'
import { Form, TextField } from '../../ui/fields'
import { useTask } from '../../ui/use-task'
import './cameras.css'

const NONE_FOUND = 'No camera answered. Switch ONVIF on in its own settings, or type its address.'

interface NetworkFormProps {
  /** The camera has given a picture. */
  readonly onAdded: (camera: CameraChoice) => void
  readonly onBack: () => void
}

export function NetworkForm({ onAdded, onBack }: NetworkFormProps): ReactElement {
  const [typed, setTyped] = useState({ address: '', user: 'admin', password: '' })
  const [found, setFound] = useState<readonly FoundCamera[]>([])
  const { isBusy, outcome, run } = useTask('alert')
  const isOpen = useRef(true)
  useEffect(() => {
    isOpen.current = true
    return () => void (isOpen.current = false)
  }, [])

  const search = (): void =>
    run(async (say) => {
      say('Searching…')
      const cameras = await request('find-cameras', undefined)
      setFound(cameras)
      return cameras.length > 0 ? 'Pick the camera, and give its user name and password.' : NONE_FOUND
    })
  const connect = (): void =>
    run(async (say) => {
      say('Waiting for a picture…')
      const name = found.find(({ address }) => address === typed.address)?.name
      const camera = await request('add-camera', { ...typed, name })
      forgetFault(camera)
      if (isOpen.current) onAdded(camera)
    })
  const field = (key: keyof typeof typed, label: string, most: number, hint = ''): ReactElement => (
    <TextField
      label={label}
      type={key === 'password' ? 'password' : 'text'}
      value={typed[key]}
      maxLength={most}
      placeholder={hint}
      spellCheck={false}
      onChange={(text) => setTyped({ ...typed, [key]: text })}
    />
  )

  return (
    <Form className="form network-form" onSubmit={connect}>
      <div className="menu">
        <button type="button" disabled={isBusy} onClick={search}>
          Search the network
          <small>Finds ONVIF cameras</small>
        </button>
        {found.map(({ name, host, address }) => (
          <button
            key={address}
            type="button"
            aria-pressed={address === typed.address}
            onClick={() => setTyped({ ...typed, address })}
          >
            {name}
            <small>{host}</small>
          </button>
        ))}
      </div>
      {field('address', 'Address', 1024, '192.168.1.64, or rtsp://192.168.1.64/stream')}
      <div className="fields pairs">
        {field('user', 'User name', 64)}
        {field('password', 'Password', 128)}
      </div>
      {outcome}
      <div className="fields confirm">
        <button type="button" onClick={onBack}>
          Back
        </button>
        <button className="primary" disabled={isBusy || !typed.address.trim()}>
          Connect
        </button>
      </div>
    </Form>
  )
}
