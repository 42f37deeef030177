// club.jsonl: a header, and then a checksummed line for each revision of a fact.
import { copyFileSync, existsSync } from 'node:fs'
import { z } from 'zod'
import { appendAt } from '../../app/storage/append'
import { checkedLine, headerOf, readLog, type LogFormat } from '../../app/storage/checked-lines'
import { withReserve } from '../../app/storage/reserve'
import { saveOrHold, type HeldFile } from '../../app/storage/unsaved'
import { sizeOf, writeFault, writeWhole } from '../../app/storage/write-whole'
import { factSchema, type Fact } from './facts'

const rowSchema = z.object({ number: z.int().min(1), fact: factSchema })

/** `number` counts up in the order that this computer came by its facts. */
export interface Row {
  readonly number: number
  readonly fact: Fact
}

const FORMAT: LogFormat<Row> = { format: 'baize-club', version: 1, schema: rowSchema }

const linesOf = (rows: Iterable<Row>): string => Array.from(rows, (row) => checkedLine(row)).join('')

/** All that stands is in memory, so whatever happens to the disk's copy, it can be written again. */
export class ClubFile implements HeldFile {
  /** False if it was missing or damaged when it was read. */
  isWhole = false
  private length = 0
  /** The number of the last row that the disk holds. */
  private savedUpTo = 0
  private isStale = false

  constructor(
    readonly path: string,
    private readonly held: { readonly latest: number; since(number: number): Iterable<Row> },
  ) {}

  get isSaved(): boolean {
    return this.savedUpTo === this.held.latest && !this.isStale
  }

  /** What cannot be read is kept aside, and reported. */
  read(warn: (message: string) => void): readonly Row[] {
    if (!existsSync(this.path)) return []
    const keepAside = (cause: string): void => {
      const kept = `${this.path}.unread-${Date.now()}`
      const mended = 'Restore a backup, unless a front desk or a table has the rest.'
      try {
        copyFileSync(this.path, kept)
        warn(`The club's players and competitions ${cause}. The file is kept as ${kept}. ${mended}`)
        this.isStale = true
      } catch (error) {
        warn(`The club's players and competitions ${cause}, and cannot be kept aside: ${writeFault(error)}.`)
      }
    }
    try {
      const { steps, damagedLines, length, endsMidLine } = readLog(FORMAT, this.path)
      // Baize never writes the file without its header.
      this.isWhole = damagedLines.length === 0 && length > 0
      this.length = length
      this.savedUpTo = steps.reduce((last, { number }) => Math.max(last, number), 0)
      this.isStale = endsMidLine
      if (!this.isWhole) keepAside(`are damaged at line ${damagedLines[0] ?? 1}`)
      return steps
    } catch (error) {
      keepAside(`cannot be read: the file ${writeFault(error)}`)
      return []
    }
  }

  /** `afresh` leaves out every line that has been overtaken. What the disk refuses is tried again, and reported. */
  save(afresh = false): void {
    this.isStale ||= afresh
    try {
      if (!this.isSaved) this.flush()
    } catch {
      // It has listed itself as unsaved.
    }
  }

  contents(): Buffer {
    return Buffer.from(headerOf(FORMAT) + linesOf(this.held.since(0)))
  }

  flush(): void {
    saveOrHold(this, () => {
      const isAfresh = this.isStale || this.length === 0 || sizeOf(this.path) < this.length
      const bytes = isAfresh ? this.contents() : Buffer.from(linesOf(this.held.since(this.savedUpTo)))
      if (isAfresh) withReserve(bytes.length, () => writeWhole(this.path, bytes))
      else appendAt(this.path, this.length, bytes)
      this.length = (isAfresh ? 0 : this.length) + bytes.length
      this.savedUpTo = this.held.latest
      this.isStale = false
    })
  }
}
