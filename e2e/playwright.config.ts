import { defineConfig } from '@playwright/test'
import { findLightChromium } from './support/chromium'

export default defineConfig({
  outputDir: '../test-results',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 20_000, launchOptions: { executablePath: findLightChromium() } },
  projects: [
    { name: 'journeys', testIgnore: ['corpus/**', 'mailbox.spec.ts'] },
    { name: 'mailbox', testMatch: 'mailbox.spec.ts' },
    { name: 'corpus', testDir: 'corpus' },
  ],
})
