// Compiles the network's inner loop to WebAssembly, and stores it where every bundler can import it.
import { compileString } from 'assemblyscript/asc'
import { readFileSync, writeFileSync } from 'node:fs'

const source = readFileSync(new URL('convolve.as', import.meta.url), 'utf8')
const options = { optimizeLevel: 3, runtime: 'stub', enable: ['simd'], initialMemory: 16, noAssert: true }
const { error, stderr, binary } = await compileString(source, options)
if (error) throw new Error(stderr.toString())
const json = JSON.stringify({ wasm: Buffer.from(binary).toString('base64') }, null, 2)
writeFileSync(new URL('../vision/detect/network/kernel.json', import.meta.url), `${json}\n`)
