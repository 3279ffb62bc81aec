import type { View } from './view'

/** A view as text, for reading with no server. Only the build that wrote it can be relied on to read it. */
export function writeCopy(view: View): string {
  return JSON.stringify(
    { ...view, rulings: new Map(view.rulings), masks: new Map(), ledger: [], builder: { ...view.builder, drift: [] } },
    (_, value) => (value instanceof Map ? { $map: [...value] } : value),
  )
}

export function readCopy(text: string, copy: View['copy']): View {
  return { ...JSON.parse(text, (_, value) => (value?.$map ? new Map(value.$map) : value)), copy }
}
