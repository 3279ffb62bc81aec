import type { ReactNode } from 'react'
import { deskPaths, paths, withQuery } from '@/components/paths'
import { Heading, Muted, RowItem, RowList, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { countAuthorities, countCurrent } from '@/lib/domain/precedent/listings'
import { stemOf } from '@/lib/server/published/print'
import { asOfForDownload } from '@/lib/server/published/releases'
import { attempt } from '@/lib/web/forms/action'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { CopyForBlog } from './copy-for-blog'
import { WhenForm, whenOf } from './when-form'

export const generateMetadata = titled('export.export')

export default rulesetPage('read-proposals', async ({ view, query }) => {
  const when = whenOf(query)
  const shown = await attempt(() => asOfForDownload(view, when))
  return (
    <>
      <Heading title={t('export.export')}>{t('export.markdownBlogRepository')}</Heading>
      <WhenForm view={view} query={query} />
      {shown.ok ? (
        <Files view={shown.value} hasCatalogues={view.builder.catalogues.size > 0} />
      ) : (
        <Notice tone="warn">{shown.message}</Notice>
      )}
    </>
  )
})

function Files({ view, hasCatalogues }: { view: View; hasCatalogues: boolean }): ReactNode {
  const { slug } = view
  const at = (path: string, more = {}): string => withQuery(path, { ...more, ...view.past?.query })
  const named = view.past?.pack?.name ?? view.past?.release?.name
  const authorities = countAuthorities(view).map(({ authority: { id, name }, count }) => ({ id, name, count }))
  const scopes = [
    { id: undefined, name: t('export.everything'), count: countCurrent(view) },
    ...(authorities.length > 1 ? authorities : []),
  ]
  const file = (format: string, separator?: string): string => withQuery(paths.export(slug), { format, separator })
  const files = [
    { label: t('export.datasetJson'), path: paths.dataset(slug), name: `${stemOf(view)}.json` },
    { label: t('reader.pdf'), path: file('pdf') },
    { label: t('export.markdown'), path: file('markdown') },
    { label: t('export.html'), path: file('html') },
    { label: t('export.csvComma'), path: file('csv') },
    { label: t('export.csvSemicolon'), path: file('csv', 'semicolon') },
  ]
  if (hasCatalogues)
    files.push(
      { label: t('export.builderLibrary'), path: file('battlescribe') },
      { label: t('export.builderLinks'), path: file('battlescribe-links') },
    )
  return (
    <RowList>
      {scopes.map(({ id, name, count }) => (
        <RowItem key={name}>
          <h2>{name}</h2>
          <Muted>{named ? t('export.rulingsAt', { count, named }) : t('count.currentRulings', { count })}</Muted>
          <p className={layout.row}>
            {files.map(({ label, path, name: fileName }) => (
              <TapLink
                key={label}
                href={at(path, { authority: id })}
                download={fileName ?? true}
                aria-label={`${label}: ${name}`}
              >
                {label}
              </TapLink>
            ))}
          </p>
          <CopyForBlog path={at(file('html'), { authority: id })} scope={name} />
        </RowItem>
      ))}
      <RowItem>
        <h2>{t('export.copyOutlivesServer')}</h2>
        <Muted>{t('export.publicPagesTheir')}</Muted>
        <TapLink href={at(`${deskPaths.export(slug)}/site`)} download data-job>
          {t('export.staticSiteZip')}
        </TapLink>
      </RowItem>
    </RowList>
  )
}
