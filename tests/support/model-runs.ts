/** Settings for a model-based test: quick and always the same, unless MODEL_RUNS and MODEL_SEED ask for a long search. */
export function modelRuns(quick) {
  const { MODEL_RUNS, MODEL_SEED } = process.env
  return {
    settings: { seed: Number(MODEL_SEED ?? 2004), numRuns: Number(MODEL_RUNS ?? quick), endOnFailure: !MODEL_RUNS },
    timeout: MODEL_RUNS ? 0 : 300_000,
  }
}

/** A fast-check command that can always be tried. `run` gets the model, the real thing and the command's arguments. */
export function command(name, run) {
  return (args) => ({
    check: () => true,
    run: (model, real) => run(model, real, ...args),
    toString: () => `${name}(${args.map((arg) => JSON.stringify(arg)).join(', ')})`,
  })
}

/** An item of a list, chosen by any natural number. */
export const pick = (items, number) => items[number % items.length]
