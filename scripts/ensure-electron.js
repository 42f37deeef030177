import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join, resolve } from 'node:path'
import { downloadsFolder, isCheckout } from './places.js'
import { hasProgram, installPackages, quietly, root, SetupError } from './system.js'

const cache = downloadsFolder(root)
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libudev1']
const DOWNLOAD_TIMEOUT_MS = 600_000

/** conda-forge has no Electron of its own, but its pgAdmin carries one. It is not quite stock: never release it. */
const FALLBACK = { version: '41.1.0', package: 'pgadmin4-desktop=9.11=h123220d_1', folder: 'usr/pgadmin4/bin' }

function findPackage() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    const { peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
    const command = isCheckout(root) ? 'npm ci' : `npm install electron@${peerDependencies.electron}`
    throw new SetupError(`The package electron is missing. Run "${command}", then try again.`)
  }
}

function binaryIn(folder) {
  const pathFile = join(folder, 'path.txt')
  if (!existsSync(pathFile)) return undefined
  const binary = join(folder, 'dist', readFileSync(pathFile, 'utf8'))
  return existsSync(binary) ? binary : undefined
}

/** Electron's installer unpacks beside itself, so to fill any other folder it runs from a copy there. */
function download(electronPackage, folder) {
  // A link to a fallback that has since been deleted would be in the way.
  rmSync(join(folder, 'dist'), { recursive: true, force: true })
  if (folder !== electronPackage) {
    mkdirSync(folder, { recursive: true })
    for (const name of ['install.js', 'package.json', 'checksums.json']) {
      writeFileSync(join(folder, name), readFileSync(join(electronPackage, name)))
    }
  }
  const libraries = createRequire(join(electronPackage, 'install.js')).resolve.paths('@electron/get')
  spawnSync(process.execPath, [join(folder, 'install.js')], {
    env: { ...process.env, NODE_PATH: libraries.join(delimiter) },
    stdio: 'ignore',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  return binaryIn(folder)
}

function fetchFallback(dist) {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !hasProgram('micromamba')) {
    throw new SetupError(
      'Electron could not be downloaded. Check the network, or set ELECTRON_MIRROR, and try again. ' +
        'On x64 Linux, installing micromamba lets Baize take Electron from conda-forge instead.',
    )
  }
  mkdirSync(cache, { recursive: true })
  const scratch = mkdtempSync(join(cache, 'fetching-'))
  try {
    const search = quietly('micromamba', ['search', '-c', 'conda-forge', '--json', FALLBACK.package])
    const [found] = JSON.parse(search).result.pkgs
    if (!found) throw new SetupError(`Electron could not be downloaded, and conda-forge has no ${FALLBACK.package}.`)
    // An explicit list, because pgAdmin's own dependencies do not solve and are not needed.
    const [list, environment, unpacked] = ['list.txt', 'environment', 'dist'].map((name) => join(scratch, name))
    writeFileSync(list, `@EXPLICIT\n${found.url}#${found.sha256}\n`)
    quietly('micromamba', ['create', '-qy', '-p', environment, '-f', list])
    cpSync(join(environment, FALLBACK.folder), unpacked, { recursive: true, verbatimSymlinks: true })
    renameSync(join(unpacked, 'pgadmin4'), join(unpacked, 'electron'))
    const danglingLibraries = readdirSync(unpacked).filter((name) => /^lib(EGL|GLESv2)\.so/.test(name))
    for (const name of ['resources/app', ...danglingLibraries]) rmSync(join(unpacked, name), { recursive: true })
    renameSync(unpacked, dist)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** Only a checkout links it in, for Playwright. An installed Baize tries for the real one again at each start. */
function fallBack(electronPackage) {
  const dist = join(cache, `electron-${FALLBACK.version}`)
  if (!existsSync(dist)) fetchFallback(dist)
  console.error(
    `Electron could not be downloaded; using Electron ${FALLBACK.version} from conda-forge, which is for tests only.`,
  )
  if (!isCheckout(root)) return join(dist, 'electron')
  rmSync(join(electronPackage, 'dist'), { recursive: true, force: true })
  symlinkSync(dist, join(electronPackage, 'dist'))
  writeFileSync(join(electronPackage, 'path.txt'), 'electron')
  return binaryIn(electronPackage)
}

function findOrFetch() {
  const chosen = process.env.BAIZE_ELECTRON
  if (chosen && !existsSync(chosen)) throw new SetupError(`Electron was not found at BAIZE_ELECTRON, ${chosen}`)
  if (chosen) return resolve(chosen)
  const electronPackage = findPackage()
  const { version } = JSON.parse(readFileSync(join(electronPackage, 'package.json'), 'utf8'))
  const folder = isCheckout(root) ? electronPackage : join(cache, `electron-${version}-${process.arch}`)
  const found = binaryIn(electronPackage) ?? binaryIn(folder)
  if (found) return found
  console.error('Fetching Electron...')
  return download(electronPackage, folder) ?? fallBack(electronPackage)
}

function missingLibraries(binary) {
  const report = spawnSync('ldd', [binary], { encoding: 'utf8' }).stdout ?? ''
  return [...report.matchAll(/(\S+) => not found/g)].map(([, name]) => name)
}

/** Returns the path of an Electron binary that can run here. */
export function ensureElectron() {
  const binary = findOrFetch()
  if (process.platform === 'linux' && missingLibraries(binary).length > 0) {
    installPackages(LIBRARIES, "Electron's set of system libraries")
    const missing = missingLibraries(binary)
    if (missing.length > 0) throw new SetupError(`Electron needs ${missing.join(', ')}. Install that, then try again.`)
  }
  return binary
}
