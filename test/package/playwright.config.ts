// For `npm run check:package`. These take minutes, so `npm test` leaves them out.
import { defineConfig } from '@playwright/test'
import base from '../../playwright.config'

export default defineConfig(base, {
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/package',
  timeout: 1_500_000,
  expect: { timeout: 90_000 },
  reporter: [['list', { printSteps: true }]],
})
