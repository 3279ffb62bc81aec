/** One value for the whole process. The pages and the server are separate bundles, so a module's own state is not. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const key = Symbol.for(`lawspeaker.${name}`)
  if (!(key in globalThis)) Reflect.set(globalThis, key, create())
  return Reflect.get(globalThis, key)
}
