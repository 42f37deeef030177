import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

/** These scripts find the project from their own path, which a benchmark's bundle would change. */
export const script = (name) => import(pathToFileURL(resolve('scripts', name)).href)
