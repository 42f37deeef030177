// Bundles a Node entry point from the TypeScript sources, and only when one of them has changed.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from './system.js'

function isFresh(output, inputList) {
  if (!existsSync(output) || !existsSync(inputList)) return false
  const builtAt = statSync(output).mtimeMs
  const changedAt = (input) => statSync(join(root, input), { throwIfNoEntry: false })?.mtimeMs ?? Infinity
  return JSON.parse(readFileSync(inputList, 'utf8')).every((input) => changedAt(input) < builtAt)
}

// Two commands may start at once, and neither should read a half-written file.
function writeWhole(path, contents) {
  writeFileSync(`${path}.${process.pid}`, contents)
  renameSync(`${path}.${process.pid}`, path)
}

/** Returns the path of `out/node/<name>.js`, built from `entry`. */
export async function bundle(entry, name) {
  const output = join(root, 'out', 'node', `${name}.js`)
  const inputList = `${output}.inputs.json`
  if (isFresh(output, inputList)) return output
  const { build } = await import('esbuild')
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile: output,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // Two are native, and find their binaries by their own paths. The third is large, and seldom needed.
    external: ['serialport', 'node-av', 'heic-decode'],
    // Bundled CommonJS libraries still call require for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    metafile: true,
    write: false,
  })
  mkdirSync(dirname(output), { recursive: true })
  writeWhole(inputList, JSON.stringify(Object.keys(metafile.inputs)))
  writeWhole(output, outputFiles[0].contents)
  return output
}

export function bundleCommandLine() {
  return bundle('electron/cli/main.ts', 'cli')
}
