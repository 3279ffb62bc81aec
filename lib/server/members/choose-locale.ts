import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { memberLocales } from '../../domain/messages/languages'
import type { Actor } from '../../domain/permissions'
import { db } from '../db/installation'
import { loadSelf } from './person'

const schema = z.strictObject({ locale: z.enum(memberLocales()).nullable() })

/** Sets the language of the member's desk and mail. With null, the desk follows their browser. */
export async function chooseLocale(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { locale } = parseInput(schema, input)
  const { id } = await loadSelf(db(), actor)
  await db().person.update({ where: { id }, data: { locale } })
}
