// Vitest reaches every import through a getter, which makes pixel loops several times slower than they really are.
import { build } from 'esbuild'
import { readFile } from 'node:fs/promises'
import { dirname, extname } from 'node:path'
import { pathToFileURL } from 'node:url'

/** Each module keeps its own address. */
const ownAddress = {
  name: 'own-address',
  setup({ onLoad }) {
    onLoad({ filter: /\.[jt]s$/ }, async ({ path }) => ({
      loader: extname(path).slice(1),
      contents: (await readFile(path, 'utf8'))
        .replaceAll('import.meta.dirname', JSON.stringify(dirname(path)))
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href)),
    }))
  },
}

/** A Vite plugin that gives Vitest each test file matching `pattern` as one bundle with the sources that it tests. */
export function bundleTests(pattern) {
  return {
    name: 'bundle-tests',
    enforce: 'pre',
    async load(path) {
      if (!pattern.test(path)) return null
      const { outputFiles } = await build({
        entryPoints: [path],
        outdir: dirname(path),
        bundle: true,
        packages: 'external',
        platform: 'node',
        format: 'esm',
        sourcemap: 'external',
        write: false,
        plugins: [ownAddress],
      })
      const [map, code] = outputFiles.map(({ text }) => text)
      return { code, map }
    },
  }
}
