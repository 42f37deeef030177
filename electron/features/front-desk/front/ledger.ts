import { truncateSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { appendAt } from '../../../app/storage/append'
import { sizeOf, writeWhole } from '../../../app/storage/write-whole'
import { damagedLineWithout, withoutPlayer } from '../names'
import type { FrameResult } from '../protocol'
import { HEADER, byEnd, lineOf, readLedger, type LedgerEntry } from './ledger-file'

const RESULTS_SHOWN = 100
/** A few milliseconds of reading, after which the window gets a turn. */
const LINES_AT_A_TIME = 500

/** Every result, once. A later revision is a new line that takes the place of the earlier. */
export class Ledger {
  /** How many results stand. */
  count = 0
  damagedLines = 0
  private readonly known = new Map<string, { readonly revision: number; readonly stands: boolean }>()
  private readonly recent = new Map<string, LedgerEntry>()
  /** All that the file should hold, in case it is deleted or cut short. */
  private written = ''
  private unwritten = ''
  /** How much of the file has been acknowledged. */
  private length = 0
  /** A write that failed may have left part of itself beyond this. */
  private appendsAt = 0
  private endsMidLine = false

  constructor(readonly path: string) {}

  /** Throws if the file cannot be read, or is from a newer release. */
  static async open(path: string): Promise<Ledger> {
    const ledger = new Ledger(path)
    const size = sizeOf(path)
    let [lines, length] = [0, 0]
    for (const { step: entry, isDamaged, text, end } of readLedger(path)) {
      if (entry) ledger.remember(entry)
      if (isDamaged) ledger.damagedLines++
      ledger.written += text
      ledger.endsMidLine = !text.endsWith('\n')
      length = end
      if (++lines % LINES_AT_A_TIME === 0) await setImmediate()
    }
    if (length < size && sizeOf(path) === size) truncateSync(path, length)
    ledger.length = length
    return ledger
  }

  /** Latest first. */
  get latest(): LedgerEntry[] {
    return [...this.recent.values()].sort(byEnd).reverse()
  }

  /** A repeat, or a revision that has been overtaken, changes nothing. */
  add(tableId: string, result: FrameResult, now: Date): void {
    const known = this.known.get(result.id)
    if (known && known.revision >= result.revision) return
    const entry = { ...result, tableId, recordedAt: now.toISOString(), revised: known !== undefined }
    if (this.unwritten === '') this.appendsAt = sizeOf(this.path)
    this.unwritten += lineOf(entry)
    this.remember(entry)
  }

  /** Returns once everything added is on disk. If it throws, it can be tried again. */
  flush(): void {
    if (sizeOf(this.path) < this.length) this.replace(this.written)
    if (this.unwritten === '') return
    const at = Math.min(this.appendsAt, sizeOf(this.path))
    const text = (at === 0 ? HEADER : this.endsMidLine ? '\n' : '') + this.unwritten
    appendAt(this.path, at, Buffer.from(text))
    this.length = at + Buffer.byteLength(text)
    this.written += text
    this.unwritten = ''
    this.endsMidLine = false
  }

  /** Takes a player's name out of every line, and returns how many results had it. */
  forget(name: string): number {
    this.flush()
    const changed = new Set<string>()
    const lines = [...readLedger(this.path)].map(({ step: entry, isDamaged, text, end }) => {
      if (isDamaged) {
        const scrubbed = damagedLineWithout(text, name)
        if (scrubbed !== text) changed.add(`the line that ends at ${end}`)
        return scrubbed
      }
      const kept = entry && withoutPlayer(entry, name)
      if (!kept || kept === entry) return text
      changed.add(kept.id)
      return lineOf(kept)
    })
    if (changed.size > 0) this.replace(lines.join(''))
    for (const [id, entry] of this.recent) this.recent.set(id, withoutPlayer(entry, name))
    return changed.size
  }

  private replace(text: string): void {
    writeWhole(this.path, text)
    this.written = text
    this.appendsAt = this.length = Buffer.byteLength(text)
  }

  private remember(entry: LedgerEntry): void {
    const { id, revision } = entry
    const stands = entry.outcome !== null
    this.count += Number(stands) - Number(this.known.get(id)?.stands ?? false)
    this.known.set(id, { revision, stands })
    this.recent.delete(id)
    if (stands) this.recent.set(id, entry)
    if (this.recent.size > RESULTS_SHOWN) this.recent.delete(this.recent.keys().next().value as string)
  }
}
