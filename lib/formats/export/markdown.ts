import { introductionIn, nameIn, otherLanguages, renditionOf, withWords } from '@/lib/domain/ledger/translations'
import { perView } from '@/lib/domain/ledger/view'
import { memoise } from '@/lib/domain/memoise'
import { languageName } from '@/lib/domain/messages/languages'
import { inDefaultLocale } from '@/lib/domain/messages/locale'
import type { Code } from '@/lib/domain/messages/message'
import { t } from '@/lib/domain/messages/message'
import type { Listing } from '@/lib/domain/precedent/listings'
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

export interface FaqChoice {
  authority?: Authority
  language?: string
  /** The site's address. Without it, links to the site are relative. */
  origin?: string
  /** For a file that holds only a part of the FAQ. */
  part?: FaqPart
}

export interface FaqPart {
  title: string
  listings: Listing[]
  /** Whether it has every ruling of its sections, which then bring their introductions. */
  hasWholeSections: boolean
}

/** A stretch of Markdown. One that is a ruling has its id. */
interface Stretch {
  text: string
  ruling?: string
}

/** The current rulings in the `Q:` / `Ruling:` / `Source:` layout, by authority and section. It imports again unchanged. */
export function toFaqMarkdown(view: View, choice: FaqChoice = {}): string {
  return `${faqParts(view, choice)
    .map(({ text }) => text)
    .join('\n\n')}\n`
}

/** Gives the Markdown export piece by piece. The first is its title. */
export function faqParts(view: View, { authority: only, language, origin = '', part }: FaqChoice): Stretch[] {
  const listingsOf = (authority: Authority): Listing[] =>
    part?.listings.filter(({ ruling }) => isOfAuthority(view, ruling, authority)) ?? listFaq(view, { authority })
  const authorities = (only ? [only] : countAuthorities(view).map(({ authority }) => authority)).filter(
    (authority) => !part || listingsOf(authority).length > 0,
  )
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
  // A part would otherwise change with every release, although none of its rulings has.
  const edition = view.past && !part ? [`${editionOf(view)}.`] : []
  const description = part ? [] : view.settings.description.split('\n')
  const translated =
    language && otherLanguages(view).includes(language)
      ? [t('export.hasTranslations', { language: languageName(language) })]
      : []
  const parts: (string | Stretch)[] = [
    heading(1, part ? `${view.settings.title}: ${part.title}` : view.settings.title),
    prose(paragraphs([...description, ...edition, ...translated, ...credits]), origin),
  ]

  // A section's introduction is not one authority's, so it stands where the section first does, and only if all its rulings are here.
  const introduced = new Set(
    part && !part.hasWholeSections ? part.listings.flatMap(({ path }) => path) : sharedWithOthers(view)(only),
  )
  for (const authority of authorities) {
    parts.push(heading(2, authority.name, true), ...(part ? [] : introduction(authority.introduction, origin)))
    const listings = listingsOf(authority)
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
          ...(introduced.has(section) ? [] : introduction(introductionIn(section, language), origin)),
        )
        introduced.add(section)
      }
      open = path
      // With no section above it, only its terms say what a ruling is about.
      const subjects = path.length > 0 ? [] : findItems(view.register.terms, ruling.content.terms)
      const wording = withWords(ruling.content, renditionOf(view, ruling, language))
      const lines = [
        ...entry(wording, subjects, origin),
        `**Ruling id:** [${ruling.id}](${origin}/rulings/${ruling.id})`,
      ]
      parts.push({ text: lines.filter(Boolean).join('\n\n'), ruling: ruling.id }, RULE)
    }
  }
  return parts.filter(Boolean).map((text) => (typeof text === 'string' ? { text } : text))
}

/** The sections that hold rulings of other authorities than this one. */
const sharedWithOthers = perView((view) =>
  memoise((only: Authority | undefined) => [
    ...new Set(listFaq(view, {}).flatMap(({ ruling, path }) => (isOfAuthority(view, ruling, only) ? [] : path))),
  ]),
)

function introduction(text: RichText, origin: string): string[] {
  return isEmpty(text) ? [] : [prose(text, origin), RULE]
}

/** A short line with no full stop would be read as a heading. */
function prose(text: RichText, origin: string): string {
  return toInertMarkdown(text, (line) => (line.length <= 80 && !/[.,;!?]$/.test(line) ? [0] : []), origin)
}

function entry({ question, answer, citations, decided, note }: Wording, subjects: Term[], origin: string): string[] {
  const asked = question?.split('\n\n').map(
    (paragraph): Block => ({
      type: 'paragraph',
      content: paragraph.split('\n').flatMap((text) => [{ type: 'hardBreak' }, { type: 'text', text }] as const),
    }),
  )
  return [
    asked ? marked(markerFor('export.questionMarker'), { type: 'doc', content: asked }) : '',
    marked(markerFor('export.answerMarker'), answer, origin),
    sources(citations.map(({ text }) => text)),
    ...subjects.map(({ name }) => marked('Filed under', paragraphs([name]))),
    decided ? `**Decided:** ${decided}` : '',
    isEmpty(note) ? '' : marked('Archivist’s note', note, origin),
  ]
}

/** The marker in the current language if an import knows that word, and otherwise in English. */
function markerFor(code: Extract<Code, `export.${string}Marker`>): string {
  const english = inDefaultLocale(() => t(code))
  return markerIn(`${t(code)}: text`)?.field === markerIn(`${english}: text`)?.field ? t(code) : english
}

function marked(marker: string, text: RichText, origin = ''): string {
  return `**${marker}:**${text.content[0]?.type === 'paragraph' ? ' ' : '\n\n'}${toInertMarkdown(text, undefined, origin)}`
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
