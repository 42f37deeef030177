import { defineConfig } from '@playwright/test'
import { join } from 'node:path'
import { cache } from './scripts/system.js'

// No test may search a real network for cameras.
process.env.BAIZE_ONVIF_PROBE = '127.0.0.1'
// The app's main script is compiled once for all its starts.
process.env.NODE_COMPILE_CACHE = join(cache, 'compiled')

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  // An app spends about half of a test waiting for balls to roll.
  workers: 2,
  // Only guards against hangs: every test waits on conditions.
  timeout: 600_000,
  expect: { timeout: 180_000 },
  forbidOnly: true,
  reporter: 'list',
})
