import type { ReactNode } from 'react'
import { RichTextEditor } from '@/components/richtext/editor'
import { Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { RegisterKind } from '@/lib/domain/register/items'
import { EMPTY_TEXT, type RichText } from '@/lib/domain/richtext/nodes'
import { sectionOptions } from '../../../options'
import { Aliases } from './aliases'
import { PictureField } from './picture-field'
import { PublicationFields } from './publication-fields'
import { TermFields } from './term-fields'
import { ItemTranslations } from './translation-fields'

/** `id` names no item while one is being added. */
interface Props {
  view: View
  id: string
}

/** The fields of each kind of item, after its name. */
export const ITEM_FIELDS: Record<RegisterKind, (props: Props) => ReactNode> = {
  sections: SectionFields,
  authorities: AuthorityFields,
  publications: PublicationFields,
  terms: TermFields,
  symbols: SymbolFields,
}

function SymbolFields({ view, id }: Props): ReactNode {
  const symbol = view.register.symbols.get(id)
  return (
    <>
      <PictureField use="symbol" initial={symbol?.picture} />
      <Aliases names={symbol?.aliases} hint={t('register.symbolsAliases')} />
    </>
  )
}

function SectionFields({ view, id }: Props): ReactNode {
  const section = view.register.sections.get(id)
  const parents = sectionOptions(view.register).filter(([other]) => other !== id)
  return (
    <>
      <Select
        name="parent"
        label={t('register.standsInside')}
        options={[['', t('register.nothingTop')], ...parents]}
        defaultValue={section?.parent ?? ''}
      />
      <Introduction view={view} text={section?.introduction} />
      <ItemTranslations view={view} item={section} textLabel={t('register.translatedIntroduction')} />
    </>
  )
}

function AuthorityFields({ view, id }: Props): ReactNode {
  const authority = view.register.authorities.get(id)
  return (
    <>
      <Aliases names={authority?.aliases} hint={t('register.importedHeadingOne')} />
      <Introduction view={view} text={authority?.introduction} />
      <TextField name="credit" {...labelAndHint('register.credit')} defaultValue={authority?.credit} />
      <TextField name="licence" {...labelAndHint('register.licence')} defaultValue={authority?.licence} />
    </>
  )
}

function Introduction({ view, text = EMPTY_TEXT }: { view: View; text?: RichText }): ReactNode {
  return (
    <RichTextEditor name="introduction" {...labelAndHint('register.introduction')} ruleset={view.slug} initial={text} />
  )
}
