// Compiles each AssemblyScript file to WebAssembly, and stores that beside it as JSON, which every bundler can import.
import { compileString } from 'assemblyscript/asc'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './system.js'

const KERNELS = ['vision/detect/network/kernel', 'vision/virtual/picture/chip']
const OPTIONS = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], initialMemory: 1, noAssert: true }

for (const kernel of KERNELS) {
  const { error, stderr, binary } = await compileString(readFileSync(join(root, `${kernel}.as`), 'utf8'), OPTIONS)
  if (error) throw new Error(stderr.toString())
  const json = JSON.stringify({ wasm: Buffer.from(binary).toString('base64') }, null, 2)
  writeFileSync(join(root, `${kernel}.json`), `${json}\n`)
}
