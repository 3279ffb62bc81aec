import { createHash } from 'node:crypto'
import type { View } from '../../domain/ledger/view'

/** In the builders' own shape. Their data links to these, so the recipe can never change. */
export function builderId({ prefix }: Pick<View, 'prefix'>, ...names: string[]): string {
  const hex = createHash('sha256')
    .update(['lawspeaker', prefix, ...names].join(' '))
    .digest('hex')
  return hex.slice(0, 16).replace(/(.{4})(?=.)/g, '$1-')
}

export function libraryName({ settings }: Pick<View, 'settings'>): string {
  return `Rulings (${settings.title})`
}
