// On Linux and macOS, serialport makes a libuv handle each time that it opens a port, and never frees it. A board that
// does not answer is opened every few seconds, all day. A handle belongs to a descriptor's number and not to its file,
// so one for each number is enough. Freeing them late would be worse: libuv would stop watching whatever had the number.
import { createRequire } from 'node:module'

interface Poller {
  destroy(): void
  emitCanceled(): void
}

interface PollerModule {
  Poller: new (fd: number) => Poller
}

const pollers = new Map<number, Poller>()
let isReusing = false

/** Call it before a port is opened, with the path of serialport's own entry. */
export function reusePollers(serialportPath: string): void {
  if (isReusing) return
  const library = createRequire(serialportPath)('@serialport/bindings-cpp/dist/poller.js') as PollerModule
  library.Poller = new Proxy(library.Poller, {
    construct(Poller, [fd]: [number]): Poller {
      const poller = pollers.get(fd) ?? new Poller(fd)
      // A closing port has already stopped it. To destroy it frees nothing, and makes it unusable.
      poller.destroy = poller.emitCanceled
      pollers.set(fd, poller)
      return poller
    },
  })
  isReusing = true
}
