import type { ReactNode } from 'react'
import { RichTextEditor } from '@/components/richtext/editor'
import { Choice, FieldGroup, Select, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { describePages } from '@/lib/domain/citations/pages'
import type { View } from '@/lib/domain/ledger/view'
import { type Alias, PUBLICATION_KINDS, type RegisterKind, STANDINGS } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { EMPTY_TEXT, type RichText } from '@/lib/domain/richtext/nodes'
import { capitalise } from '@/lib/domain/text'
import { itemOptions, sectionOptions } from '../../../options'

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

const KIND_LABELS: Record<(typeof PUBLICATION_KINDS)[number], string> = {
  book: 'Book',
  magazine: 'Magazine issue',
  faq: 'FAQ or errata sheet',
  statement: 'Designer’s statement',
  web: 'Web page',
  other: 'Other',
}

const STANDING_OPTIONS = STANDINGS.map((standing) => [standing, capitalise(standing)] as const)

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

function PublicationFields({ view, id }: Props): ReactNode {
  const { publications, sections, authorities } = view.register
  const publication = publications.get(id)
  const aliases = publication?.aliases ?? []
  const isLimited = (alias: Alias): boolean => Boolean(alias.section || alias.authority)
  const limited: Alias[] = [...aliases.filter(isLimited), { name: '', section: null }]
  const awaited = new Set(aliases.flatMap(({ section }) => (section && !sections.has(section) ? section : [])))
  const choices = [
    ...sectionOptions(view.register),
    ...[...awaited].map((own) => [own, `“${own}”, once it exists`] as const),
  ]
  return (
    <>
      <Aliases
        names={aliases.filter((alias) => !isLimited(alias)).map((alias) => alias.name)}
        hint="The other names that people cite it by."
      />
      {(choices.length > 0 || limited.length > 1) && (
        <FieldGroup
          name="limited"
          label="Aliases for one section or authority"
          hint="For a name that means this publication only in those rulings."
        >
          {limited.map(({ name, section, authority }) => (
            <div key={`${section}/${authority}/${name}`} className={layout.columns}>
              <TextField name="limited-alias" label="Alias" defaultValue={name} />
              <Select
                name="limited-section"
                label="Only in"
                options={[['', 'Any section'], ...choices]}
                defaultValue={findItem(sections, section ?? '')?.id ?? section ?? ''}
              />
              <Select
                name="limited-authority"
                label="Only for"
                options={[['', 'Any authority'], ...itemOptions(authorities)]}
                defaultValue={findItem(authorities, authority ?? '')?.id}
              />
            </div>
          ))}
        </FieldGroup>
      )}
      <div className={layout.columns}>
        <Select
          name="kind"
          label="Kind"
          options={PUBLICATION_KINDS.map((kind) => [kind, KIND_LABELS[kind]])}
          defaultValue={publication?.kind}
        />
        <Select name="standing" label="Standing" options={STANDING_OPTIONS} defaultValue={publication?.standing} />
        <TextField
          name="date"
          label="Date"
          hint="2004, 2004-10 or 2004-10-31."
          defaultValue={publication?.date ?? ''}
        />
        <TextField
          name="game"
          label="Game and edition"
          hint="Only if it is about another one."
          defaultValue={publication?.game}
        />
      </div>
      <FieldGroup
        name="pageStandings"
        label="Pages with another standing"
        hint="When a publication or its pages become trial, legacy or withdrawn, the rulings that cite them are flagged."
      >
        {[...(publication?.pageStandings ?? []), { pages: [], standing: 'trial' }].map(({ pages, standing }) => (
          <div key={pages[0] ?? 'new'} className={layout.columns}>
            <TextField
              name="range-pages"
              label="Pages"
              placeholder="12-15, 20"
              defaultValue={pages.length > 0 ? describePages(pages).replace(/^\w+ /, '') : ''}
            />
            <Select name="range-standing" label="These pages are" options={STANDING_OPTIONS} defaultValue={standing} />
          </div>
        ))}
      </FieldGroup>
      <TextField
        name="url"
        label="Web address"
        hint="If it is online. A citation of that address resolves to it."
        defaultValue={publication?.url}
      />
      <Choice
        name="official"
        label="Official"
        hint="It comes from the game’s publisher or designers."
        defaultChecked={publication?.official}
      />
    </>
  )
}

function Aliases({ names = [], hint }: { names?: string[]; hint: string }): ReactNode {
  return (
    <TextArea
      name="aliases"
      label="Aliases"
      hint={`One on each line. ${hint}`}
      rows={Math.max(3, names.length + 1)}
      defaultValue={names.join('\n')}
    />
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
