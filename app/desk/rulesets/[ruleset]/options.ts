import type { Option } from '@/components/ui/fields'
import { LANGUAGES, languageName } from '@/lib/domain/evidence/item'
import { labels, t } from '@/lib/domain/messages/message'
import { type Filed, PUBLICATION_KINDS, type Register } from '@/lib/domain/register/items'
import { liveItems } from '@/lib/domain/register/lookup'
import { outline, sectionLabel } from '@/lib/domain/register/sections'

/** No item has the id “new”. */
export const NEW_PUBLICATION: Option = ['new', t('desk.newPublicationName')]

const KIND_LABELS: Record<(typeof PUBLICATION_KINDS)[number], string> = labels('deskKind.', [
  'book',
  'magazine',
  'faq',
  'statement',
  'web',
  'other',
])

export const KIND_OPTIONS: Option[] = PUBLICATION_KINDS.map((kind) => [kind, KIND_LABELS[kind]])

export function itemOptions(items: ReadonlyMap<string, Filed & { name: string }>): Option[] {
  return liveItems(items).map(({ id, name }) => [id, name])
}

/** In reading order, each with its whole path. */
export function sectionOptions(register: Register): Option[] {
  return outline(register).map(({ section }) => [section.id, sectionLabel(register, section.id)])
}

/** `held` is offered too, if it came from the command line and is not among the usual ones. */
export function languageOptions(held = ''): Option[] {
  return [...new Set(['', ...LANGUAGES, held])].map((code) => [code, languageName(code) || t('desk.notGiven')])
}
