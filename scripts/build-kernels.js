// Compiles AssemblyScript to WebAssembly, and stores that beside it as JSON, which every bundler can import.
import { main } from 'assemblyscript/asc'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './system.js'

/** Each kernel has what these files export, and is named after the first. */
const KERNELS = [['vision/detect/network/kernel'], ['vision/virtual/picture/chip', 'vision/virtual/picture/tile']]
const OPTIONS = ['--optimizeLevel', '3', '--runtime', 'stub', '--enable', 'simd', '--initialMemory', '1', '--noAssert']

/** The compiler asks for .ts files, a name that would bring them before tsc too. */
function readFile(name) {
  const path = join(root, name.replace(/\.ts$/, '.as'))
  return path.endsWith('.as') && existsSync(path) ? readFileSync(path, 'utf8') : null
}

for (const files of KERNELS) {
  const writeFile = (name, binary) => {
    const json = JSON.stringify({ wasm: Buffer.from(binary).toString('base64') }, null, 2)
    writeFileSync(join(root, name), `${json}\n`)
  }
  const args = [...files.map((file) => `${file}.ts`), '--outFile', `${files[0]}.json`, ...OPTIONS]
  const { error, stderr } = await main(args, { readFile, writeFile })
  if (error) throw new Error(stderr.toString())
}
