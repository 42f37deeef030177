import { existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type * as Koffi from 'koffi'
import { TRUNCATION_REPORT } from '../decoding'
import type { FfmpegBuild } from '../probe'
import { findTool } from '../tools'
import { bindCalls, type Calls, type Libraries } from './calls'
import { LAYOUTS, type Layout } from './layouts'

export interface Libav extends Calls {
  readonly layout: Layout
  readonly koffi: typeof Koffi
  /** Whether a demuxer has said, since this was last asked, that its file breaks off. */
  heardOfTruncation(): boolean
}

const NAMES = ['avutil', 'avcodec', 'avformat'] as const
const LOG_WARNING = 24

/** Libraries cannot be unloaded, and two builds in one process would be confused with each other. */
let loaded: { readonly key: string; readonly libav?: Libav } | undefined

/** The very libraries that the ffmpeg in use is made of, if this process can load them and knows their layout. */
export function loadLibav(build: FfmpegBuild): Libav | undefined {
  // Electron has its own cut-down ffmpeg under the same names.
  if (process.platform !== 'linux' || !['x64', 'arm64'].includes(process.arch) || process.versions.electron) return
  const majors = NAMES.map((name) => (build.libraries[`lib${name}`] ?? 0) >> 16)
  const layout = LAYOUTS[majors.join(' ')]
  if (!layout || !build.configuration.includes('--enable-shared')) return
  const [folder, probeFolder] = [findTool('ffmpeg'), findTool('ffprobe')].map((tool) => dirname(realpathSync(tool)))
  // It was ffprobe that described the build.
  if (folder !== probeFolder) return
  const key = JSON.stringify([folder, build])
  loaded ??= { key, libav: tryToLoad(folder, build, majors, layout) }
  return loaded.key === key ? loaded.libav : undefined
}

function tryToLoad(
  programFolder: string,
  build: FfmpegBuild,
  majors: readonly number[],
  layout: Layout,
): Libav | undefined {
  try {
    const koffi = createRequire(import.meta.url)('koffi') as typeof Koffi
    const [avutil, avcodec, avformat] = NAMES.map((name, i) => {
      const file = `lib${name}.so.${majors[i]}`
      const beside = join(programFolder, '..', 'lib', file)
      return koffi.load(existsSync(beside) ? beside : file, { lazy: true })
    })
    const libraries = { avutil, avcodec, avformat }
    if (!isBuild(libraries, build)) return
    return { ...bindCalls(libraries), layout, koffi, heardOfTruncation: listenToLog(koffi, libraries) }
  } catch {
    // Koffi is optional, and a library may be missing or need a newer C++ runtime than Node has loaded.
    return undefined
  }
}

function isBuild(libraries: Libraries, build: FfmpegBuild): boolean {
  return NAMES.every(
    (name) =>
      libraries[name].func(`unsigned int ${name}_version()`)() === build.libraries[`lib${name}`] &&
      libraries[name].func(`const char *${name}_configuration()`)() === build.configuration,
  )
}

/** Only the log tells a file that breaks off from one that ends. This also keeps the log off standard error. */
function listenToLog(koffi: typeof Koffi, { avutil }: Libraries): () => boolean {
  let heard = false
  const listener = (_source: unknown, level: number, format: bigint): void => {
    heard ||= (level & 0xff) <= LOG_WARNING && TRUNCATION_REPORT.test(koffi.decode.string(format))
  }
  const type = koffi.pointer(koffi.proto('void', ['void *', 'int', 'void *', 'void *']))
  avutil.func('void av_log_set_callback(void *)')(koffi.register(listener, type))
  return () => {
    const answer = heard
    heard = false
    return answer
  }
}
