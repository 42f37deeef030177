import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { InputError } from '../../../../rules/input-error'
import { renamePatiently } from '../../../app/storage/rename'
import { writeFault } from '../../../app/storage/write-whole'
import { freeBytes } from '../folders'
import type { BackupSummary, Progress } from './format'
import { readBackup } from './read'
import { READY, STAGING } from './swap'

/** Reads the whole backup and writes nothing. Throws an InputError if it cannot be restored here. */
export async function checkBackup(folder: string, path: string, progress?: Progress): Promise<BackupSummary> {
  const summary = await readBackup(path, undefined, progress)
  if (summary.bytes > freeBytes(folder)) {
    throw new InputError(`This backup needs ${Math.ceil(summary.bytes / 1e6)} MB, and the disk has no room for it.`)
  }
  return summary
}

/** It replaces the folder `into`. If it throws, what is there counts for nothing. */
export async function unpackBackup(path: string, into: string, progress?: Progress): Promise<BackupSummary> {
  const unpack = async (name: string, bytes: Buffer): Promise<void> => {
    try {
      await mkdir(dirname(join(into, name)), { recursive: true })
      await writeFile(join(into, name), bytes, { flag: 'wx', flush: true })
    } catch (error) {
      throw new InputError(`${name} could not be unpacked: ${writeFault(error)}.`)
    }
  }
  await rm(into, { recursive: true, force: true })
  await mkdir(into)
  return readBackup(path, unpack, progress)
}

/** Unpacks a backup beside the data, to take its place at the next start. If it throws, nothing has changed. */
export async function stageBackup(
  folder: string,
  path: string,
  progress?: Progress,
  prepare?: (unpacked: string) => Promise<void>,
): Promise<void> {
  const staging = join(folder, STAGING)
  try {
    await unpackBackup(path, staging, progress)
    await prepare?.(staging)
    await renamePatiently(staging, join(folder, READY))
  } finally {
    await rm(staging, { recursive: true, force: true })
  }
}
