// npm runs this before it packs Baize, which it also does to install from git, and after any install in a checkout.
import { isAbsolute } from 'node:path'
import { buildProduct } from './build-app.js'
import { main } from './system.js'

const { npm_command: command, npm_package_resolved: source = '' } = process.env
// npm gives a plain path for a folder that it is packing, a file: address for one that it links, and otherwise none.
const isPacking = isAbsolute(source) || ['pack', 'publish', 'run', 'run-script'].includes(command)

// A checkout builds itself when it is used, so its install need not wait.
if (isPacking) await main(buildProduct)
