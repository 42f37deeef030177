// A padding file that reserves disk space, and is shortened a little at a time once the disk is full.
import { randomBytes } from 'node:crypto'
import { appendFileSync, statfsSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { sizeOf } from './write-whole'

/** The journals of about twenty matches. */
const RESERVE_BYTES = 8 * 2 ** 20
/** A write takes whole blocks, and may need one for its folder too. */
const MARGIN_BYTES = 16 * 2 ** 10
/** Whatever filled the disk may grab the freed room first, so a write is tried this many times. */
const DRAWS = 3

let reserve: string | null = null

/** Makes the reserve, or tops it up. It never takes more than half of the room that is left. */
export function keepReserve(folder: string): void {
  reserve = join(folder, 'reserve')
  try {
    const [size, { bavail, bsize }] = [sizeOf(reserve), statfsSync(folder)]
    const lacking = Math.min(RESERVE_BYTES, Math.floor((size + bavail * bsize) / 2)) - size
    // Zeros would take no room on a disk that compresses.
    if (lacking > MARGIN_BYTES) appendFileSync(reserve, randomBytes(lacking))
  } catch {
    // The disk's health check already reports a folder that cannot be written.
  }
}

/** False if there is nothing left to give. */
function draw(bytes: number): boolean {
  try {
    const size = reserve ? sizeOf(reserve) : 0
    if (reserve && size > 0) truncateSync(reserve, Math.max(0, size - bytes - MARGIN_BYTES))
    return size > 0
  } catch {
    return false
  }
}

/** Runs a write of `bytes`, and again with room from the reserve if the disk is full. */
export function withReserve(bytes: number, write: () => void): void {
  for (let draws = 0; ; draws++) {
    try {
      return write()
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if ((code !== 'ENOSPC' && code !== 'EDQUOT') || draws === DRAWS || !draw(bytes)) throw error
    }
  }
}
