import type { Feature } from './settings'
import type { View } from './view'
import { perView } from './view'

/** Whether the ruleset has anything that was made with each. */
export const featuresInUse = perView((view): Record<Feature, boolean> => {
  const contents = [...view.rulings.values()].map(({ content }) => content)
  return {
    workedExamples: contents.some(({ decision }) => decision),
    listChecks: contents.some(({ constraints }) => constraints),
    builder: view.builder.catalogues.size > 0,
  }
})

/** Whether the desk offers each: as the settings say or, where they are silent, if it is in use. */
export function featuresOn(view: View): Record<Feature, boolean> {
  return { ...featuresInUse(view), ...view.settings.features }
}
