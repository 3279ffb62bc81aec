/** Where a row of a list has its id while it is edited. As a symbol, it survives a spread and stays out of JSON. */
export const ROW_ID = Symbol('row id')

export function rowIdOf(row: object): string | undefined {
  return (row as { [ROW_ID]?: string })[ROW_ID]
}

export function newRowId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-')
}
