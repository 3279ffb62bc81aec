import { userAgentFromString } from 'next/server'

const MAX_LENGTH = 100

/** Names a browser and its system, as in "Firefox · Linux". */
export function deviceOf(userAgent: string | null | undefined): string {
  const { browser, os } = userAgentFromString(userAgent ?? undefined)
  return [browser.name, os.name].filter(Boolean).join(' · ').slice(0, MAX_LENGTH)
}
