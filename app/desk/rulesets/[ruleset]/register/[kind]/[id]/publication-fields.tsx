import type { ReactNode } from 'react'
import { Choice, FieldGroup, Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns } from '@/components/ui/layout'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { describePages } from '@/lib/domain/pages'
import { type Alias, STANDINGS } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { itemOptions, kindOptions, sectionOptions } from '../../../options'
import { Aliases } from './aliases'

export function PublicationFields({ view, id }: { view: View; id: string }): ReactNode {
  const { publications, sections, authorities } = view.register
  const publication = publications.get(id)
  const aliases = publication?.aliases ?? []
  const isLimited = (alias: Alias): boolean => Boolean(alias.section || alias.authority)
  const limited: Alias[] = [...aliases.filter(isLimited), { name: '', section: null }]
  const awaited = new Set(aliases.flatMap(({ section }) => (section && !sections.has(section) ? section : [])))
  const standings = STANDINGS.map((standing) => [standing, t('ruling.standing', { standing })] as const)
  const choices = [
    ...sectionOptions(view.register),
    ...[...awaited].map((section) => [section, t('register.onceItExists', { section })] as const),
  ]
  return (
    <>
      <Aliases
        names={aliases.filter((alias) => !isLimited(alias)).map((alias) => alias.name)}
        hint={t('register.otherNamesPeople')}
      />
      {(choices.length > 0 || limited.length > 1) && (
        <FieldGroup name="limited" {...labelAndHint('register.aliasesOneSection')}>
          {limited.map(({ name, section, authority }) => (
            <Columns key={`${section}/${authority}/${name}`}>
              <TextField name="limited-alias" label={t('register.alias')} defaultValue={name} />
              <Select
                name="limited-section"
                label={t('register.onlyIn')}
                options={[['', t('register.anySection')], ...choices]}
                defaultValue={findItem(sections, section ?? '')?.id ?? section ?? ''}
              />
              <Select
                name="limited-authority"
                label={t('register.onlyFor')}
                options={[['', t('register.anyAuthority')], ...itemOptions(authorities)]}
                defaultValue={findItem(authorities, authority ?? '')?.id}
              />
            </Columns>
          ))}
        </FieldGroup>
      )}
      <Columns>
        <Select name="kind" label={t('register.kind')} options={kindOptions()} defaultValue={publication?.kind} />
        <Select
          name="standing"
          label={t('register.standing')}
          options={standings}
          defaultValue={publication?.standing}
        />
        <TextField name="date" {...labelAndHint('register.date')} defaultValue={publication?.date ?? ''} />
        <TextField name="game" {...labelAndHint('register.gameAndEdition')} defaultValue={publication?.game} />
      </Columns>
      <FieldGroup name="pageStandings" {...labelAndHint('register.pagesAnotherStanding')}>
        {[...(publication?.pageStandings ?? []), { pages: [], standing: 'trial' }].map(({ pages, standing }) => (
          <Columns key={pages[0] ?? 'new'}>
            <TextField
              name="range-pages"
              label={t('register.pages')}
              placeholder="12-15, 20"
              defaultValue={pages.length > 0 ? describePages(pages).replace(/^\w+ /, '') : ''}
            />
            <Select
              name="range-standing"
              label={t('register.thesePagesAre')}
              options={standings}
              defaultValue={standing}
            />
          </Columns>
        ))}
      </FieldGroup>
      <TextField name="url" {...labelAndHint('register.webAddress')} defaultValue={publication?.url} />
      <Choice name="official" {...labelAndHint('register.official')} defaultChecked={publication?.official} />
    </>
  )
}
