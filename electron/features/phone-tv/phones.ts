import type { IncomingMessage } from 'node:http'
import { InputError } from '../../../rules/input-error'
import { parseJson } from '../../app/storage/checked-lines'
import type { Limits } from './limits'
import type { Line } from './line'
import type { Pairing, Pairings } from './pairings'
import {
  envelopeSchema,
  greetingSchema,
  phoneRequestSchema,
  type PhoneTvMessage,
  type PhoneRequest,
  type PhoneState,
} from './protocol'
import type { Room } from './server'

/** Trying this many commands costs the table as much as one more message. */
const TRIALS_PER_MESSAGE = 8
const UNPAIRED = 'Scan the code on the console.'

interface PhonesOptions {
  readonly pairings: Pairings
  readonly pairingHours: () => number
  readonly state: () => PhoneState
  readonly answer: (request: PhoneRequest, from: Pairing) => unknown
  readonly build: () => string
  /** One has come or gone. */
  readonly changed: () => void
  readonly limits: Limits
}

function deviceOf({ headers }: IncomingMessage): string {
  return /iPhone|iPad|Android/.exec(headers['user-agent'] ?? '')?.[0] ?? 'Browser'
}

/** Remote controls. A line is told nothing, and can ask nothing, until it has shown a code or a token. */
export class Phones implements Room {
  private readonly awaitingHello = new Set<Line>()
  private readonly paired = new Map<Line, Pairing>()

  constructor(private readonly options: PhonesOptions) {}

  get isFull(): boolean {
    return this.awaitingHello.size >= this.options.limits.awaitingHello
  }

  isConnected({ id }: Pairing): boolean {
    return [...this.paired.values()].some((pairing) => pairing.id === id)
  }

  admit(line: Line, request: IncomingMessage): void {
    const device = deviceOf(request)
    const impatience = setTimeout(() => line.close('silent', 'No hello came.'), this.options.limits.greetingMs)
    this.awaitingHello.add(line)
    line.onMessage((text) => {
      clearTimeout(impatience)
      const pairing = this.paired.get(line)
      if (!pairing) this.greet(line, parseJson(text), device)
      else if (this.options.pairings.holds(pairing)) void this.hear(line, parseJson(text), pairing)
      else this.cutOffUnpaired()
    })
    line.onClose(() => {
      clearTimeout(impatience)
      this.awaitingHello.delete(line)
      if (this.paired.delete(line)) this.options.changed()
    })
  }

  showState(): void {
    this.cutOffUnpaired()
    if (this.paired.size === 0) return
    const text = JSON.stringify({ type: 'state', state: this.options.state() } satisfies PhoneTvMessage)
    for (const line of this.paired.keys()) line.show('state', text)
  }

  cutOffUnpaired(): void {
    for (const [line, pairing] of this.paired)
      if (!this.options.pairings.holds(pairing)) line.close('unpaired', UNPAIRED)
  }

  private greet(line: Line, sent: unknown, device: string): void {
    const { pairings, pairingHours, limits, build, state, changed } = this.options
    const greeting = greetingSchema.safeParse(sent).data
    if (!greeting) return line.close('invalid', 'The first message must be a hello.')
    if (this.paired.size >= limits.phones) return line.close('full', 'Too many phones are connected.')
    const had = greeting.token ? pairings.find(greeting.token) : undefined
    const token = greeting.code ? pairings.pair(greeting.code, { device, hours: pairingHours(), had }) : null
    const pairing = token ? pairings.find(token) : had
    if (!pairing) return line.close('unpaired', UNPAIRED)
    this.awaitingHello.delete(line)
    this.paired.set(line, pairing)
    line.send({ type: 'welcome', version: 1, build: build(), token: token ?? undefined })
    line.send({ type: 'state', state: state() })
    this.cutOffUnpaired()
    changed()
  }

  private async hear(line: Line, sent: unknown, from: Pairing): Promise<void> {
    const id = envelopeSchema.safeParse(sent).data?.id
    if (id === undefined) return line.close('invalid', 'A message must be a JSON object with an id.')
    const { data: request, error } = phoneRequestSchema.safeParse(sent)
    if (error)
      return line.send({ type: 'reply', id, error: `${error.issues[0].path.join('.')}: ${error.issues[0].message}` })
    if (request.type === 'try' && !line.afford(request.commands.length / TRIALS_PER_MESSAGE)) return
    try {
      line.send({ type: 'reply', id, value: await this.options.answer(request, from) })
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error)
      line.send({ type: 'reply', id, error: error instanceof InputError ? error.message : 'Baize could not do that.' })
    }
  }
}
