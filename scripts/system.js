// Running programs and installing system packages. Everything here prints to standard error only.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'

export const root = join(import.meta.dirname, '..')
export const cache = join(root, '.cache')
export const isRoot = process.getuid?.() === 0
const STOP_SIGNALS = ['SIGINT', 'SIGTERM']

/** Set-up that needs the user's help. The message says what to do. */
export class SetupError extends Error {
  name = 'SetupError'
}

export function hasProgram(command, versionFlag = '--version') {
  return !spawnSync(command, [versionFlag], { stdio: 'ignore' }).error
}

/** Runs a step of the set-up and returns its output, which is shown only if it fails. */
export function quietly(command, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    ...options,
  })
  if (status === 0) return stdout
  const cause = error?.message ?? (stderr || stdout).trim().split('\n').slice(-5).join('\n')
  throw new SetupError(`"${command} ${args.join(' ')}" failed:\n${cause}`)
}

/** Runs a program in the foreground from the project's root, and resolves to its exit code. */
export async function run(command, args, env = {}) {
  const child = spawn(command, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } })
  // Stopping this script must not leave the app or the tests running.
  const stop = (signal) => {
    child.once('exit', () => process.exit(1))
    child.kill(signal)
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  try {
    const [code] = await once(child, 'exit')
    return code ?? 1
  } catch (error) {
    throw new SetupError(`Could not start ${command}: ${error.message}`)
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop)
  }
}

export function runNode(script, args, env) {
  return run(process.execPath, [join(root, script), ...args], env)
}

export function canInstallPackages() {
  return isRoot && hasProgram('apt-get')
}

/** Debian 13 and Ubuntu 24.04 renamed some libraries with a t64 suffix. */
function localName(name) {
  const renamed = spawnSync('apt-cache', ['show', `${name}t64`], { encoding: 'utf8' }).stdout
  return renamed ? `${name}t64` : name
}

export function installPackages(names, purpose) {
  if (!hasProgram('apt-get')) {
    throw new SetupError(
      `Baize needs ${purpose}. Install it with this system's package manager (on Debian: ${names.join(' ')}), then try again.`,
    )
  }
  if (!isRoot) {
    const command = `sudo apt-get install ${names.map(localName).join(' ')}`
    throw new SetupError(`Baize needs ${purpose}. Run "${command}", then try again.`)
  }
  console.error(`Installing ${purpose}...`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  // Tests that run side by side may each need something.
  const oneAtATime = ['/run/lock/baize-apt', 'apt-get']
  // One dead repository fails the update, though the rest may well hold what is needed.
  spawnSync('flock', [...oneAtATime, 'update', '-qq'], { env, stdio: 'ignore' })
  const flags = ['-qqy', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300']
  quietly('flock', [...oneAtATime, 'install', ...flags, ...names.map(localName)], { env })
}

/** Runs a script's body, which returns the exit code. */
export async function main(body) {
  try {
    process.exitCode = await body()
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
