// Vitest reaches every import through a getter, which makes pixel loops several times slower than they really are, and
// evaluates every source again for each test file. So the tests are bundled together, and Node runs them itself.
import { build } from 'esbuild'
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, extname, join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { cache, root } from './system.js'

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

/** Resolves to the folder of the bundles. What several tests import is a chunk that they share. */
async function bundle(paths) {
  mkdirSync(cache, { recursive: true })
  const outdir = mkdtempSync(join(cache, 'bundled-tests-'))
  process.once('exit', () => rmSync(outdir, { recursive: true }))
  await build({
    entryPoints: paths,
    outbase: root,
    outdir,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    sourcemap: 'linked',
    sourcesContent: false,
    plugins: [ownAddress],
  })
  return outdir
}

/** Only Vitest's own loader can replace a module, or one of its exports. */
export function canBundle(path) {
  return !/\bvi\.(mock|doMock)\(|^import \* as /m.test(readFileSync(path, 'utf8'))
}

/** A Vite plugin that swaps each test file that `isBundled` for its bundle. */
export function bundleTests(isBundled) {
  let vitest
  let bundling
  return {
    name: 'bundle-tests',
    enforce: 'pre',
    config: () => ({ test: { server: { deps: { external: [/\/bundled-tests-/] } } } }),
    configureVitest: (context) => void (vitest = context.vitest),
    async load(path) {
      if (vitest.config.watch || !isBundled(path)) return null
      bundling ??= bundle(vitest.state.getPaths().filter(isBundled))
      return `import ${JSON.stringify(join(await bundling, relative(root, path).replace(/ts$/, 'js')))}`
    },
  }
}
