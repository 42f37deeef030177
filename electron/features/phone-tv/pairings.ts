import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { openStored, type StoredFile } from '../../app/storage/stored-file'
import { LIMITS } from './limits'
import { hashOf, newSecret } from './secrets'

const HOUR_MS = 3_600_000
const OPEN_INVITATIONS = 8
/** Long enough to choose the players and rack the balls. A match that begins later is another party's. */
const AWAITS_MATCH_MS = 20 * 60_000
const MATCHES_KEPT = 20

const pairingSchema = z.object({
  id: z.string(),
  tokenHash: z.string(),
  device: z.string(),
  pairedAtMs: z.number(),
  expiresAtMs: z.number(),
  /** The matches whose summaries and videos it may have, latest first. */
  matches: z.array(z.string()).default([]),
  /** The next match to begin before this time is its own too. */
  awaitsMatchUntilMs: z.number().default(0),
})
const schema = z.object({ version: z.literal(1), phones: z.array(pairingSchema) })
export type Pairing = z.infer<typeof pairingSchema>

/** The phones that may control this table. Each swaps the QR code's short-lived code for a token of its own. */
export class Pairings {
  private readonly file: StoredFile<z.infer<typeof schema>>
  private invitations: { readonly codeHash: string; readonly expiresAtMs: number; readonly matchId: string | null }[] =
    []

  constructor(
    folder: string,
    private readonly warn: (message: string) => void,
  ) {
    const defaults = { version: 1 as const, phones: [] }
    this.file = openStored({ folder, warn }, 'hall-phones.json', {
      name: 'The paired phones',
      schema,
      defaults,
      secret: true,
    })
  }

  /** Oldest first. */
  get valid(): Pairing[] {
    return this.file.current.phones.filter(({ expiresAtMs }) => expiresAtMs > Date.now())
  }

  /** `matchId` is the match of whoever is being shown the code, or null if theirs has yet to begin. */
  invite(matchId: string | null): string {
    const code = newSecret()
    const invitation = { codeHash: hashOf(code), expiresAtMs: Date.now() + LIMITS.invitationMs, matchId }
    this.invitations = [...this.invitations, invitation].slice(-OPEN_INVITATIONS)
    return code
  }

  /** Null if the code is not open. A phone that scans again gives up the pairing that it had. */
  pair(code: string, phone: { device: string; hours: number; had?: Pairing }): string | null {
    const [pairedAtMs, hash] = [Date.now(), hashOf(code)]
    const invitation = this.invitations.find(
      ({ codeHash, expiresAtMs }) => codeHash === hash && expiresAtMs > pairedAtMs,
    )
    if (!invitation) return null
    const token = newSecret()
    const expiresAtMs = pairedAtMs + phone.hours * HOUR_MS
    const { matchId } = invitation
    const pairing = {
      ...{ id: randomUUID(), tokenHash: hashOf(token), device: phone.device, pairedAtMs, expiresAtMs },
      matches: withMatch(phone.had?.matches ?? [], matchId),
      awaitsMatchUntilMs: matchId ? 0 : pairedAtMs + AWAITS_MATCH_MS,
    }
    this.keepOrWarn([...this.valid.filter(({ id }) => id !== phone.had?.id), pairing].slice(-LIMITS.pairings))
    return token
  }

  matchesOf({ id }: Pairing): readonly string[] {
    return this.valid.find((pairing) => pairing.id === id)?.matches ?? []
  }

  /** The phone has set a match up, which has no id until play begins. */
  awaitMatch({ id }: Pairing): void {
    const awaitsMatchUntilMs = Date.now() + AWAITS_MATCH_MS
    this.keepOrWarn(this.valid.map((pairing) => (pairing.id === id ? { ...pairing, awaitsMatchUntilMs } : pairing)))
  }

  /** A match is being played. It goes to the phones that awaited one, and to those of the match that it is a rematch of. */
  giveMatch(matchId: string, rematchOf: string | null): void {
    const isOwed = ({ awaitsMatchUntilMs, matches }: Pairing): boolean =>
      awaitsMatchUntilMs > Date.now() || (rematchOf !== null && matches.includes(rematchOf))
    const given = (pairing: Pairing): Pairing => ({
      ...pairing,
      matches: withMatch(pairing.matches, matchId),
      awaitsMatchUntilMs: 0,
    })
    if (this.valid.some(isOwed))
      this.keepOrWarn(this.valid.map((pairing) => (isOwed(pairing) ? given(pairing) : pairing)))
  }

  find(token: string): Pairing | undefined {
    const hash = hashOf(token)
    return this.valid.find(({ tokenHash }) => tokenHash === hash)
  }

  holds({ id }: Pairing): boolean {
    return this.valid.some((pairing) => pairing.id === id)
  }

  /** Null revokes them all. Open codes go too, or the phone could pair again. It holds even if saving throws. */
  revoke(id: string | null): void {
    this.invitations = []
    this.file.set({ phones: this.valid.filter((pairing) => id !== null && pairing.id !== id) })
  }

  /** What cannot be saved holds until the app closes. */
  private keepOrWarn(phones: Pairing[]): void {
    try {
      this.file.set({ phones })
    } catch (error) {
      this.warn((error as Error).message)
    }
  }
}

function withMatch(matches: readonly string[], matchId: string | null): string[] {
  return [...new Set([...(matchId ? [matchId] : []), ...matches])].slice(0, MATCHES_KEPT)
}
