import { z } from 'zod'
import { line, partialDate, reference, requiredLine, zodError } from '../input'
import { labels } from '../messages/message'
import { pageList } from '../pages'
import { richText } from '../richtext/canonicalise'
import { EMPTY_TEXT, isSafeHref } from '../richtext/nodes'
import { PICTURE_NAME, pictureName } from '../richtext/pictures'
import { SYMBOL_NAME } from '../richtext/symbols'

export const REGISTER_KINDS = ['sections', 'authorities', 'publications', 'terms', 'symbols'] as const
export type RegisterKind = (typeof REGISTER_KINDS)[number]

export const KIND_NOUNS: Record<RegisterKind, string> = labels('registerKindNoun.', REGISTER_KINDS)
/** The id of a new item whose name has no Latin letters or digits. */
export const FALLBACK_IDS = {
  sections: 'section',
  authorities: 'authority',
  publications: 'publication',
  terms: 'term',
  symbols: 'symbol',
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

/** How a term's names are found in texts: in any spelling, only with their capitals, or never. */
export const RECOGNITIONS = ['loose', 'capitals', 'off'] as const
export const languageTag = z.string().regex(/^[a-z]{2,3}(-[A-Za-z\d]{2,8}){0,2}$/, zodError('register.notALanguage'))
/** A much reprinted card has an id for each printing. */
const MAX_EXTERNAL_IDS = 1000
const symbolName = z.string().trim().regex(SYMBOL_NAME, zodError('register.symbolsNameTakes'))

/** A printing that citations can name. */
const printingSchema = z.strictObject({
  name: requiredLine('label.printing', 100),
  /** Its rules are numbered, and were imported. */
  isNumbered: z.literal(true).optional(),
  /** For each of its pages that differs: the pages that the errata and other citations mean by it. */
  concordance: z.record(z.string().regex(/^\d{1,4}$/), pageList).optional(),
})
export type NamedPrinting = z.output<typeof printingSchema>

/** What an archivist can edit in each kind of item. An optional field is omitted when it says nothing. */
export const ITEM_SCHEMAS = {
  sections: z.strictObject({
    name,
    parent: reference.nullable().default(null),
    introduction,
    translations: z
      .record(languageTag, z.strictObject({ name, text: richText('label.introduction').optional() }))
      .optional(),
  }),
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
    printings: z.array(printingSchema).max(500).optional(),
    /** Readers may see the text of its numbered rules. */
    isFree: z.literal(true).optional(),
  }),
  terms: z.strictObject({
    name,
    aliases,
    /** What a player may type instead. Unlike an alias, one can lead to several terms, and is not looked for in rulings. */
    searchWords: z.array(requiredLine('label.searchWord', MAX_NAME)).max(MAX_ALIASES).optional(),
    /** The game's own ids for it, former ones too. */
    externalIds: z.array(requiredLine('label.externalId', MAX_NAME)).max(MAX_EXTERNAL_IDS).optional(),
    /** Its official text, and the date of the list that last changed that, if the list had one. */
    text: richText('label.termsText').optional(),
    textDate: partialDate('label.date').optional(),
    set: line('label.set', MAX_NAME).optional(),
    /** A stored picture's name, or the https address of one on another site. */
    picture: z.string().refine(isPictureOrAddress, zodError('ruling.notAPicture')).optional(),
    translations: z
      .record(languageTag, z.strictObject({ name, text: richText('label.termsText').optional() }))
      .optional(),
    /** Without it, that is `loose`. */
    recognition: z.enum(RECOGNITIONS).optional(),
    /** The rulings that say its name and mean something else. */
    excluded: z.array(reference).optional(),
  }),
  /** Texts write a symbol as its name or an alias in square brackets. */
  symbols: z.strictObject({
    name: symbolName,
    aliases: z.array(symbolName).max(MAX_ALIASES).default([]),
    picture: pictureName.optional(),
  }),
}

/** The host is held to plain letters, since a page's security policy names it. */
export function isPictureOrAddress(text: string): boolean {
  return PICTURE_NAME.test(text) || (isSafeHref(text) && /^https:\/\/[a-z\d.-]+(:\d+)?\/[^"<>\\]*$/i.test(text))
}

/** Items are never deleted: a merged one stays, and its id leads to the item that took it in. */
export interface Filed {
  id: string
  /** Orders sections among their siblings, and authorities by precedence. */
  position: number
  mergedInto: string | null
  /** A term or a symbol that was taken out as junk. Nothing finds it, and its address says so. */
  isRemoved?: true
}

export type Item<Kind extends RegisterKind = RegisterKind> = z.output<(typeof ITEM_SCHEMAS)[Kind]> & Filed
export type Section = Item<'sections'>
export type Term = Item<'terms'>
export type GameSymbol = Item<'symbols'>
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
  symbols: new Map(),
}
