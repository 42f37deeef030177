import type { IncomingMessage, ServerResponse } from 'node:http'
import { isDeepStrictEqual } from 'node:util'
import parseRange from 'range-parser'
import type { Core } from '../../app/core'
import type { Payload } from '../../app/ipc/contract'
import type { Limits } from './limits'
import type { Pairing, Pairings } from './pairings'
import type { PhoneReplay } from './protocol'
import { hashOf, newSecret } from './secrets'

interface Ticket {
  readonly of: Payload<'read-replay-video'> | Payload<'read-highlight'>
  readonly holder: Pairing
  readonly expiresAtMs: number
}

export function sendVideo(video: Uint8Array, { headers }: IncomingMessage, response: ServerResponse): void {
  const ranges = parseRange(video.length, headers.range ?? '')
  if (ranges === -1) return void response.writeHead(416, { 'Content-Range': `bytes */${video.length}` }).end()
  // A range that is malformed, or one of several, may be answered with the whole.
  const part = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : null
  const body = part ? video.subarray(part.start, part.end + 1) : video
  response.writeHead(part ? 206 : 200, {
    'Content-Type': 'video/mp4',
    'Content-Length': body.length,
    'Accept-Ranges': 'bytes',
    'Cache-Control': 'no-store',
    ...(part && { 'Content-Range': `bytes ${part.start}-${part.end}/${video.length}` }),
  })
  response.end(body)
}

/** A <video> cannot show a token except in its address, so each video gets a short-lived address of its own. */
export class Replays {
  private readonly tickets = new Map<string, Ticket>()
  private readonly sending = new Map<ServerResponse, Ticket & { readonly video: Promise<Uint8Array | null> }>()

  constructor(
    private readonly core: Pick<Core, 'ask' | 'topics'>,
    private readonly pairings: Pairings,
    private readonly limits: Limits,
  ) {}

  /** Only of the match in play. Its video shows people, so another party's phone gets the diagram. */
  async find(entry: number, holder: Pairing): Promise<PhoneReplay | null> {
    const call = { entry, matchId: this.core.topics.get('match')?.view.matchId ?? undefined }
    const stored = await this.core.ask('read-replay', call)
    const isOwn = this.pairings.matchesOf(holder).some((id) => id === call.matchId)
    if (!stored?.clip || !isOwn) return stored && { ...stored, clip: undefined }
    return { ...stored, clip: { ...stored.clip, video: this.addressOf(call, holder) } }
  }

  addressOf(of: Ticket['of'], holder: Pairing): string {
    const video = `/v1/video/${newSecret()}.mp4`
    this.tickets.set(hashOf(video), { of, holder, expiresAtMs: Date.now() + this.limits.videoAddressMs })
    const [oldest] = this.tickets.keys()
    if (this.tickets.size > this.limits.videoAddresses) this.tickets.delete(oldest)
    return video
  }

  readonly serve = (path: string, request: IncomingMessage, response: ServerResponse): boolean => {
    const ticket = this.tickets.get(hashOf(path))
    if (!ticket || ticket.expiresAtMs <= Date.now() || !this.pairings.holds(ticket.holder)) return false
    if (this.sending.size >= this.limits.videosAtOnce) response.writeHead(503).end()
    else void this.send(ticket, request, response)
    return true
  }

  cutOffUnpaired(): void {
    for (const [response, { holder }] of this.sending) if (!this.pairings.holds(holder)) response.destroy()
  }

  private read({ of }: Ticket): Promise<Uint8Array | null> {
    return 'id' in of ? this.core.ask('read-highlight', of) : this.core.ask('read-replay-video', of)
  }

  private async send(ticket: Ticket, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { socket } = request
    // A response that is queued behind another never closes if its socket goes first.
    const done = (): void => {
      this.sending.delete(response)
      socket.off('close', done)
    }
    const other = [...this.sending.values()].find(({ of }) => isDeepStrictEqual(of, ticket.of))
    const reading = other?.video ?? this.read(ticket).catch(() => null)
    this.sending.set(response, { ...ticket, video: reading })
    response.once('close', done)
    socket.once('close', done)
    const video = await reading
    if (video) sendVideo(video, request, response)
    else response.writeHead(404).end()
  }
}
