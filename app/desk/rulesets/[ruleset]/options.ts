import type { Option } from '@/components/ui/fields'
import { COMMON_LANGUAGES, languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import { type Filed, PUBLICATION_KINDS, type Register } from '@/lib/domain/register/items'
import { liveItems } from '@/lib/domain/register/lookup'
import { outline, sectionLabel } from '@/lib/domain/register/sections'

/** The value of the option for a new publication. No item has this id. */
export const NEW_PUBLICATION = 'new'

export function newPublicationOption(): Option {
  return [NEW_PUBLICATION, t('desk.newPublicationName')]
}

export function kindOptions(): Option[] {
  return PUBLICATION_KINDS.map((kind) => [kind, t(`deskKind.${kind}`)])
}

export function itemOptions(items: ReadonlyMap<string, Filed & { name: string }>): Option[] {
  return liveItems(items).map(({ id, name }) => [id, name])
}

/** Gives the sections in reading order, each with its whole path. */
export function sectionOptions(register: Register): Option[] {
  return outline(register).map(({ section }) => [section.id, sectionLabel(register, section.id)])
}

/** Gives the usual languages, and `held`, since the command line can store any other. */
export function languageOptions(held = ''): Option[] {
  // A browser does not know the name of every language in every other.
  const named = COMMON_LANGUAGES.filter((code) => languageName(code) !== code)
  return [...new Set(['', ...named, held])].map((code) => [code, languageName(code) || t('desk.notGiven')])
}
