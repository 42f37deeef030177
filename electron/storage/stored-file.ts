import { existsSync, readFileSync } from 'node:fs'
import type { z } from 'zod'
import { renamePatientlySync } from './rename'
import { withReserve } from './reserve'
import { saveOrHold, type HeldFile } from './unsaved'
import { writeWhole } from './write-whole'

export interface StoredFormat<Value> {
  /** Plural, as the subject of a sentence: "The settings". */
  readonly name: string
  readonly schema: z.ZodType<Value>
  /** Also fills in the fields that an older file lacks. */
  readonly defaults: Value
  /** Only this user may read the file. */
  readonly secret?: boolean
}

/** A small, versioned JSON file. One that cannot be used is kept aside and reported, never written over. */
export class StoredFile<Value extends { readonly version: number }> implements HeldFile {
  current: Value
  /** Set when the stored file could not be used. */
  readonly warning: string | null = null
  private readonly mode: number | undefined

  constructor(
    readonly path: string,
    { name, schema, defaults, secret }: StoredFormat<Value>,
  ) {
    this.current = defaults
    this.mode = secret ? 0o600 : undefined
    if (!existsSync(path)) return
    try {
      // Trimming drops a byte-order mark too.
      const stored = JSON.parse(readFileSync(path, 'utf8').trim()) as object
      this.current = schema.parse({ ...defaults, version: undefined, ...stored })
    } catch {
      this.warning = `${name} are damaged or from a newer Baize, so the defaults are in use. ${setAside(path)}`
    }
  }

  /** The change holds even if saving it throws, and is saved once the disk allows. */
  change(change: Partial<Omit<Value, 'version'>>): void {
    const given = Object.entries(change).filter(([, value]) => value !== undefined)
    this.current = { ...this.current, ...Object.fromEntries(given) }
    this.flush()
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
  }
}

function holds(path: string, bytes: Buffer): boolean {
  try {
    return readFileSync(path).equals(bytes)
  } catch {
    return false
  }
}

function setAside(path: string): string {
  const kept = `${path}.unread-${Date.now()}`
  try {
    renamePatientlySync(path, kept)
    return `The file is kept as ${kept}.`
  } catch {
    return `The file is ${path}.`
  }
}
