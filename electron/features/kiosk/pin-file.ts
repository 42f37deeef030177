// Unlike other stored files, a damaged one must not give way to the defaults, which have no PIN.
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { logErrors } from '../../app/log/log-errors'
import { withReserve } from '../../app/storage/reserve'
import { writeWhole } from '../../app/storage/write-whole'
import { hashedSchema } from './secret'

const schema = z.object({
  version: z.literal(1),
  secrets: z.object({ pin: hashedSchema, recoveryCode: hashedSchema }).nullable(),
  wrongGuesses: z.int().min(0),
  lastGuessAtMs: z.number(),
})
export type StoredPin = z.infer<typeof schema>

const NO_PIN: StoredPin = { version: 1, secrets: null, wrongGuesses: 0, lastGuessAtMs: 0 }

function read(path: string): StoredPin | 'absent' | 'damaged' {
  try {
    // Trimming drops a byte-order mark too.
    return schema.parse(JSON.parse(readFileSync(path, 'utf8').trim()))
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'absent' : 'damaged'
  }
}

function write(path: string, pin: StoredPin): void {
  const text = `${JSON.stringify(pin, null, 2)}\n`
  withReserve(text.length, () => writeWhole(path, text, 0o600))
}

/** `pin.json`, and a spare that stands in only while that is there and cannot be read. */
export class PinFile {
  current = NO_PIN
  /** `mended` from the spare, or `unreadable`: there may be a PIN, and nothing to check it against. */
  readonly condition: 'sound' | 'mended' | 'unreadable' = 'sound'
  readonly path: string
  private readonly spare: string

  constructor(folder: string) {
    this.path = join(folder, 'pin.json')
    this.spare = join(folder, 'pin-spare.json')
    const stored = read(this.path)
    const found = stored === 'damaged' ? read(this.spare) : stored
    if (typeof found === 'object') this.current = found
    if (stored === 'damaged') this.condition = typeof found === 'object' ? 'mended' : 'unreadable'
    if (this.condition === 'mended') logErrors(() => this.change({}))
    else if (this.condition === 'sound') logErrors(() => this.keepSpare())
  }

  /** The change holds for this run even if saving it throws. */
  change(change: Partial<StoredPin>): void {
    this.current = { ...this.current, ...change }
    // An old PIN must not outlive its change.
    if ('secrets' in change) rmSync(this.spare, { force: true })
    write(this.path, this.current)
    logErrors(() => this.keepSpare())
  }

  private keepSpare(): void {
    if (this.current.secrets) write(this.spare, this.current)
    else rmSync(this.spare, { force: true })
  }
}

export function hasPin(folder: string): boolean {
  const stored = read(join(folder, 'pin.json'))
  return typeof stored === 'object' ? stored.secrets !== null : stored === 'damaged'
}
