import { deskPaths, paths, withQuery } from '@/components/paths'
import { type Option, Select } from '@/components/ui/fields'
import { ActionButton } from '@/components/ui/form'
import { Cluster, Disclosure, Heading, Muted, Narrow, RowList, SpreadItem, TapLink } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { countElements } from '@/lib/domain/builder/catalogue'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describeCounts } from '@/lib/domain/imports/catalogue-summary'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { readBuilder } from '@/lib/server/builder/read-builder'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'
import { AuthorityChoice, LanguageChoice } from '../scope-choices'
import { removeCatalogueAction } from './actions'
import { CatalogueForm } from './catalogue-form'
import { PatchForm } from './patch-form'

export const generateMetadata = titled('builder.catalogues')

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view, rights, catalogues } = await readBuilder(actor, params)
  const { slug, builder } = view
  return (
    <>
      <Heading title={t('builder.catalogues')}>
        {rich('builder.ifYourGame', { catalogues: catalogues.files.length, link: linkTo(paths.briefing(slug)) })}
      </Heading>
      <Narrow>
        {may(rights, 'keep-builder') && <CatalogueForm ruleset={slug} />}
        {catalogues.files.length === 0 ? (
          <p>{t('builder.noCatalogueImported')}</p>
        ) : (
          <>
            <h2>{t('builder.feedTheBuilder')}</h2>
            <p>{rich('builder.putLibraryBeside', { link: linkTo(deskPaths.implementation(slug)) })}</p>
            <PatchForm ruleset={slug}>
              <AuthorityChoice view={view} />
              <LanguageChoice view={view} />
              {view.releases.length > 0 && (
                <Select
                  name="release"
                  label={t('patch.asAt')}
                  options={[
                    ['', t('patch.today')],
                    ...view.releases.toReversed().map(({ id, name }): Option => [id, name]),
                  ]}
                />
              )}
            </PatchForm>
            <Disclosure summary={t('patch.byHand')}>
              <Cluster>
                <TapLink href={withQuery(paths.export(slug), { format: 'battlescribe' })}>
                  {t('builder.theLibraryCat')}
                </TapLink>
                <TapLink href={withQuery(paths.export(slug), { format: 'battlescribe-links' })}>
                  {t('builder.linksAddCsv')}
                </TapLink>
              </Cluster>
            </Disclosure>
            <h2>{t('builder.imported')}</h2>
            <RowList>
              {catalogues.files.map((file) => (
                <SpreadItem key={file.id}>
                  <div>
                    <strong>{file.name}</strong>
                    <Muted>{describeCounts(countElements([file]))}</Muted>
                    <Muted>
                      {t('builder.revisionImportedOn', {
                        revision: file.revision,
                        date: describeDate(builder.catalogues.get(file.id)?.recordedAt ?? ''),
                      })}
                    </Muted>
                  </div>
                  {may(rights, 'keep-builder') && (
                    <ActionButton
                      look="quiet"
                      action={removeCatalogueAction.bind(null, slug, file.id)}
                      confirm={t('builder.removeWhatBound', { name: file.name })}
                      aria-label={t('builder.remove', { name: file.name })}
                    >
                      {t('builder.removeButton')}
                    </ActionButton>
                  )}
                </SpreadItem>
              ))}
            </RowList>
          </>
        )}
      </Narrow>
    </>
  )
})
