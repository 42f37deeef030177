import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  writeSync,
} from 'node:fs'
import { dirname } from 'node:path'

/** A new file's name is durable only once its folder is. Windows cannot open a folder, and has no need to. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return
  const descriptor = openSync(folder, 'r')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** One match's file, or one day of a player's practice. Lines wait here until the disk has taken them. */
export class MatchFile {
  private waiting = ''

  /** `length` is how much of the file is good. What lies beyond was never acknowledged, and is written over. */
  constructor(
    readonly path: string,
    private readonly header: string,
    private length = 0,
  ) {}

  get isBehind(): boolean {
    return this.waiting !== ''
  }

  add(text: string): void {
    this.waiting += text
  }

  /** Returns once every line is on disk. If it throws, they are all still waiting. */
  flush(): void {
    if (!this.isBehind) return
    mkdirSync(dirname(this.path), { recursive: true })
    const descriptor = openSync(this.path, constants.O_WRONLY | constants.O_CREAT)
    try {
      this.write(descriptor)
    } finally {
      closeSync(descriptor)
    }
  }

  private write(descriptor: number): void {
    const { size } = fstatSync(descriptor)
    // Someone has deleted the file or cut it short. What is left stays, and any later line is enough to carry on from.
    const at = Math.min(size, this.length)
    const lead = at === 0 ? this.header : at < this.length ? '\n' : ''
    if (size > at) ftruncateSync(descriptor, at)
    const bytes = Buffer.from(lead + this.waiting)
    for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done, bytes.length - done, at + done)
    fdatasyncSync(descriptor)
    if (at === 0) syncFolder(dirname(this.path))
    this.length = at + bytes.length
    this.waiting = ''
  }
}
