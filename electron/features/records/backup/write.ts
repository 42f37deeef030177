import { createWriteStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { pack, type Pack } from 'tar-stream'
import { InputError } from '../../../../rules/input-error'
import { sha256 } from '../../../app/sha256'
import { unsavedIn } from '../../../app/storage/unsaved'
import { writeThroughDraft } from '../../../app/storage/write-whole'
import { filesAt, type FoundFile } from '../folders'
import { MAX_FILE_BYTES } from '../../../app/storage/checked-lines'
import { BACKED_UP, belongsInBackup } from './contents'
import {
  CHECKSUMS_NAME,
  DATA_PREFIX,
  HEADER_NAME,
  VERSION,
  type BackupHeader,
  type BackupSummary,
  type Progress,
} from './format'
import { readBackup } from './read'

interface Listed extends FoundFile {
  readonly read: () => Promise<Buffer>
}

/** What the disk has refused goes in as it is in memory. */
function listUnsaved(folder: string): Listed[] {
  return unsavedIn(folder)
    .map(({ file }) => ({
      path: relative(folder, file.path).replaceAll(sep, '/'),
      bytes: file.contents().length,
      read: async () => file.contents(),
    }))
    .filter(({ path }) => belongsInBackup(path))
}

async function listFiles(folder: string): Promise<Listed[]> {
  const files = new Map<string, Listed>()
  for (const item of BACKED_UP) {
    for await (const file of filesAt(folder, item)) {
      if (file.path.endsWith('.draft')) continue
      if (!belongsInBackup(file.path)) throw new InputError(`${file.path} has a name that a backup cannot hold`)
      if (file.bytes > MAX_FILE_BYTES) throw new InputError(`${file.path} is over ${MAX_FILE_BYTES / 2 ** 20} MB`)
      files.set(file.path, { ...file, read: () => readFile(join(folder, file.path)) })
    }
  }
  for (const file of listUnsaved(folder)) files.set(file.path, file)
  return [...files.values()]
}

/** One file at a time is in memory, so each is whole as of one moment. */
async function fill(archive: Pack, files: readonly Listed[], createdAt: string, progress: Progress): Promise<void> {
  const add = (name: string, bytes: Buffer): Promise<void> =>
    new Promise((resolve, reject) => archive.entry({ name }, bytes, (error) => (error ? reject(error) : resolve())))
  const header: BackupHeader = {
    format: 'baize-backup',
    version: VERSION,
    createdAt,
    files: files.length,
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
  }
  await add(HEADER_NAME, Buffer.from(JSON.stringify(header)))
  const checksums: Record<string, string> = {}
  for (const [index, { path, read }] of files.entries()) {
    const bytes = await read()
    checksums[path] = sha256(bytes)
    await add(DATA_PREFIX + path, bytes)
    progress(index + 1, 2 * files.length)
  }
  await add(CHECKSUMS_NAME, Buffer.from(JSON.stringify(checksums)))
  archive.finalize()
}

/** The file takes its name only once it has been read back whole, so a failure leaves any older backup as it was. */
export function writeBackup(
  folder: string,
  path: string,
  progress: Progress = () => {},
  createdAt = new Date().toISOString(),
): Promise<BackupSummary> {
  return writeThroughDraft('The backup', path, async (draft) => {
    const files = await listFiles(folder)
    const archive = pack()
    fill(archive, files, createdAt, progress).catch((error: Error) => archive.destroy(error))
    await pipeline(Readable.from(archive), createGzip(), createWriteStream(draft, { flush: true }))
    return readBackup(draft, undefined, (done, total) => progress(total + done, 2 * total))
  })
}
