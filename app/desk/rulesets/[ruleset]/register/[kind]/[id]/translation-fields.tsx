import type { ReactNode } from 'react'
import { RichTextEditor } from '@/components/richtext/editor'
import { TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns, Disclosure, Stack } from '@/components/ui/layout'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import type { Section, Term } from '@/lib/domain/register/items'
import { EMPTY_TEXT } from '@/lib/domain/richtext/nodes'

/** A fold for each translation of a term or a section, and one for a new translation. `textLabel` names their rich text. */
export function ItemTranslations({
  view,
  item,
  textLabel,
}: {
  view: View
  item: Section | Term | undefined
  textLabel: string
}): ReactNode {
  const all = [...Object.entries(item?.translations ?? {}), ['', { name: '', text: undefined }] as const]
  return all.map(([language, { name, text }]) => (
    <Disclosure key={language} summary={language ? `${languageName(language)}: ${name}` : t('register.addTranslation')}>
      <Stack>
        <Columns>
          <TextField name="translation-language" {...labelAndHint('register.language')} defaultValue={language} />
          <TextField name="translation-name" {...labelAndHint('register.translatedName')} defaultValue={name} />
        </Columns>
        <RichTextEditor name="translation-text" label={textLabel} ruleset={view.slug} initial={text ?? EMPTY_TEXT} />
      </Stack>
    </Disclosure>
  ))
}
