import { z } from 'zod'
import { line, partialDate, reference, requiredLine, zodError } from '../input'
import { labels } from '../messages/message'
import { pageList } from '../pages'
import { richText } from '../richtext/canonicalise'
import { EMPTY_TEXT, isSafeHref } from '../richtext/nodes'

export const REGISTER_KINDS = ['sections', 'authorities', 'publications', 'terms'] as const
export type RegisterKind = (typeof REGISTER_KINDS)[number]

export const KIND_NOUNS: Record<RegisterKind, string> = labels('registerKindNoun.', REGISTER_KINDS)
/** The id of a new item whose name has no Latin letters or digits. */
export const FALLBACK_IDS = {
  sections: 'section',
  authorities: 'authority',
  publications: 'publication',
  terms: 'term',
}

export const PUBLICATION_KINDS = ['book', 'magazine', 'faq', 'statement', 'web', 'other'] as const
export const STANDINGS = ['current', 'trial', 'legacy', 'withdrawn'] as const
export type Standing = (typeof STANDINGS)[number]

export const MAX_NAME = 200
export const MAX_ALIASES = 100
const name = requiredLine('label.name', MAX_NAME)
const alias = requiredLine('label.alias', MAX_NAME)
const aliases = z.array(alias).max(MAX_ALIASES).default([])
const introduction = richText('label.introduction').default(EMPTY_TEXT)

/** Another name for a publication. It can be limited to the rulings of one section, one authority, or both. */
export interface Alias {
  name: string
  section: string | null
  authority?: string
}

/** What an archivist can edit in each kind of item. */
export const ITEM_SCHEMAS = {
  sections: z.strictObject({ name, parent: reference.nullable().default(null), introduction }),
  authorities: z.strictObject({
    name,
    aliases,
    introduction,
    credit: line('label.credit', 500).default(''),
    licence: line('label.licence', 200).default(''),
  }),
  publications: z.strictObject({
    name,
    aliases: z
      .array(
        z.union([
          alias.transform((text): Alias => ({ name: text, section: null })),
          z.strictObject({ name: alias, section: reference.nullable(), authority: reference.optional() }),
        ]),
      )
      .max(MAX_ALIASES)
      .default([]),
    kind: z.enum(PUBLICATION_KINDS).default('book'),
    date: partialDate('label.date').nullable().default(null),
    /** The game and edition that it is about; empty for the ruleset's own. */
    game: line('label.gameEdition', 200).default(''),
    url: line('label.webAddress', 2000).refine(isSafeHref, zodError('register.webAddressMust')).optional(),
    official: z.boolean().default(false),
    standing: z.enum(STANDINGS).default('current'),
    /** The standings of the pages that differ from the whole. */
    pageStandings: z
      .array(z.strictObject({ pages: pageList.min(1, zodError('register.giveThePages')), standing: z.enum(STANDINGS) }))
      .max(100)
      .refine((ranges) => {
        const pages = ranges.flatMap((range) => range.pages)
        return new Set(pages).size === pages.length
      }, zodError('register.pageCanOnly'))
      .optional(),
  }),
  terms: z.strictObject({
    name,
    aliases,
    /** What a player may type instead. Unlike an alias, one can lead to several terms, and is not looked for in rulings. */
    searchWords: z.array(requiredLine('label.searchWord', MAX_NAME)).max(MAX_ALIASES).optional(),
  }),
}

/** Items are never deleted: a merged one stays, and its id leads to the item that took it in. */
export interface Filed {
  id: string
  /** Orders sections among their siblings, and authorities by precedence. */
  position: number
  mergedInto: string | null
}

export type Item<Kind extends RegisterKind = RegisterKind> = z.output<(typeof ITEM_SCHEMAS)[Kind]> & Filed
export type Section = Item<'sections'>
export type Term = Item<'terms'>
export type Authority = Item<'authorities'>
export type Publication = Item<'publications'>

export type Register = { readonly [Kind in RegisterKind]: ReadonlyMap<string, Item<Kind>> }

/** Whole items, new or replacing those with the same ids. */
export type RegisterEdit = { [Kind in RegisterKind]?: Item<Kind>[] }

export const EMPTY_REGISTER: Register = {
  sections: new Map(),
  authorities: new Map(),
  publications: new Map(),
  terms: new Map(),
}
