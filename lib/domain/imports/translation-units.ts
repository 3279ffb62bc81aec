// What a translator gets to work on in a spreadsheet or a translation tool, and brings back.

import { isEqual } from '../canonical-json'
import { indexBy } from '../index-by'
import { parseInput } from '../input'
import { rulesetLanguage } from '../ledger/reading-locale'
import type { Original } from '../ledger/translations'
import { findOriginal, translationOf, translationState, wordsOfOriginal } from '../ledger/translations'
import type { View } from '../ledger/view'
import type { Message } from '../messages/message'
import { msg, sentences } from '../messages/message'
import { refusingAt } from '../refusal'
import type { Section, Term } from '../register/items'
import { ITEM_SCHEMAS } from '../register/items'
import { liveItems } from '../register/lookup'
import { sectionLabel } from '../register/sections'
import { originalsFor, termsUsedBy } from '../review/translation-progress'
import { fromMarkdown } from '../richtext/from-markdown'
import { toMarkdown } from '../richtext/markdown'
import type { Translatable } from '../rulings/translatable'
import { translatableSchema } from '../rulings/translatable'
import { oneLine } from '../text'
import type { Skipped, Warning } from './entry'
import type { RegisterDraft } from './register-draft'
import type { Offer } from './translation-offers'

/** One text. Its key is the id of its ruling or erratum, or "section:ID" or "term:ID", then "/" and its field. */
export interface Unit {
  key: string
  /** Rich text is written as Markdown. */
  source: string
  /** Empty where it is still to be translated. */
  target: string
  /** Of an outdated translation whose source has changed: both as they were. */
  earlier?: { source: string; target: string }
  /** Where it stands, and the register's names for its terms. */
  context?: string
}

export interface FileUnit extends Unit {
  line: number
}

const ITEM_KINDS = { section: 'sections', term: 'terms' } as const

/** Everything that lacks an up-to-date translation into a language. With a section, only the rulings in that. */
export function unitsToTranslate(view: View, language: string, section?: Section): Unit[] {
  const originals = originalsFor(view, language, section).filter(
    (one) => translationState(view, one, language) !== 'current',
  )
  const units = originals.flatMap((original) => unitsOfOriginal(view, original, language))
  if (section || language === rulesetLanguage(view)) return units
  const items = Object.entries(ITEM_KINDS).flatMap(([word, kind]) =>
    liveItems<Section | Term>(view.register[kind]).flatMap((item) => {
      const texts = textsOfItem(item)
      const { name = '', text } = item.translations?.[language] ?? {}
      if (name && (text || !texts.text)) return []
      return Object.entries(texts).map(([field, source]) => ({
        key: `${word}:${item.id}/${field}`,
        source,
        target: field === 'name' ? name : '',
      }))
    }),
  )
  return [...units, ...items]
}

function unitsOfOriginal(view: View, original: Original, language: string): Unit[] {
  const translation = translationOf(view, original, language)
  const before = translation?.original ? textsOfWords(translation.original) : {}
  const targets = translation ? textsOfWords(translation.words) : {}
  const sections = 'content' in original ? original.content.sections.map((id) => sectionLabel(view.register, id)) : []
  const names = termsUsedBy(view, original).flatMap(({ name, translations }) =>
    translations?.[language] ? `${name} = ${translations[language].name}` : [],
  )
  return Object.entries(textsOfWords(wordsOfOriginal(original))).map(([field, source]) => {
    const target = targets[field] ?? ''
    const unit = { key: `${original.id}/${field}`, source, context: [...sections, ...names].join('; ') }
    if (before[field] === source) return { ...unit, target }
    // The old translation must not come back as if someone had brought it up to date.
    return { ...unit, target: '', ...(target && { earlier: { source: before[field] ?? '', target } }) }
  })
}

/** Its fields that have a text. */
function textsOfWords({ title, question, answer }: Translatable): Record<string, string> {
  return withoutEmpty({ title, question, answer: toMarkdown(answer) })
}

function textsOfItem(item: Section | Term): Record<string, string> {
  const text = 'introduction' in item ? item.introduction : item.text
  return withoutEmpty({ name: item.name, text: text && toMarkdown(text) })
}

function withoutEmpty(texts: Record<string, string | null | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).flatMap(([field, text]) => (text ? [[field, text]] : [])))
}

export interface ReadUnits {
  offers: Offer[]
  skipped: Skipped[]
  warnings: Warning[]
}

/** Reads translated units. Those of sections and terms go into the draft. What cannot be used is skipped, with its cause. */
export function readUnits(view: View, draft: RegisterDraft, language: string, units: FileUnit[]): ReadUnits {
  const read: ReadUnits = { offers: [], skipped: [], warnings: [] }
  for (const [subject, group] of indexBy(units, ({ key }) => [key.trim().split('/')[0] ?? ''])) {
    const line = group[0]?.line ?? 1
    const fields = new Map(group.map((unit) => [unit.key.trim().split('/')[1] ?? '', unit]))
    const target = (field: string): string => fields.get(field)?.target.trim() ?? ''
    const [word = '', id = ''] = subject.split(':')
    const kind = word === 'section' || word === 'term' ? ITEM_KINDS[word] : undefined
    const item = kind && draft.item(kind, id)
    const original = findOriginal(view, subject.toUpperCase())
    const sources = item ? textsOfItem(item) : original && textsOfWords(wordsOfOriginal(original))
    const cause = sources
      ? whyUnusable(subject, group, sources, item ? ['name'] : Object.keys(sources))
      : msg('translation.keyUnknown', { key: subject })
    if (cause) {
      const published = original && translationOf(view, original, language)?.words
      const known = new Set(published ? Object.values(textsOfWords(published)) : [item?.translations?.[language]?.name])
      const isUntouched = group.every((unit) => !unit.target.trim() || known.has(unit.target.trim()))
      read.skipped.push({
        line,
        reason: isUntouched ? msg('translation.notTranslatedYet') : cause,
        text: group.map((unit) => unit.target || unit.key).join('\n'),
      })
      if (!isUntouched) read.warnings.push({ line, message: cause })
      continue
    }
    refusingAt(msg('import.entryLineCannot', { line }), () => {
      if (kind && item) {
        const translation = {
          ...item.translations?.[language],
          name: target('name'),
          ...(target('text') && { text: fromMarkdown(target('text')) }),
        }
        const translations = parseInput(ITEM_SCHEMAS.terms.shape.translations, {
          ...item.translations,
          [language]: translation,
        })
        if (isEqual(translations, item.translations)) return
        const before = item.translations?.[language]
        if (before && (before.name !== translation.name || (before.text && !isEqual(before.text, translation.text))))
          read.warnings.push({
            line,
            message: sentences(msg('translation.inTranslationOf', { id: item.name }), msg('translation.replacesNewer')),
          })
        draft.put(kind, { ...item, translations })
      } else if (original) {
        const words = { title: target('title'), question: target('question'), answer: fromMarkdown(target('answer')) }
        read.offers.push({
          line,
          original,
          language,
          words: parseInput(translatableSchema, words),
          matchedBy: 'id',
          confirms: true,
        })
      }
    })
  }
  return read
}

function whyUnusable(id: string, units: FileUnit[], sources: Record<string, string>, needed: string[]): Message | null {
  const fields = units.map(({ key }) => key.trim().split('/')[1] ?? '')
  if (new Set(fields).size < fields.length) return msg('translation.keyTwice', { id })
  // That also catches a file from another site, whose ids are those of other rulings.
  if (units.some(({ source }, place) => oneLine(source) !== oneLine(sources[fields[place] ?? ''] ?? '')))
    return msg('translation.sourceDiffers', { id })
  return needed.every((field) => units[fields.indexOf(field)]?.target.trim())
    ? null
    : msg('translation.incomplete', { id })
}
