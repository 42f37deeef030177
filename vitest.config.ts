import { defineConfig } from 'vitest/config'
import { COMPILER_FLAGS } from './electron/cli/tune-engine.ts'
import { bundleTests, canBundle } from './scripts/bundle-tests.js'
import { root } from './scripts/system.js'
import { findTests } from './scripts/test-files.js'

// The scoreboard and most of the renderer use imports that only Vite understands.
const BUNDLED = /\/test\/(vision|projector|rules|electron(?!.*\/scoreboard\/)|renderer\/virtual)\/.*\.test\.ts$/
// Their helper registers a hook.
const ALONE = 'test/electron/media/'

const isBundled = (path) => BUNDLED.test(path) && canBundle(path)
const { unit } = findTests(root, [])
const shared = unit.filter((path) => isBundled(`${root}/${path}`) && !path.startsWith(ALONE))

const bundler = bundleTests(isBundled)
const project = (test) => ({
  plugins: [bundler],
  test: {
    // No test may search a real network for cameras.
    env: { BAIZE_ONVIF_PROBE: '127.0.0.1' },
    // Only guards against hangs: speed is measured by the benchmarks.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    execArgv: [...COMPILER_FLAGS, '--max-semi-space-size=32'],
    ...test,
  },
})

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      // These files take turns in one process, so that V8 loads and optimises each module once.
      // Their helpers must register no hooks, and they must stop whatever they start.
      project({ name: 'shared', include: shared, isolate: false }),
      project({ name: 'isolated', include: ['test/**/*.test.{ts,tsx}'], exclude: shared }),
    ],
  },
})
