import { introductionIn, nameIn, otherLanguages, renditionOf, withWords } from '@/lib/domain/ledger/translations'
import { languageName } from '@/lib/domain/messages/languages'
import { inDefaultLocale } from '@/lib/domain/messages/locale'
import type { Code } from '@/lib/domain/messages/message'
import { t } from '@/lib/domain/messages/message'
import { splitSources } from '../../domain/citations/split'
import { authorityNamer } from '../../domain/imports/names'
import type { View } from '../../domain/ledger/view'
import { countAuthorities, isOfAuthority, listFaq } from '../../domain/precedent/listings'
import type { Authority, Section, Term } from '../../domain/register/items'
import { findItems, liveItems } from '../../domain/register/lookup'
import { type Block, isEmpty, paragraphs, type RichText } from '../../domain/richtext/nodes'
import type { Wording } from '../../domain/rulings/content'
import { markerIn } from '../document/markers'
import { editionOf } from './edition'
import { toInertMarkdown } from './escape'

/** Markdown has six levels of heading, and the title and the authority take two. */
const MAX_DEPTH = 4
const RULE = '---'

/** The current rulings in the `Q:` / `Ruling:` / `Source:` layout, by authority and section. It imports again unchanged. */
export function toFaqMarkdown(view: View, only?: Authority, language?: string): string {
  const authorities = only ? [only] : countAuthorities(view).map(({ authority }) => authority)
  const namesAuthority = authorityNamer(liveItems(view.register.authorities))
  const heading = (depth: number, name: string, isAuthority = false): string => {
    const offsets = (line: string): number[] => [
      ...(!isAuthority && namesAuthority(line) ? [0] : []),
      ...[...line.matchAll(/[?？]|#$/g)].map(({ index }) => index),
    ]
    return `${'#'.repeat(depth)} ${toInertMarkdown(paragraphs([name]), offsets)}`
  }
  const credits = authorities.flatMap(({ name, credit, licence }) =>
    credit || licence
      ? `${name}: ${[credit, licence && t('reader.licence', { licence })].filter(Boolean).join('. ')}.`
      : [],
  )
  const edition = view.past ? [`${editionOf(view)}.`] : []
  const translated =
    language && otherLanguages(view).includes(language)
      ? [t('export.hasTranslations', { language: languageName(language) })]
      : []
  const parts = [
    heading(1, view.settings.title),
    prose(paragraphs([...view.settings.description.split('\n'), ...edition, ...translated, ...credits])),
  ]

  // A section's introduction is not one authority's, so it stands where the section first does, and only if all its rulings are here.
  const introduced = new Set(
    only
      ? listFaq(view, {})
          .filter(({ ruling }) => !isOfAuthority(view, ruling, only))
          .flatMap(({ path }) => path)
      : [],
  )
  for (const authority of authorities) {
    parts.push(heading(2, authority.name, true), ...introduction(authority.introduction))
    const listings = listFaq(view, { authority })
    let open: Section[] = []
    for (const { ruling, path } of [
      ...listings.filter(({ path }) => path.length === 0),
      ...listings.filter(({ path }) => path.length > 0),
    ]) {
      for (const [depth, section] of path.entries()) {
        if (open[depth] === section) continue
        const name = path
          .slice(Math.min(depth, MAX_DEPTH - 1), depth + 1)
          .map((step) => nameIn(step, language))
          .join(' › ')
        parts.push(
          heading(3 + Math.min(depth, MAX_DEPTH - 1), name),
          ...(introduced.has(section) ? [] : introduction(introductionIn(section, language))),
        )
        introduced.add(section)
      }
      open = path
      // With no section above it, only its terms say what a ruling is about.
      const subjects = path.length > 0 ? [] : findItems(view.register.terms, ruling.content.terms)
      parts.push(...entry(withWords(ruling.content, renditionOf(view, ruling, language)), subjects), RULE)
    }
  }
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

function introduction(text: RichText): string[] {
  return isEmpty(text) ? [] : [prose(text), RULE]
}

/** A short line with no full stop would be read as a heading. */
function prose(text: RichText): string {
  return toInertMarkdown(text, (line) => (line.length <= 80 && !/[.,;!?]$/.test(line) ? [0] : []))
}

function entry({ question, answer, citations, decided, note }: Wording, subjects: Term[]): string[] {
  const asked = question?.split('\n\n').map(
    (paragraph): Block => ({
      type: 'paragraph',
      content: paragraph.split('\n').flatMap((text) => [{ type: 'hardBreak' }, { type: 'text', text }] as const),
    }),
  )
  return [
    asked ? marked(markerFor('export.questionMarker'), { type: 'doc', content: asked }) : '',
    marked(markerFor('export.answerMarker'), answer),
    sources(citations.map(({ text }) => text)),
    ...subjects.map(({ name }) => marked('Filed under', paragraphs([name]))),
    decided ? `**Decided:** ${decided}` : '',
    isEmpty(note) ? '' : marked('Archivist’s note', note),
  ]
}

/** The marker in the current language if an import knows that word, and otherwise in English. */
function markerFor(code: Extract<Code, `export.${string}Marker`>): string {
  const english = inDefaultLocale(() => t(code))
  return markerIn(`${t(code)}: text`)?.field === markerIn(`${english}: text`)?.field ? t(code) : english
}

function marked(marker: string, text: RichText): string {
  return `**${marker}:**${text.content[0]?.type === 'paragraph' ? ' ' : '\n\n'}${toInertMarkdown(text)}`
}

/** On one line where that keeps them apart, else as a list. */
function sources(citations: string[]): string {
  if (citations.length === 0) return ''
  const line = `\`[${citations.join(' / ')}]\``
  if (splitSources(line).join('\n') === citations.join('\n') && line.length < 2000)
    return `**${markerFor('export.sourceMarker')}:** ${line}`
  return marked(markerFor('export.sourceMarker'), {
    type: 'doc',
    content: [
      {
        type: 'bulletList',
        content: citations.map((text) => ({ type: 'listItem', content: paragraphs([text]).content })),
      },
    ],
  })
}
