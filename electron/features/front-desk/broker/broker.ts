import { Aedes } from 'aedes'
import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { duplexPair, type Duplex } from 'node:stream'
import { createServer, type Server, type TLSSocket } from 'node:tls'
import { InputError } from '../../../../rules/input-error'
import { fault, type Health } from '../../../app/ipc/health'
import { isInTheHall } from '../../phone-tv/addresses'
import { hashOf } from '../../phone-tv/secrets'
import type { FrontDeskInvitation } from '../contract'
import type { Pace } from '../pace'
import { MAX_MESSAGE_BYTES } from '../protocol'
import type { BrokerSettings } from '../settings'
import { codeOf, newSecret } from './join-code'
import { JOIN_MS, JOIN_PROTOCOL, answerJoin, proofsOf, type Proofs } from './joining'

/** Long enough to walk round a hall with. */
const INVITATION_MS = 30 * 60_000
const WRONG_CODES_ALLOWED = 10
/** A desk's 250 tables, with room for those that are reconnecting. */
const MAX_CONNECTIONS = 300
/** A table that takes nothing for this long is dropped, since it holds up what the others are sent. */
const STALLED_MS = 5000

function faultOf(error: unknown, { host, port }: BrokerSettings): Health {
  const { code, message } = error as NodeJS.ErrnoException
  const again = 'in Settings, under Many tables, and join each table again'
  if (code === 'EADDRNOTAVAIL')
    return fault(
      `This computer does not have the address ${host} now, so no table can reach it.`,
      `Check its network, and have the router keep that address for it. Or choose its new one ${again}.`,
    )
  if (code === 'EADDRINUSE' || code === 'EACCES')
    return fault(
      `Port ${port} is taken by another program, or not allowed.`,
      `Close that program, or choose another port ${again}.`,
    )
  return fault(`The desk's broker did not start: ${message}`, `Press Shut every table out ${again}.`)
}

/** The desk's own MQTT broker. It takes only TLS, from the hall's network, with the password. It stores nothing. */
export class Broker {
  /** Why it is not listening. It keeps trying, since the network may come up after Baize does. */
  fault: Health | null = null
  /** Resolves once the first try has ended, either way. */
  private readonly started: Promise<void>
  private readonly aedes: Aedes
  private readonly sockets = new Set<Socket>()
  private server?: Server
  private retry?: NodeJS.Timeout
  private isClosed = false
  private invitation: { readonly proofs: Proofs; readonly expiresAtMs: number; wrong: number } | null = null

  constructor(
    private readonly settings: BrokerSettings,
    private readonly pace: Pace,
    private readonly nowMs: () => number,
  ) {
    const login = hashOf(`${settings.username} ${settings.password}`)
    this.aedes = new Aedes({
      connectTimeout: pace.connectMs,
      drainTimeout: STALLED_MS,
      authenticate: (_client, username, password, done): void =>
        done(null, hashOf(`${username} ${password?.toString()}`) === login),
      authorizePublish: (_client, { topic, payload }, done): void =>
        done(payload.length > MAX_MESSAGE_BYTES || !topic.startsWith('baize/') ? new Error('Refused.') : null),
    })
    this.started = this.aedes.listen().then(() => this.listen())
  }

  /** Any number of tables may use it until it lapses. It takes the place of the last. */
  async invite(): Promise<FrontDeskInvitation> {
    await this.started
    if (this.fault) throw new InputError(`${this.fault.summary} ${this.fault.advice}`)
    const { host, port, certificate } = this.settings
    const [secret, expiresAtMs] = [newSecret(), this.nowMs() + INVITATION_MS]
    this.invitation = { proofs: await proofsOf(secret, new X509Certificate(certificate ?? '')), expiresAtMs, wrong: 0 }
    return { code: codeOf({ host, port, secret }), expiresAtMs }
  }

  /** For the desk itself, which would otherwise encrypt and decrypt every message twice more. */
  readonly connect = (): Duplex => {
    const [own, brokers] = duplexPair()
    brokers.once('close', () => own.destroy())
    own.once('close', () => brokers.destroy())
    void this.started.then(() => this.isClosed || this.aedes.handle(brokers))
    return own
  }

  close(): void {
    this.isClosed = true
    clearTimeout(this.retry)
    this.server?.close()
    for (const socket of this.sockets) socket.destroy()
    void this.started.then(() => this.aedes.close())
  }

  private async listen(): Promise<void> {
    if (this.isClosed) return
    const { host, port, certificate, key } = this.settings
    try {
      const secure = { cert: certificate ?? '', key: key ?? '', ALPNProtocols: ['mqtt', JOIN_PROTOCOL] }
      const options = { ...secure, handshakeTimeout: this.pace.connectMs, noDelay: true }
      const server = (this.server = createServer(options, (socket) => this.admit(socket)))
      server.maxConnections = MAX_CONNECTIONS
      server.on('connection', (socket: Socket) => {
        if (!isInTheHall(socket.remoteAddress) || this.isClosed) socket.destroy()
        else this.sockets.add(socket.once('close', () => this.sockets.delete(socket)))
      })
      server.on('tlsClientError', (_error, socket) => socket.destroy())
      await once(server.listen(port, host), 'listening')
      server.on('error', (error) => console.error(error)).unref()
      if (this.isClosed) server.close()
      this.fault = null
    } catch (error) {
      this.fault = faultOf(error, this.settings)
      this.retry = setTimeout(() => void this.listen(), this.pace.reconnectMs).unref()
    }
  }

  private admit(socket: TLSSocket): void {
    if (socket.alpnProtocol === JOIN_PROTOCOL) {
      setTimeout(() => socket.destroy(), JOIN_MS).unref()
      const refused = (): void => void (this.invitation && this.invitation.wrong++)
      return answerJoin(
        socket.on('error', () => {}),
        () => this.openProofs(),
        this.settings.password,
        refused,
      )
    }
    const client = this.aedes.handle(socket)
    // The library would gather a first packet of any size before it looked at the password.
    socket.on('readable', () => client.connected || socket.bytesRead <= MAX_MESSAGE_BYTES || socket.destroy())
  }

  private openProofs(): Proofs | null {
    const { invitation } = this
    const isOpen = invitation && invitation.expiresAtMs > this.nowMs() && invitation.wrong < WRONG_CODES_ALLOWED
    return isOpen ? invitation.proofs : null
  }
}
