import type { ReactNode } from 'react'
import { Choice, FieldGroup, Select, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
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
    ...[...awaited].map((own) => [own, t('register.onceItExists', { value: own })] as const),
  ]
  return (
    <>
      <Aliases
        names={aliases.filter((alias) => !isLimited(alias)).map((alias) => alias.name)}
        hint={t('register.otherNamesPeople')}
      />
      {(choices.length > 0 || limited.length > 1) && (
        <FieldGroup name="limited" label={t('register.aliasesOneSection')} hint={t('register.nameMeansPublication')}>
          {limited.map(({ name, section, authority }) => (
            <div key={`${section}/${authority}/${name}`} className={layout.columns}>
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
            </div>
          ))}
        </FieldGroup>
      )}
      <div className={layout.columns}>
        <Select name="kind" label={t('register.kind')} options={KIND_OPTIONS} defaultValue={publication?.kind} />
        <Select
          name="standing"
          label={t('register.standing')}
          options={STANDING_OPTIONS}
          defaultValue={publication?.standing}
        />
        <TextField
          name="date"
          label={t('register.date')}
          hint={t('register.or')}
          defaultValue={publication?.date ?? ''}
        />
        <TextField
          name="game"
          label={t('register.gameAndEdition')}
          hint={t('register.onlyIfAbout')}
          defaultValue={publication?.game}
        />
      </div>
      <FieldGroup
        name="pageStandings"
        label={t('register.pagesAnotherStanding')}
        hint={t('register.whenPublicationPages')}
      >
        {[...(publication?.pageStandings ?? []), { pages: [], standing: 'trial' }].map(({ pages, standing }) => (
          <div key={pages[0] ?? 'new'} className={layout.columns}>
            <TextField
              name="range-pages"
              label={t('register.pages')}
              placeholder="12-15, 20"
              defaultValue={pages.length > 0 ? describePages(pages).replace(/^\w+ /, '') : ''}
            />
            <Select
              name="range-standing"
              label={t('register.thesePagesAre')}
              options={STANDING_OPTIONS}
              defaultValue={standing}
            />
          </div>
        ))}
      </FieldGroup>
      <TextField
        name="url"
        label={t('register.webAddress')}
        hint={t('register.ifOnlineCitation')}
        defaultValue={publication?.url}
      />
      <Choice
        name="official"
        label={t('register.official')}
        hint={t('register.comesFromGames')}
        defaultChecked={publication?.official}
      />
    </>
  )
}
