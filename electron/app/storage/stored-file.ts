import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { z } from 'zod'
import { logErrors } from '../log/log-errors'
import { renamePatientlySync } from './rename'
import { withReserve } from './reserve'
import { saveOrHold, type HeldFile } from './unsaved'
import { saving, writeWhole } from './write-whole'

export interface StoredFormat<Value> {
  /** Plural, as the subject of a sentence: "The settings". */
  readonly name: string
  readonly schema: z.ZodType<Value>
  /** Also fills in the fields that an older file lacks. */
  readonly defaults: Value
  /** Only this user may read the file. */
  readonly secret?: boolean
  /** Keeps a second copy, for a file whose defaults would turn off a safeguard or delete something. */
  readonly spare?: boolean
}

export interface Place {
  /** The user's data folder. */
  readonly folder: string
  readonly warn: (message: string) => void
}

/** A small, versioned JSON file. One that cannot be used is kept aside and reported, never written over. */
export class StoredFile<Value extends { readonly version: number }> implements HeldFile {
  current: Value
  /** Set when the stored file could not be used. */
  readonly warning: string | null = null
  private readonly name: string
  private readonly mode: number | undefined
  private readonly spare: string | null

  constructor(
    readonly path: string,
    format: StoredFormat<Value>,
  ) {
    const { name, defaults, secret, spare } = format
    this.name = name
    this.mode = secret ? 0o600 : undefined
    this.spare = spare ? path.replace(/\.json$/, '-spare.json') : null
    const stored = existsSync(path) ? peekStored(path, format) : defaults
    const found = stored ?? (this.spare && existsSync(this.spare) ? peekStored(this.spare, format) : null)
    this.current = found ?? defaults
    if (stored) this.keepSpare()
    else if (found) this.warning = `${name} were damaged, and their spare is in use. ${this.mend()}`
    else this.warning = `${name} are damaged or from a newer Baize, so the defaults are in use. ${setAside(path)}`
  }

  /** The change holds even if saving it throws, and is saved once the disk allows. */
  change(change: Partial<Omit<Value, 'version'>>): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined)
    this.current = { ...this.current, ...Object.fromEntries(given) }
    this.flush()
  }

  /** For a change that a person asked for. `then` runs even if the disk refuses it, which is thrown in a user's words. */
  set(change: Partial<Omit<Value, 'version'>>, then?: () => void): void {
    try {
      saving(this.name, () => this.change(change))
    } finally {
      then?.()
    }
  }

  /** For what Baize notes for itself. If the disk refuses it, nobody has lost anything and nobody is told. */
  changeQuietly(change: Partial<Omit<Value, 'version'>>): void {
    this.current = { ...this.current, ...change }
    try {
      writeWhole(this.path, this.contents(), this.mode)
      this.keepSpare()
    } catch {
      // The value stays in memory, and is saved with the next change.
    }
  }

  contents(): Buffer {
    return Buffer.from(`${JSON.stringify(this.current, null, 2)}\n`)
  }

  flush(): void {
    const bytes = this.contents()
    saveOrHold(this, () => {
      // A change that was refused and then taken back leaves nothing to save.
      if (!holds(this.path, bytes)) withReserve(bytes.length, () => writeWhole(this.path, bytes, this.mode))
    })
    this.keepSpare()
  }

  /** The damaged file stays until the mended one takes its place, since no file at all would mean the defaults. */
  private mend(): string {
    return setAside(this.path, (from, to) => {
      copyFileSync(from, to)
      this.flush()
    })
  }

  private keepSpare(): void {
    const { spare } = this
    if (!spare) return
    logErrors(() => {
      if (!existsSync(this.path)) rmSync(spare, { force: true })
      else if (!holds(spare, this.contents())) writeWhole(spare, this.contents(), this.mode)
    })
  }
}

/** Opens a file in the data folder, and tells the owner if it could not be used. */
export function openStored<Value extends { readonly version: number }>(
  { folder, warn }: Place,
  name: string,
  format: StoredFormat<Value>,
): StoredFile<Value> {
  const file = new StoredFile(join(folder, name), format)
  if (file.warning) warn(file.warning)
  return file
}

/** What a file holds, or the defaults if there is none. Null if it cannot be used. It changes nothing on disk. */
export function peekStored<Value>(path: string, { schema, defaults }: StoredFormat<Value>): Value | null {
  try {
    // Trimming drops a byte-order mark too.
    const stored = JSON.parse(readFileSync(path, 'utf8').trim()) as object
    return schema.parse({ ...defaults, version: undefined, ...stored })
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? defaults : null
  }
}

function holds(path: string, bytes: Buffer): boolean {
  try {
    return readFileSync(path).equals(bytes)
  } catch {
    return false
  }
}

function setAside(path: string, move = renamePatientlySync): string {
  const kept = `${path}.unread-${Date.now()}`
  try {
    move(path, kept)
    return `The file is kept as ${kept}.`
  } catch {
    return `The file is ${path}.`
  }
}
