import { DEFAULT_LANGUAGE, interfaceLanguages } from '../messages/locale'
import type { View } from './view'

/** The language that a ruleset's rulings are written in. */
export function rulesetLanguage({ settings }: Pick<View, 'settings'>): string {
  return settings.language ?? DEFAULT_LANGUAGE
}

/**
 * The locale in which a ruleset is shown to someone who asks for this language: with its club's country, if it names
 * one. A language with no catalogue gets the default one.
 */
export function readingLocale(view: Pick<View, 'settings'> | undefined, language: string): string {
  const shown = interfaceLanguages().includes(language) ? language : DEFAULT_LANGUAGE
  return view?.settings.country ? `${shown}-${view.settings.country}` : shown
}
