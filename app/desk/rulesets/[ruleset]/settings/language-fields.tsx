import type { ReactNode } from 'react'
import type { Option } from '@/components/ui/fields'
import { Select } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import type { View } from '@/lib/domain/ledger/view'
import { COMMON_LANGUAGES, languageName } from '@/lib/domain/messages/languages'
import { currentLocale } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'

/** The countries that the list offers. Each writes one of the common languages in a way of its own. */
const COUNTRIES = 'AT AU BE BR CA CH DE DK ES FI FR GB IE IT LI LU MX NL NO NZ PL PT SE US ZA'.split(' ')

export function LanguageFields({ view }: { view: View }): ReactNode {
  const language = rulesetLanguage(view)
  const { country = '' } = view.settings
  const countryNames = new Intl.DisplayNames(currentLocale(), { type: 'region' })
  const options = (codes: string[], nameOf: (code: string) => string): Option[] =>
    [...new Set(codes.filter(Boolean))]
      .map((code): Option => [code, nameOf(code)])
      .sort(([, a], [, b]) => a.localeCompare(b, currentLocale()))
  return (
    <>
      <Select
        name="language"
        {...labelAndHint('ruleset.language')}
        options={options([...COMMON_LANGUAGES, language], languageName)}
        defaultValue={language}
      />
      <Select
        name="country"
        {...labelAndHint('ruleset.country')}
        options={[
          ['', t('desk.notGiven')],
          ...options([...COUNTRIES, country], (code) => countryNames.of(code) ?? code),
        ]}
        defaultValue={country}
      />
    </>
  )
}
