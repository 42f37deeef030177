import { readFileSync } from 'node:fs'
import { logErrors } from '../log/log-errors'
import { appendAt } from '../storage/append'
import { withReserve } from '../storage/reserve'
import { saveOrHold, storageEvents, type HeldFile } from '../storage/unsaved'
import { writeFault, writeWhole } from '../storage/write-whole'

const GONE = ['ENOENT', 'ENOTDIR', 'EIO']

/** One match's file, or one day of a player's practice. All of it is in memory, so the disk's copy can be made again. */
export class MatchFile implements HeldFile {
  /** Why the disk does not hold all of it. */
  fault: string | null = null
  private saved: Buffer
  private waiting = ''

  /** `length` is how much of the file is good. What lies beyond was never acknowledged, and is written over. */
  constructor(
    readonly path: string,
    private readonly header: string,
    length = 0,
  ) {
    this.saved = length > 0 ? readFileSync(path).subarray(0, length) : Buffer.alloc(0)
  }

  get isBehind(): boolean {
    return this.waiting !== '' || this.fault !== null
  }

  add(text: string): void {
    this.waiting += this.saved.length === 0 && this.waiting === '' ? this.header + text : text
  }

  contents(): Buffer {
    return this.waiting === '' ? this.saved : Buffer.concat([this.saved, Buffer.from(this.waiting)])
  }

  /** Returns once the disk holds every line, old and new. If it throws, they are all still in memory. */
  flush(): void {
    saveOrHold(this, () => {
      try {
        this.write()
        this.fault = null
      } catch (error) {
        this.fault = writeFault(error)
        throw error
      }
    })
  }

  private write(): void {
    const { path, saved } = this
    const whole = this.contents()
    const found = saved.length > 0 ? this.onDisk() : saved
    if (!found?.subarray(0, saved.length).equals(saved)) this.rewrite(whole, found)
    // Past our own lines, a torn one is ignored on reading. A whole one would be read as a call, so it is cut off.
    else if (this.waiting !== '' || found.includes('\n', saved.length))
      appendAt(path, saved.length, whole.subarray(saved.length))
    this.saved = whole
    this.waiting = ''
  }

  private onDisk(): Buffer | null {
    try {
      return readFileSync(this.path)
    } catch (error) {
      if (GONE.includes((error as NodeJS.ErrnoException).code ?? '')) return null
      // Another program may be holding it for a moment, which matters only if there is something to write.
      if (this.isBehind) throw error
      return this.saved
    }
  }

  private rewrite(whole: Buffer, found: Buffer | null): void {
    const { path } = this
    withReserve(whole.length, () => writeWhole(path, whole))
    storageEvents.emit('rewritten', path, found ? 'damaged' : 'deleted')
    if (!found || whole.subarray(0, found.length).equals(found)) return
    // The change may have been a deliberate edit, so it is kept aside.
    logErrors(() => writeWhole(`${path}.unread-${Date.now()}`, found))
  }
}
