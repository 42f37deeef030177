// What the scoreboard's tests need from the system: pseudo-terminals, and the real sketch compiled.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cache, hasProgram, installPackages, quietly, root } from './system.js'

const ARDUINO_HARDWARE = '/usr/share/arduino/hardware'

export function ensureSocat() {
  if (!hasProgram('socat', '-V')) installPackages(['socat'], 'socat, to stand in for a serial cable')
}

function compile(sketch, folder) {
  if (!hasProgram('arduino-builder', '-version') || !existsSync(join(ARDUINO_HARDWARE, 'arduino', 'avr')))
    installPackages(['arduino-builder', 'arduino-core-avr'], "the Arduino compiler, to test the board's firmware")
  quietly('arduino-builder', [
    ...['-compile', '-fqbn', 'arduino:avr:uno', '-tools', '/usr/bin', '-build-path', folder],
    ...['-hardware', ARDUINO_HARDWARE, '-hardware', '/usr/share/arduino-builder'],
    // Debian's compiler leaves this undefined, and the core needs it.
    ...['-prefs', 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__'],
    join(sketch, 'scoreboard.ino'),
  ])
  quietly('avr-objcopy', ['-O', 'binary', '-R', '.eeprom', 'scoreboard.ino.elf', 'image.bin'], { cwd: folder })
}

/** The sketch's flash image. It is compiled again whenever a source has changed. */
export function firmwareImage() {
  const sketch = join(root, 'firmware', 'scoreboard')
  const sources = readdirSync(sketch).map((name) => readFileSync(join(sketch, name)))
  const images = join(cache, 'firmware')
  const image = join(images, `${createHash('sha256').update(Buffer.concat(sources)).digest('hex')}.bin`)
  if (!existsSync(image)) {
    mkdirSync(images, { recursive: true })
    const folder = mkdtempSync(join(images, 'build-'))
    try {
      compile(sketch, folder)
      renameSync(join(folder, 'image.bin'), image)
    } finally {
      rmSync(folder, { recursive: true })
    }
  }
  return readFileSync(image)
}
