import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'

export const APP_SCHEME = 'app'
const APP_HOST = 'baize'
export const CONSOLE_URL = `${APP_SCHEME}://${APP_HOST}/index.html`

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** OpenCV.js needs eval, and the virtual camera WebAssembly. A Worker obeys its own script's policy, so they alone get it. */
const WORKER_SOURCES: Readonly<Record<string, string>> = { vision: "'unsafe-eval'", virtual: "'wasm-unsafe-eval'" }
const WORKER = /^\/assets\/(vision|virtual)\.worker-[\w-]+\.js$/

export function isAppUrl(address: string): boolean {
  if (!URL.canParse(address)) return false
  const { protocol, host } = new URL(address)
  return protocol === `${APP_SCHEME}:` && host === APP_HOST
}

function contentSecurityPolicy(path: string): string {
  const worker = WORKER.exec(path)?.[1]
  return [
    "default-src 'none'",
    worker ? `script-src 'self' ${WORKER_SOURCES[worker]}` : "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    'media-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
}

/** Answers a window's request with one of the built files in `folder`, and with nothing else. */
export async function serveAppFile(folder: string, address: string): Promise<Response> {
  const { pathname } = new URL(address)
  const path = join(folder, pathname)
  const type = CONTENT_TYPES[extname(path)]
  const allowed = isAppUrl(address) && path.startsWith(folder + sep) && type !== undefined
  const body = allowed ? await readFile(path).catch(() => null) : null
  if (!body) return new Response(null, { status: 404 })
  return new Response(new Uint8Array(body), {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': contentSecurityPolicy(pathname),
      'X-Content-Type-Options': 'nosniff',
    },
  })
}
