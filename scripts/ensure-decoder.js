// Finds ffmpeg for the scripts and, as part of its bundle, for the command line.
import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { downloadsFolder } from './places.js'
import { canInstallPackages, hasProgram, installPackages, quietly, root, SetupError } from './system.js'

function canRun(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function locate(tool, ownTools) {
  const chosen = process.env.BAIZE_FFMPEG
  if (chosen && tool === 'ffmpeg') return canRun(chosen) ? chosen : undefined
  const onWindows = process.platform === 'win32'
  const folders = [
    chosen && dirname(chosen),
    ...(process.env.PATH ?? '').split(delimiter),
    join(ownTools, onWindows ? 'Library' : '', 'bin'),
  ]
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, onWindows ? `${tool}.exe` : tool))
    .find(canRun)
}

function install(ownTools) {
  if (canInstallPackages() || !hasProgram('micromamba')) return installPackages(['ffmpeg'], 'the video decoder ffmpeg')
  console.error('Installing the video decoder ffmpeg from conda-forge...')
  quietly('micromamba', ['create', '-qy', '-p', ownTools, '-c', 'conda-forge', 'ffmpeg'])
}

/**
 * The path of `tool`, from $BAIZE_FFMPEG, the PATH or Baize's own downloads. If none has it, this installs Debian's or
 * conda-forge's build. A bundle must pass `baizeRoot`, since it has moved this file.
 */
export function ensureDecoder(tool = 'ffmpeg', baizeRoot = root) {
  const ownTools = join(downloadsFolder(baizeRoot), 'tools')
  const found = locate(tool, ownTools)
  if (found) return found
  const chosen = process.env.BAIZE_FFMPEG
  if (chosen) throw new SetupError(`${tool} was not found at BAIZE_FFMPEG, ${chosen}`)
  install(ownTools)
  const installed = locate(tool, ownTools)
  if (!installed) throw new SetupError(`${tool} was not found: install ffmpeg, or set BAIZE_FFMPEG to its path`)
  return installed
}
