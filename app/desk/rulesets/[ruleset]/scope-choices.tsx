// The fields that say which rulings go somewhere. Each is left out where the ruleset offers no choice.

import type { ReactNode } from 'react'
import { type Option, Select } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { otherLanguages } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { interfaceLanguages } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { findItem, liveItems } from '@/lib/domain/register/lookup'

interface Props {
  view: View
  chosen?: string | null
}

export function AuthorityChoice({ view, chosen }: Props): ReactNode {
  const authorities = liveItems(view.register.authorities)
  if (authorities.length < 2 && !chosen) return null
  const options = authorities.map(({ id, name }): Option => [id, name])
  return (
    <Select
      name="authority"
      label={t('desk.whoseRulings')}
      options={[['', t('desk.everyAuthority')], ...options]}
      defaultValue={findItem(view.register.authorities, chosen ?? '')?.id ?? ''}
    />
  )
}

export function LanguageChoice({ view, chosen }: Props): ReactNode {
  const languages = new Set([...otherLanguages(view), ...interfaceLanguages(), ...(chosen ? [chosen] : [])])
  languages.delete(rulesetLanguage(view))
  if (languages.size === 0) return null
  const options = [...languages].map((language): Option => [language, languageName(language)])
  return (
    <Select
      name="language"
      {...labelAndHint('desk.inLanguage')}
      options={[['', languageName(rulesetLanguage(view))], ...options]}
      defaultValue={chosen ?? ''}
    />
  )
}
