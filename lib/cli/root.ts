import { fileURLToPath } from 'node:url'

/** The package's folder. This code runs from the bundle, one level below it. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url))
