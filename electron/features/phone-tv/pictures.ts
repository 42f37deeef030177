// What the TV and the overlay show besides the score, and the two pictures that they may fetch for it.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Core } from '../../app/core'
import type { ScreenShow } from './protocol'
import { sendVideo } from './replays'
import { hashOf, newSecret } from './secrets'

export class Pictures {
  private logo: { readonly address: string; readonly png: Buffer } | undefined
  /** Its address works only while it is on show. Every TV is sent the one copy. */
  private replay: { readonly address: string; readonly read: () => Promise<Uint8Array | null> } | undefined

  constructor(private readonly core: Pick<Core, 'topics' | 'ask'>) {
    core.topics.watch('logo', (png) => {
      this.logo = png
        ? { address: `/v1/logo/${hashOf(png).slice(0, 12)}.png`, png: Buffer.from(png, 'base64') }
        : undefined
    })
    core.topics.watch('pot-replay', (pot) => {
      let video: Promise<Uint8Array | null> | undefined
      this.replay = pot
        ? {
            address: `/v1/video/${newSecret()}.mp4`,
            read: () => (video ??= core.ask('read-replay-video', pot).catch(() => null)),
          }
        : undefined
    })
  }

  watch(changed: () => void): void {
    for (const name of ['hall', 'logo', 'milestone', 'pot-replay'] as const) this.core.topics.watch(name, changed)
  }

  forScreens(): ScreenShow {
    const { topics } = this.core
    const pot = topics.get('pot-replay')
    return {
      hall: { name: topics.get('hall')?.name ?? '', logo: this.logo?.address ?? null },
      milestone: topics.get('milestone') ?? null,
      summary: topics.get('frame-summary') ?? null,
      replay: pot && this.replay ? { words: pot.words, video: this.replay.address, mirrored: pot.mirrored } : null,
    }
  }

  serve(path: string, request: IncomingMessage, response: ServerResponse): boolean {
    const { logo, replay } = this
    if (path === logo?.address) {
      const headers = { 'Content-Type': 'image/png', 'Content-Length': logo.png.length }
      response.writeHead(200, { ...headers, 'Cache-Control': 'max-age=31536000, immutable' }).end(logo.png)
    } else if (path === replay?.address) {
      void replay.read().then((video) => (video ? sendVideo(video, request, response) : response.writeHead(404).end()))
    } else return false
    return true
  }
}
