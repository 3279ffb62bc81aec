import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findOnPath, installIfRoot } from '../../scripts/system-program.mjs'

const SHELL = 'chromium-headless-shell'

const installed = () =>
  process.env.CHROMIUM_PATH ||
  findOnPath(['chromium', 'chromium-browser', 'google-chrome']) ||
  [chromium.executablePath()].find(existsSync)

/** One that is here already, else Playwright's own download, else the system's package. */
export function findChromium() {
  if (!installed()) spawnSync('npx playwright install chromium', { stdio: 'inherit', shell: true, timeout: 300_000 })
  if (!installed()) installIfRoot('chromium')
  const path = installed()
  if (!path) throw new Error('The browser tests need Chromium. Install it, or set CHROMIUM_PATH.')
  return path
}

/** Chromium without its windows, if the system has that: it opens a page four times as quickly. */
export function findLightChromium() {
  const whole = findChromium()
  if (process.env.CHROMIUM_PATH) return whole
  if (!findOnPath([SHELL])) installIfRoot(SHELL)
  return findOnPath([SHELL]) ?? whole
}
