import { spawn } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasProgram, installPackages, quietly, SetupError } from './system.js'

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Calls `body` with the environment of a display of its own, so that test windows never cover the user's. */
export async function withVirtualDisplay(body) {
  if (process.platform !== 'linux') return body({})
  if (!hasProgram('Xvfb', '-help')) installPackages(['xvfb'], 'the virtual display Xvfb')
  return withServer('Xvfb', ['-screen', '0', '1920x1080x24'], body)
}

const DUMMY_DRIVER = '/usr/lib/xorg/modules/drivers/dummy_drv.so'
const TWO_DISPLAYS = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 65536
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 3200 1080
  EndSubSection
EndSection
`
const MODES = {
  '720p': '74.25 1280 1390 1430 1650 720 725 730 750',
  '1080p': '148.5 1920 2008 2052 2200 1080 1084 1089 1125',
}

/**
 * Calls `body` with the environment of two displays, of which Xvfb can offer only one, and with a function that plugs
 * in or unplugs the second. That one is 1920 by 1080, to the right of a 1280 by 720 one.
 */
export async function withTwoDisplays(body) {
  if (!existsSync(DUMMY_DRIVER) || !hasProgram('xrandr')) {
    installPackages(['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils'], 'a server for two displays')
  }
  const folder = mkdtempSync(join(tmpdir(), 'baize-displays-'))
  const [config, log] = ['xorg.conf', 'xorg.log'].map((name) => join(folder, name))
  writeFileSync(config, TWO_DISPLAYS)
  try {
    return await withServer('Xorg', ['-config', config, '-logfile', log, '-novtswitch', '-sharevts'], (env) => {
      const xrandr = (words) => quietly('xrandr', words.split(' '), { env: { ...process.env, ...env } })
      const plug = (plugged) => {
        xrandr(`--output DUMMY1 ${plugged ? '--mode 1080p --pos 1280x0' : '--off'}`)
        // The driver calls an output connected only once it has been probed again.
        xrandr('--query')
      }
      Object.entries(MODES).forEach(([name, timings], output) => {
        xrandr(`--newmode ${name} ${timings}`)
        xrandr(`--addmode DUMMY${output} ${name}`)
      })
      xrandr('--output DUMMY0 --mode 720p --pos 0x0 --primary')
      plug(true)
      return body(env, plug)
    })
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

async function withServer(program, flags, body) {
  const server = spawn(program, ['-displayfd', '3', ...flags, '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  })
  process.once('exit', () => server.kill())
  try {
    const number = await new Promise((resolve, reject) => {
      server.stdio[3].once('data', (line) => resolve(String(line).trim()))
      server.once('exit', (code) => reject(new SetupError(`The virtual display ${program} stopped with code ${code}.`)))
    })
    return await body({ DISPLAY: `:${number}`, WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: 'x11' })
  } finally {
    server.kill()
  }
}
