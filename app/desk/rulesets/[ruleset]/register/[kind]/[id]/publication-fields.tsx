import type { ReactNode } from 'react'
import { Choice, FieldGroup, Select, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { describePages } from '@/lib/domain/pages'
import { type Alias, STANDINGS } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { capitalise } from '@/lib/domain/text'
import { itemOptions, KIND_OPTIONS, sectionOptions } from '../../../options'
import { Aliases } from './aliases'

const STANDING_OPTIONS = STANDINGS.map((standing) => [standing, capitalise(standing)] as const)

export function PublicationFields({ view, id }: { view: View; id: string }): ReactNode {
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
        <Select name="kind" label="Kind" options={KIND_OPTIONS} defaultValue={publication?.kind} />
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
