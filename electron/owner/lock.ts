import { randomInt } from 'node:crypto'
import { join } from 'node:path'
import { z } from 'zod'
import { InputError } from '../../rules/input-error'
import type { OwnerLockState, OwnerReplies } from '../ipc/owner'
import { StoredFile } from '../storage/stored-file'
import { saving } from '../storage/write-whole'
import { hashed, hashedSchema, matches } from './secret'

/** Long enough to read a page of settings, and short enough that an owner who walks off leaves it shut. */
const RELOCK_AFTER_MS = 90_000
const FREE_GUESSES = 5
/** The wait doubles with each wrong guess. It has a limit, so that a player cannot shut the owner out for the night. */
const WAIT_MS = { first: 30_000, longest: 15 * 60_000 }
const RECOVERY_DIGITS = 12

const pinFileSchema = z.object({
  version: z.literal(1),
  secrets: z.object({ pin: hashedSchema, recoveryCode: hashedSchema }).nullable(),
  wrongGuesses: z.int().min(0),
  lastGuessAtMs: z.number(),
})
type PinFile = z.infer<typeof pinFileSchema>

/** The owner's PIN, and whether it has been given lately. */
export class OwnerLock {
  readonly warning: string | null
  private readonly file: StoredFile<PinFile>
  private openUntil: NodeJS.Timeout | undefined

  constructor(
    folder: string,
    private readonly publish: (state: OwnerLockState) => void,
  ) {
    this.file = new StoredFile<PinFile>(join(folder, 'pin.json'), {
      name: "The owner's PIN settings",
      schema: pinFileSchema,
      defaults: { version: 1, secrets: null, wrongGuesses: 0, lastGuessAtMs: 0 },
      secret: true,
    })
    this.warning = this.file.warning
    this.lock()
  }

  lock(): void {
    clearTimeout(this.openUntil)
    this.openUntil = undefined
    this.tell()
  }

  /** Puts off the next lock. It never opens one that is shut. */
  stay(): void {
    if (this.openUntil) this.open()
  }

  async unlock(guess: string): Promise<OwnerReplies['owner-unlock']> {
    const { secrets, wrongGuesses } = this.file.current
    if (!secrets) return 'pin'
    const waitS = Math.ceil((this.nextTryAtMs() - Date.now()) / 1000)
    if (waitS > 0) throw new InputError(`Too many wrong tries. Wait ${waitS} s.`)
    // Counted first, so that neither a burst of guesses nor pulling the plug gets one for nothing.
    this.note({ wrongGuesses: wrongGuesses + 1, lastGuessAtMs: Date.now() })
    const recovering = guess.length === RECOVERY_DIGITS
    if (!(await matches(guess, recovering ? secrets.recoveryCode : secrets.pin))) {
      this.tell()
      throw new InputError(recovering ? 'That is not the recovery code.' : 'That is not the PIN.')
    }
    this.note({ wrongGuesses: 0, secrets: recovering ? null : undefined })
    this.open()
    return recovering ? 'recovery-code' : 'pin'
  }

  /** Returns the new recovery code. A PIN that cannot be saved is not set, since nobody would have seen its code. */
  async setPin(pin: string | null): Promise<string | null> {
    const code = String(randomInt(10 ** RECOVERY_DIGITS)).padStart(RECOVERY_DIGITS, '0')
    const secrets = pin === null ? null : { pin: await hashed(pin), recoveryCode: await hashed(code) }
    const before = this.file.current
    try {
      saving('The PIN', () => this.file.change({ secrets, wrongGuesses: 0 }))
    } catch (error) {
      this.file.current = before
      throw error
    }
    this.open()
    return secrets && code
  }

  private open(): void {
    clearTimeout(this.openUntil)
    this.openUntil = setTimeout(() => this.lock(), RELOCK_AFTER_MS).unref()
    this.tell()
  }

  private nextTryAtMs(): number {
    // A clock that was put back must not lengthen the wait.
    if (this.file.current.lastGuessAtMs > Date.now()) this.note({ lastGuessAtMs: Date.now() })
    const { wrongGuesses, lastGuessAtMs } = this.file.current
    if (wrongGuesses < FREE_GUESSES) return 0
    return lastGuessAtMs + Math.min(WAIT_MS.longest, WAIT_MS.first * 2 ** (wrongGuesses - FREE_GUESSES))
  }

  /** A full disk must not keep out the owner who has come to make room. */
  private note(change: Partial<PinFile>): void {
    try {
      this.file.change(change)
    } catch (error) {
      console.error(error)
    }
  }

  private tell(): void {
    const hasPin = this.file.current.secrets !== null
    this.publish({ hasPin, locked: hasPin && !this.openUntil, nextTryAtMs: this.nextTryAtMs() })
  }
}
