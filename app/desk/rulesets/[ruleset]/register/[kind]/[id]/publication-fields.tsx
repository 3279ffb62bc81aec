import type { ReactNode } from 'react'
import { Choice, FieldGroup, Select, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns } from '@/components/ui/layout'
import { writeConcordance } from '@/lib/domain/citations/printings'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageRanges } from '@/lib/domain/pages'
import { citesPages } from '@/lib/domain/precedent/listings'
import type { Publication } from '@/lib/domain/register/items'
import { type Alias, STANDINGS } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { listed } from '@/lib/domain/text'
import { itemOptions, kindOptions, sectionOptions } from '../../../options'
import { Aliases } from './aliases'

/** A printing with numbered rules came from an import, and has no fields. Each other one has its page concordance. */
function Printings({ publication, hasPages }: { publication: Publication | undefined; hasPages: boolean }): ReactNode {
  const { printings = [], isFree } = publication ?? {}
  const numbered = printings.filter((printing) => printing.isNumbered)
  return (
    <>
      {numbered.length > 0 && (
        <Choice
          name="isFree"
          label={t('register.isFree')}
          hint={t('register.isFreeAbout', { names: listed(numbered.map(({ name }) => name)) })}
          defaultChecked={isFree}
        />
      )}
      <input type="hidden" name="numbered" value={JSON.stringify(numbered)} />
      {hasPages && (
        <FieldGroup name="printings" label={t('register.printings')} hint={t('register.printingsAbout')}>
          {[...printings.filter((printing) => !printing.isNumbered), { name: '' }].map((printing) => (
            <Columns key={printing.name}>
              <TextField
                name="printing-name"
                label={t('register.printingsName')}
                placeholder={t('register.printingExample')}
                defaultValue={printing.name}
              />
              <TextArea
                name="printing-concordance"
                label={t('register.concordance')}
                placeholder={'54 = 52\n60-70 = 58-68'}
                defaultValue={writeConcordance(printing).join('\n')}
              />
            </Columns>
          ))}
        </FieldGroup>
      )}
    </>
  )
}

export function PublicationFields({ view, id }: { view: View; id: string }): ReactNode {
  const { publications, sections, authorities } = view.register
  const publication = publications.get(id)
  const aliases = publication?.aliases ?? []
  const isOnlyNumbered = publication?.printings?.every((printing) => printing.isNumbered) && !publication.pageStandings
  const hasPages = !isOnlyNumbered || citesPages(view)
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
      <Printings publication={publication} hasPages={hasPages} />
      {hasPages && (
        <FieldGroup name="pageStandings" {...labelAndHint('register.pagesAnotherStanding')}>
          {[...(publication?.pageStandings ?? []), { pages: [], standing: 'trial' }].map(({ pages, standing }) => (
            <Columns key={pages[0] ?? 'new'}>
              <TextField
                name="range-pages"
                label={t('register.pages')}
                placeholder="12-15, 20"
                defaultValue={pageRanges(pages)}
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
      )}
      <TextField name="url" {...labelAndHint('register.webAddress')} defaultValue={publication?.url} />
      <Choice name="official" {...labelAndHint('register.official')} defaultChecked={publication?.official} />
    </>
  )
}
