import type { ReactNode } from 'react'
import { nativeName, underLanguage } from '@/lib/domain/messages/languages'
import { currentLanguage, inLocale, interfaceLanguages } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { pageAddress } from '../reading'

/** Links to this page in each other language. The page's script makes an offer of the one that the browser prefers. */
export function LanguageLinks(): ReactNode {
  const address = pageAddress()
  if (!address) return null
  const others = interfaceLanguages().filter((language) => language !== currentLanguage())
  return others.map((language) =>
    inLocale(language, () => (
      <a
        key={language}
        href={underLanguage(language, address)}
        lang={language}
        hrefLang={language}
        title={t('reader.readInThisLanguage')}
        data-decline={t('reader.declineLanguage')}
      >
        {nativeName(language)}
      </a>
    )),
  )
}
