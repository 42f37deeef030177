import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { extract } from 'tar-stream'
import { InputError } from '../../../../rules/input-error'
import { sha256 } from '../../../app/sha256'
import { MAX_FILE_BYTES, parseJson } from '../../../app/storage/checked-lines'
import { belongsInBackup } from './contents'
import { CHECKSUMS_NAME, DATA_PREFIX, HEADER_NAME, MAX_FILES, MAX_TOTAL_BYTES, VERSION } from './format'
import {
  checksumsSchema,
  headerSchema,
  versionSchema,
  type BackupHeader,
  type Progress,
  type BackupSummary,
} from './format'

/** What a file may add to the archive besides its bytes: headers, padding and its checksum. */
const OVERHEAD_BYTES = 4096
/** For journals that grew while they were being saved. */
const SLACK_BYTES = 16e6

type Receiver = (path: string, bytes: Buffer) => Promise<void>

const damaged = (why: string): InputError => new InputError(`This backup is damaged: ${why}.`)
const notABackup = (): InputError => new InputError('This file is not a Baize backup, or its start is damaged.')

function parseHeader(bytes: Buffer): BackupHeader {
  const json = parseJson(bytes.toString())
  if ((versionSchema.safeParse(json).data?.version ?? 0) > VERSION) {
    throw new InputError('This backup is from a newer Baize. Update Baize, and restore it then.')
  }
  const header = headerSchema.safeParse(json).data
  if (!header) throw notABackup()
  if (header.files > MAX_FILES || header.bytes > MAX_TOTAL_BYTES) {
    throw new InputError(`This backup is too large: the limit is ${MAX_FILES} files and ${MAX_TOTAL_BYTES / 1e9} GB.`)
  }
  return header
}

/** Takes an archive's entries in order, and throws at the first that a backup would not have. */
class Checker {
  header?: BackupHeader
  private readonly seen = new Map<string, string>()
  private isComplete = false

  constructor(
    private readonly receive: Receiver | undefined,
    private readonly progress: Progress,
  ) {}

  get mostBytes(): number {
    const { bytes = 0, files = 0 } = this.header ?? {}
    return bytes + files * OVERHEAD_BYTES + SLACK_BYTES
  }

  async take(name: string, isFile: boolean, size: number, read: () => Promise<Buffer>): Promise<void> {
    if (!this.header && (name !== HEADER_NAME || !isFile)) throw notABackup()
    const path = name.startsWith(DATA_PREFIX) ? name.slice(DATA_PREFIX.length) : ''
    if (this.header && (!isFile || this.isComplete || !(name === CHECKSUMS_NAME || belongsInBackup(path)))) {
      throw new InputError(
        `This backup holds ${JSON.stringify(name.slice(0, 100))}, which this Baize does not restore.`,
      )
    }
    if (size > MAX_FILE_BYTES) throw new InputError(`This backup holds a file of over ${MAX_FILE_BYTES / 2 ** 20} MB.`)
    const bytes = await read()
    if (!this.header) this.header = parseHeader(bytes)
    else if (name === CHECKSUMS_NAME) this.compare(bytes)
    else {
      if (this.seen.has(path) || this.seen.size === this.header.files) throw damaged(`${path} is one file too many`)
      this.seen.set(path, sha256(bytes))
      await this.receive?.(path, bytes)
      this.progress(this.seen.size, this.header.files)
    }
  }

  summary(): BackupSummary {
    if (!this.header) throw notABackup()
    const { createdAt, files, bytes } = this.header
    if (!this.isComplete || this.seen.size < files) throw damaged('part of it is missing')
    const journals = [...this.seen.keys()].filter((path) => path.startsWith('matches/')).length
    return { createdAt, files, bytes, journals }
  }

  private compare(bytes: Buffer): void {
    const listed = checksumsSchema.safeParse(parseJson(bytes.toString())).data ?? {}
    const wrong = [...this.seen.keys(), ...Object.keys(listed)].find((path) => this.seen.get(path) !== listed[path])
    if (wrong !== undefined) throw damaged(`${wrong} is not as it was saved`)
    this.isComplete = true
  }
}

/** Checks a whole backup, or throws an InputError. What `receive` is given counts for nothing until it returns. */
export async function readBackup(
  path: string,
  receive?: Receiver,
  progress: Progress = () => {},
): Promise<BackupSummary> {
  const checker = new Checker(receive, progress)
  const archive = extract()
  async function* limited(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let total = 0
    for await (const chunk of chunks) {
      if ((total += chunk.length) > checker.mostBytes) throw damaged('it holds more than it says')
      yield chunk
    }
  }
  async function takeEntries(): Promise<void> {
    for await (const entry of archive) {
      const { name, type, size } = entry.header
      await checker.take(name, type === 'file', size, () => buffer(entry as AsyncIterable<Buffer>))
    }
  }
  const sink = archive as unknown as NodeJS.WritableStream
  const [taken, fed] = await Promise.allSettled([
    takeEntries(),
    pipeline(createReadStream(path), createGunzip(), limited, sink),
  ])
  const errors = [taken, fed].flatMap((end) => (end.status === 'rejected' ? [end.reason as NodeJS.ErrnoException] : []))
  if (errors.length === 0) return checker.summary()
  const refusal = errors.find((error) => error instanceof InputError)
  const code = errors.find(({ syscall }) => syscall)?.code
  if (refusal) throw refusal
  if (code) throw new InputError(`${path} cannot be read (${code}).`)
  throw checker.header ? damaged('it is cut short, or has been changed') : notABackup()
}
