import { z } from 'zod'
import { InputError } from '../../../rules/input-error'
import { sentence } from '../../../rules/words'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import { openStored } from '../../app/storage/stored-file'
import { saving } from '../../app/storage/write-whole'
import { isAddress, parseAddress, withoutPassword, type Login } from '../../media/network/address'
import type { CAMERAS_REQUESTS } from './contract'
import { findCameras, LOCAL_NETWORKS, type Search } from './discover'
import { streamOf } from './onvif'

/** Whole addresses. Everywhere else a network camera goes by its address without the password. */
const loginsSchema = z.object({ version: z.literal(1), addresses: z.array(z.string()) })

/** The environment may name one host to ask, such as a recorder beyond a router, in place of the local networks. */
function searchOf(target = process.env.BAIZE_ONVIF_PROBE): Search {
  if (target === undefined) return LOCAL_NETWORKS
  const { hostname, port } = URL.parse(`udp://${target}`) ?? {}
  if (!hostname) throw new InputError('BAIZE_ONVIF_PROBE must be a host, with or without a port.')
  return { ...LOCAL_NETWORKS, host: hostname, port: Number(port) || LOCAL_NETWORKS.port }
}

function streamAt(address: string, login: Login): URL | Promise<URL> {
  const url = parseAddress(isAddress(address) ? address : `http://${address}`, login)
  const isHostAlone = !isAddress(address) && url.pathname === '/'
  if (!isAddress(address) && !isHostAlone) throw new InputError('begin the address with rtsp:// or http://')
  const isService = url.protocol.startsWith('http') && /^\/onvif\/|device_service$/i.test(url.pathname)
  return isHostAlone || isService ? streamOf(url, isHostAlone) : url
}

function asSentence(error: unknown): never {
  if (!(error instanceof InputError)) throw error
  throw new InputError(sentence(error.message))
}

/** Finds network cameras, and keeps their passwords, which no window is ever told. */
export function startCameras(
  core: Pick<Core, 'folder' | 'settings' | 'warn'> & { decoders: Pick<Core['decoders'], 'addressOf' | 'tryCamera'> },
): HandlersOf<typeof CAMERAS_REQUESTS> {
  const logins = openStored<z.infer<typeof loginsSchema>>(core, 'camera-logins.json', {
    name: "The cameras' passwords",
    schema: loginsSchema,
    defaults: { version: 1, addresses: [] },
    secret: true,
  })
  const isInUse = (id: string): boolean => {
    const { camera, secondCamera } = core.settings.current
    return id === camera?.id || id === secondCamera?.id
  }
  core.decoders.addressOf = (id) =>
    logins.current.addresses.find((address) => withoutPassword(address) === id) ?? (isInUse(id) ? id : undefined)

  return {
    'find-cameras': () => findCameras(searchOf()),
    async 'add-camera'({ address, name, ...login }) {
      const stream = await (async () => streamAt(address, login))().catch(asSentence)
      // Only a login that works is kept, so a slip of the finger cannot lose the camera that is watching.
      await core.decoders.tryCamera(stream.href).catch(asSentence)
      const id = withoutPassword(stream.href)
      const others = logins.current.addresses.filter((kept) => {
        const keptId = withoutPassword(kept)
        return keptId !== id && isInUse(keptId)
      })
      saving("The camera's password", () => logins.change({ addresses: [...others, stream.href] }))
      return { id, label: name ? `${name} at ${stream.hostname}` : stream.hostname }
    },
  }
}
