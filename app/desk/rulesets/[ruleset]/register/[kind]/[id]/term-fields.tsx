import type { ReactNode } from 'react'
import { RichTextEditor } from '@/components/richtext/editor'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns } from '@/components/ui/layout'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { RECOGNITIONS } from '@/lib/domain/register/items'
import { EMPTY_TEXT } from '@/lib/domain/richtext/nodes'
import { Aliases } from './aliases'
import { PictureField } from './picture-field'
import { ItemTranslations } from './translation-fields'
export function TermFields({ view, id }: { view: View; id: string }): ReactNode {
  const term = view.register.terms.get(id)
  const { aliases, searchWords = [], externalIds = [] } = term ?? {}
  return (
    <>
      <Aliases names={aliases} hint={t('register.abbreviationsTranslations')} />
      <TextArea
        name="searchWords"
        {...labelAndHint('register.searchWords')}
        rows={Math.max(3, searchWords.length + 1)}
        defaultValue={searchWords.join('\n')}
      />
      <Select
        name="recognition"
        {...labelAndHint('register.recognition')}
        options={RECOGNITIONS.map((recognition) => [recognition, t(`recognition.${recognition}`)])}
        defaultValue={term?.recognition}
      />
      <RichTextEditor
        name="text"
        {...labelAndHint('register.termsText')}
        ruleset={view.slug}
        initial={term?.text ?? EMPTY_TEXT}
      />
      <PictureField use="term" initial={term?.picture} />
      <Columns>
        <TextField name="set" label={t('termColumn.set')} defaultValue={term?.set} />
        <TextArea
          name="externalIds"
          {...labelAndHint('register.externalIds')}
          rows={2}
          defaultValue={externalIds.join('\n')}
        />
      </Columns>
      <ItemTranslations view={view} item={term} textLabel={t('register.translatedText')} />
    </>
  )
}
