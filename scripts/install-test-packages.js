// Each test installs what it lacks, but on a new machine one call is quicker, and no test meets a half-installed program.
import { ensureRtspServer } from './ensure-rtsp-server.js'
import { canInstallPackages, installPackages, main } from './system.js'

const PACKAGES = [
  ...['ffmpeg', 'xvfb', 'mosquitto', 'openssl', 'socat', 'arduino-builder', 'arduino-core-avr'],
  ...['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils', 'chromium-headless-shell'],
]

await main(() => {
  if (canInstallPackages()) installPackages(PACKAGES, 'the programs that the tests use')
  ensureRtspServer()
  return 0
})
