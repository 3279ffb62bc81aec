import { z } from 'zod'
import type { Message } from './message'

/** A message as the API sends it, beside its words. */
export const messageSchema = z
  .object({ code: z.string(), params: z.record(z.string(), z.unknown()).optional() })
  .describe('The same as a code with parameters, which can be messages themselves.') as z.ZodType<Message>
