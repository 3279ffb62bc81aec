import { z } from 'zod'
import { reference, wholeNumber, zodError } from '../input'
import { perLocale } from '../messages/locale'
import { type Message, msg, t } from '../messages/message'
import type { Register } from '../register/items'
import { findItem } from '../register/lookup'
import { capitalise, listed } from '../text'

/** For one ruling. Anyone can have a list checked against them all, so this bounds the work. */
export const MAX_CONSTRAINTS = 50
export const SCOPES = ['army', 'model'] as const

const termIds = z.array(reference).max(100)
const common = {
  terms: termIds.describe('Ids of terms. A selection counts if it is any of them.'),
  except: termIds.default([]).describe('What is any of these does not count. For "includes", it excuses the army.'),
  army: reference.nullable().default(null).describe('The term of the one army that it is limited to.'),
}
const pair = {
  ...common,
  others: termIds,
  scope: z.enum(SCOPES).default('model').describe('Where "others" are looked for.'),
}

/** A draft may leave its lists empty; a submission may not. */
const constraintSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('at-most'),
    ...common,
    max: wholeNumber('label.limit', 0, 1000),
    each: z.boolean().default(false).describe('The limit is for each different thing, not for all together.'),
    scope: z.enum(SCOPES).default('army'),
  }),
  z.strictObject({ type: z.literal('forbids'), ...pair }),
  z.strictObject({ type: z.literal('requires'), ...pair }),
  z.strictObject({ type: z.literal('includes'), ...common }),
])

export const constraintsSchema = z
  .array(constraintSchema)
  .max(MAX_CONSTRAINTS, zodError('mechanics.rulingMostList', { max: MAX_CONSTRAINTS }))

export type Constraint = z.output<typeof constraintSchema>

/** Gives a blank list check of that type, with the terms of an old one. */
export function withType(type: Constraint['type'], old?: Constraint): Constraint {
  const { terms = [], except = [], army = null } = old ?? {}
  if (type === 'includes') return { type, terms, except, army }
  if (type === 'at-most') return { type, terms, except, army, max: 1, each: false, scope: 'army' }
  return { type, terms, except, army, others: old && 'others' in old ? old.others : [], scope: 'model' }
}

export function termsIn(constraint: Constraint): string[] {
  const { terms, except, army } = constraint
  return [...terms, ...('others' in constraint ? constraint.others : []), ...except, ...(army ? [army] : [])]
}

/** Gives a list check with its fields in a fixed order, and its terms as they are after any merge. */
export function currentForm({ terms: known }: Register, constraint: Constraint): Constraint {
  const live = (id: string): string => findItem(known, id)?.id ?? id
  const all = (ids: string[]): string[] => [...new Set(ids.map(live))]
  const { terms, except, army } = constraint
  return constraintSchema.parse({
    ...constraint,
    ...{ terms: all(terms), except: all(except), army: army && live(army) },
    ...('others' in constraint && { others: all(constraint.others) }),
  })
}

const anyOf = perLocale((locale) => new Intl.ListFormat(locale, { type: 'disjunction' }))

/** Words a list check as one sentence. */
export function describeConstraint({ terms: known }: Pick<Register, 'terms'>, constraint: Constraint): string {
  const names = (ids: string[]): string[] => (ids.length > 0 ? ids.map((id) => findItem(known, id)?.name ?? id) : ['…'])
  const any = (ids: string[]): string => anyOf().format(names(ids))
  const { army, except } = constraint
  const terms = any(constraint.terms)
  const common = { terms, hasArmy: Boolean(army), army: army && any([army]), hasExcept: except.length > 0 }
  if (constraint.type === 'includes') return t('constraintRule.includes', { ...common, except: any(except) })
  const scoped = { ...common, scope: constraint.scope, except: listed(names(except)) }
  if (constraint.type === 'at-most')
    return t('constraintRule.atMost', { ...scoped, max: constraint.max, each: constraint.each })
  return t(`constraintRule.${constraint.type}`, {
    ...scoped,
    opening: capitalise(terms),
    others: any(constraint.others),
  })
}

/** Why a list check cannot be submitted. */
export function constraintFaults({ terms: known }: Pick<Register, 'terms'>, constraint: Constraint): Message[] {
  const isBlank = constraint.terms.length === 0 || ('others' in constraint && constraint.others.length === 0)
  return [
    ...(isBlank ? [msg('mechanics.chooseTermsAbout')] : []),
    ...termsIn(constraint).flatMap((id) => (known.has(id) ? [] : msg('mechanics.rulesetNoTerm', { id }))),
  ]
}
