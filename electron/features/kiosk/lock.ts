import { randomInt } from 'node:crypto'
import { InputError } from '../../../rules/input-error'
import { logErrors } from '../../app/log/log-errors'
import type { OwnerLockState, KioskReplies } from './contract'
import { saving } from '../../app/storage/write-whole'
import { PinFile, type StoredPin } from './pin-file'
import { hashed, matches } from './secret'

/** Long enough to read a page of settings, and short enough that an owner who walks off leaves it shut. */
const RELOCK_AFTER_MS = 90_000
const FREE_GUESSES = 5
/** The wait doubles with each wrong guess. It has a limit, so that a player cannot shut the owner out for the night. */
const WAIT_MS = { first: 30_000, longest: 15 * 60_000 }
const RECOVERY_DIGITS = 12

/** The owner's PIN, and whether it has been given lately. */
export class OwnerLock {
  private readonly file: PinFile
  private openUntil: NodeJS.Timeout | undefined

  constructor(
    folder: string,
    private readonly publish: (state: OwnerLockState) => void,
  ) {
    this.file = new PinFile(folder)
    this.lock()
  }

  /** Why no PIN or code can open it, and what does. */
  get jam(): { readonly text: string; readonly advice: string } | null {
    const { condition, path } = this.file
    if (condition !== 'unreadable') return null
    const text = "The PIN's file is damaged or from a newer Baize, so everything that needs the PIN is locked."
    return { text, advice: `Delete ${path} and restart the computer. Then set a new PIN.` }
  }

  get warning(): string | null {
    return this.file.condition === 'mended'
      ? "The PIN's file was damaged, and its spare is in use. The PIN is as it was."
      : null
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

  async unlock(guess: string): Promise<KioskReplies['owner-unlock']> {
    const { secrets, wrongGuesses } = this.file.current
    if (this.jam) throw new InputError(`${this.jam.text} ${this.jam.advice}`)
    if (!secrets) return 'pin'
    const waitS = Math.ceil((this.nextTryAtMs() - Date.now()) / 1000)
    if (waitS > 0) throw new InputError(`Too many wrong tries. Wait ${waitS} s.`)
    // The guess is counted before it is checked, so that neither a burst of them nor a power cut gives a free one.
    this.note({ wrongGuesses: wrongGuesses + 1, lastGuessAtMs: Date.now() })
    const recovering = guess.length === RECOVERY_DIGITS
    if (!(await matches(guess, recovering ? secrets.recoveryCode : secrets.pin))) {
      this.tell()
      throw new InputError(recovering ? 'That is not the recovery code.' : 'That is not the PIN.')
    }
    this.note({ wrongGuesses: 0, ...(recovering && { secrets: null }) })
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
  private note(change: Partial<StoredPin>): void {
    logErrors(() => this.file.change(change))
  }

  private tell(): void {
    const hasPin = this.file.current.secrets !== null || this.jam !== null
    this.publish({ hasPin, locked: hasPin && !this.openUntil, nextTryAtMs: this.nextTryAtMs() })
  }
}
