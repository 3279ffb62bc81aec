import { z } from 'zod'

/** How many elements of each kind some catalogues hold. */
export const elementCountsSchema = z.object({
  selectionEntries: z.int(),
  rules: z.int(),
  profiles: z.int(),
  groups: z.int(),
  categories: z.int(),
})

export type ElementCounts = z.output<typeof elementCountsSchema>
