import type { ReactNode } from 'react'
import { RichTextEditor } from '@/components/richtext/editor'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import type { View } from '@/lib/domain/ledger/view'
import type { RegisterKind } from '@/lib/domain/register/items'
import { EMPTY_TEXT, type RichText } from '@/lib/domain/richtext/nodes'
import { sectionOptions } from '../../../options'
import { Aliases } from './aliases'
import { PublicationFields } from './publication-fields'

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
}

function TermFields({ view, id }: Props): ReactNode {
  const { aliases, searchWords = [] } = view.register.terms.get(id) ?? {}
  return (
    <>
      <Aliases
        names={aliases}
        hint="Abbreviations and translations that mean this term alone. They are recognised in rulings too."
      />
      <TextArea
        name="searchWords"
        label="Search words"
        hint="One on each line. Everyday words and slang that a player may type for it. They only steer a search, and can lead to several terms."
        rows={Math.max(3, searchWords.length + 1)}
        defaultValue={searchWords.join('\n')}
      />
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
        label="Stands inside"
        options={[['', 'Nothing: it is at the top'], ...parents]}
        defaultValue={section?.parent ?? ''}
      />
      <Introduction view={view} text={section?.introduction} />
    </>
  )
}

function AuthorityFields({ view, id }: Props): ReactNode {
  const authority = view.register.authorities.get(id)
  return (
    <>
      <Aliases
        names={authority?.aliases}
        hint="An imported heading with one of these names gives its rulings to this authority."
      />
      <Introduction view={view} text={authority?.introduction} />
      <TextField
        name="credit"
        label="Credit"
        hint="Who wrote or keeps these rulings."
        defaultValue={authority?.credit}
      />
      <TextField
        name="licence"
        label="Licence"
        hint="The terms on which others may reuse them."
        defaultValue={authority?.licence}
      />
    </>
  )
}

function Introduction({ view, text = EMPTY_TEXT }: { view: View; text?: RichText }): ReactNode {
  return (
    <RichTextEditor
      name="introduction"
      label="Introduction"
      hint="Readers see it above the rulings."
      ruleset={view.slug}
      initial={text}
    />
  )
}
