import { readConcordance } from '@/lib/domain/citations/printings'
import { hasText } from '@/lib/domain/live/fields'
import { msg } from '@/lib/domain/messages/message'
import { readPages } from '@/lib/domain/pages'
import { invalid } from '@/lib/domain/refusal'
import type { RegisterKind } from '@/lib/domain/register/items'
import { languageTag } from '@/lib/domain/register/items'
import { dateOf, linesOf, textOf, textsOf } from '@/lib/web/forms/form-data'

/** Reads the form of an item of the register. A field that it empties is undefined. */
export function itemFieldsOf(kind: RegisterKind, form: FormData): object {
  const text = (name: string): string => textOf(form, name)
  const introduction = (): unknown => JSON.parse(text('introduction'))
  const name = text('name')
  const aliases = linesOf(form, 'aliases')
  switch (kind) {
    case 'sections':
      return { name, parent: text('parent') || null, introduction: introduction(), translations: translationsOf(form) }
    case 'authorities':
      return { name, aliases, introduction: introduction(), credit: text('credit'), licence: text('licence') }
    case 'terms':
      return { name, aliases, ...termFieldsOf(form) }
    case 'symbols':
      return {
        name: withoutBrackets(name),
        aliases: aliases.map(withoutBrackets),
        picture: text('picture') || undefined,
      }
    case 'publications': {
      const sections = textsOf(form, 'limited-section')
      const authorities = textsOf(form, 'limited-authority')
      const limited = textsOf(form, 'limited-alias').map((alias, index) => ({
        name: alias,
        section: sections[index] || null,
        ...(authorities[index] && { authority: authorities[index] }),
      }))
      const pageStandings = pageStandingsOf(form)
      return {
        name,
        aliases: [...aliases, ...limited.filter((alias) => alias.name.trim())],
        kind: text('kind'),
        date: dateOf(form, 'date'),
        game: text('game'),
        ...(text('url').trim() && { url: text('url') }),
        official: form.has('official'),
        printings: printingsOf(form),
        isFree: form.has('isFree') || undefined,
        standing: text('standing'),
        ...(pageStandings.length > 0 && { pageStandings }),
      }
    }
  }
}

function pageStandingsOf(form: FormData): { pages: number[]; standing?: string }[] {
  const standings = textsOf(form, 'range-standing')
  return textsOf(form, 'range-pages').flatMap((text, index) => {
    const pages = readPages(text)
    if (!pages) throw invalid('pageStandings', msg('register.mustPageNumbers', { text }))
    return pages.length > 0 ? { pages, standing: standings[index] } : []
  })
}

function withoutBrackets(symbol: string): string {
  return symbol.trim().replace(/^\[(.*)\]$/, '$1')
}

function translationsOf(form: FormData): object | undefined {
  const names = textsOf(form, 'translation-name')
  const texts = textsOf(form, 'translation-text')
  const translations = textsOf(form, 'translation-language').flatMap((typed, index) => {
    const language = typed.trim()
    const translation = { name: names[index]?.trim() ?? '', text: JSON.parse(texts[index] ?? 'null') }
    if (!translation.name && !hasText(translation.text)) return []
    if (!languageTag.safeParse(language).success) throw invalid('translation-language', msg('register.notALanguage'))
    return [[language, translation] as const]
  })
  if (new Set(translations.map(([language]) => language)).size < translations.length)
    throw invalid('translation-language', msg('register.languageTwice'))
  return translations.length > 0 ? Object.fromEntries(translations) : undefined
}

function termFieldsOf(form: FormData): object {
  const externalIds = linesOf(form, 'externalIds')
  const recognition = textOf(form, 'recognition')
  return {
    searchWords: linesOf(form, 'searchWords'),
    recognition: recognition === 'loose' ? undefined : recognition,
    text: form.has('text') ? JSON.parse(textOf(form, 'text')) : undefined,
    picture: textOf(form, 'picture').trim() || undefined,
    set: textOf(form, 'set').trim() || undefined,
    externalIds: externalIds.length > 0 ? externalIds : undefined,
    translations: translationsOf(form),
  }
}

function printingsOf(form: FormData): object[] | undefined {
  const concordances = textsOf(form, 'printing-concordance')
  const paged = textsOf(form, 'printing-name').flatMap((name, index) => {
    const lines = (concordances[index] ?? '').split('\n').filter((line) => line.trim())
    return name.trim() || lines.length > 0 ? { name, concordance: readConcordance(lines) } : []
  })
  const all = [...JSON.parse(textOf(form, 'numbered') || '[]'), ...paged]
  return all.length > 0 ? all : undefined
}
