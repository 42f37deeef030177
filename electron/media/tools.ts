import { join } from 'node:path'
import { InputError } from '../../rules/input-error'
import { ensureDecoder } from '../../scripts/ensure-decoder.js'

// This file and the bundles that hold it are all two folders down.
const ROOT = join(import.meta.dirname, '..', '..')

/** Installs ffmpeg if it is missing, or says how to. */
export function findTool(tool: 'ffmpeg' | 'ffprobe'): string {
  try {
    return ensureDecoder(tool, ROOT)
  } catch (error) {
    throw error instanceof Error && error.name === 'SetupError' ? new InputError(error.message) : error
  }
}

/** Reads the one local file: its name is never taken for an address, an option or a numbered pattern. */
export function inputArguments(path: string, format?: string): string[] {
  const single = format === 'image2' ? ['-f', 'image2', '-pattern_type', 'none'] : []
  return ['-protocol_whitelist', 'file', ...single, '-i', `file:${path}`]
}
