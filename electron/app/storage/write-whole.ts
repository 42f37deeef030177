import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { InputError } from '../../../rules/input-error'
import { renamePatiently, renamePatientlySync } from './rename'

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EACCES: 'no permission to write there',
  EPERM: 'no permission to write there',
  EROFS: 'the disk is read-only',
}

/** Why a write failed, in a user's words. */
export function writeFault(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException
  return WRITE_FAULTS[code ?? ''] ?? message
}

/** Turns a failed write into a message that names `what` and the cause. */
export function saving<Result>(what: string, write: () => Result): Result {
  try {
    return write()
  } catch (error) {
    throw new InputError(`${what} could not be saved: ${writeFault(error)}.`)
  }
}

/** Replaces a file so that a crash or a full disk leaves either all of the old text or all of the new. */
export function writeWhole(path: string, text: string | Uint8Array, mode?: number): void {
  const draft = `${path}.${process.pid}.draft`
  mkdirSync(dirname(path), { recursive: true })
  try {
    writeFileSync(draft, text, { flush: true, mode })
    renamePatientlySync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

/** Asks where to save, and only then makes the contents. Resolves to the path, or to null if the user cancels. */
export async function saveAs(
  { askWhereToSave }: { askWhereToSave(suggestedName: string): Promise<string | null> },
  suggestedName: string,
  make: () => string | Uint8Array | Promise<string | Uint8Array>,
): Promise<string | null> {
  const path = await askWhereToSave(suggestedName)
  if (!path) return null
  const contents = await make()
  saving(path, () => writeWhole(path, contents))
  return path
}

/** As `writeWhole`, for a file too large for memory, which `fill` writes under another name. */
export async function writeThroughDraft<Result>(
  what: string,
  path: string,
  fill: (draft: string) => Promise<Result>,
): Promise<Result> {
  const draft = `${path}.draft`
  try {
    const result = await fill(draft)
    await renamePatiently(draft, path)
    return result
  } catch (error) {
    throw new InputError(`${what} could not be saved: ${writeFault(error).replace(/\.$/, '')}.`)
  } finally {
    await rm(draft, { force: true }).catch(() => {})
  }
}

/** 0 if there is no such file. */
export const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0

/** Throws if the folder will not take a file of this size. */
export function tryWriting(folder: string, bytes = 1): void {
  const probe = join(folder, `disk-check.${process.pid}.draft`)
  try {
    writeFileSync(probe, Buffer.alloc(bytes))
  } finally {
    rmSync(probe, { force: true })
  }
}
