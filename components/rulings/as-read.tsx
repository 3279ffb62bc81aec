// A reading page shows rulings, errata and names in its reader's language where it can. The desk shows the originals.

import type { ReactNode } from 'react'
import type { Erratum } from '@/lib/domain/ledger/erratum'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import type { Original, Rendition } from '@/lib/domain/ledger/translations'
import { languageOfWording, renditionOf, translatedRulings } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import type { Section, Term } from '@/lib/domain/register/items'
import type { Content, Wording } from '@/lib/domain/rulings/content'
import { captionOf } from '@/lib/domain/rulings/content'
import { shorten } from '@/lib/domain/text'
import { langOf, readersLanguage } from '../reading'
import { Words } from './text-links'

/** The words to show of a ruling's content, or of an erratum. */
export function asRead(
  view: View,
  subject: Pick<Wording, 'title' | 'question' | 'answer' | 'language'> | Erratum,
): Rendition {
  const original = originalWith(view, subject)
  if (original) return renditionOf(view, original, readersLanguage())
  const wording = subject as Wording
  return { words: wording, language: languageOfWording(view, wording), state: 'original' }
}

/** The erratum itself, or the ruling that has this content today if that is translated. */
export function originalWith(view: View, subject: object): Original | undefined {
  return 'oldText' in subject ? (subject as Erratum) : translatedRulings(view).get(subject)
}

/** Marks text as being in a language, unless the page is in it already. */
export function InLanguage({ language, children }: { language: string; children: ReactNode }): ReactNode {
  const lang = langOf(language)
  return lang ? <span lang={lang}>{children}</span> : children
}

/** What a ruling or an erratum is called in a list, cut to `max` characters. */
export function Caption({
  view,
  of,
  max = Number.POSITIVE_INFINITY,
}: {
  view: View
  of: Content | Erratum
  max?: number
}): ReactNode {
  const { words, language } = asRead(view, of)
  return (
    <InLanguage language={language}>
      <Words view={view}>{shorten(captionOf(words), max)}</Words>
    </InLanguage>
  )
}

/** The name of a section or a term. */
export function Name({ view, of }: { view: View; of: Section | Term }): ReactNode {
  const translated = of.translations?.[readersLanguage() ?? '']
  return translated?.name ?? <InLanguage language={rulesetLanguage(view)}>{of.name}</InLanguage>
}
