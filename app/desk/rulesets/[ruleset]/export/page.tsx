import type { ReactNode } from 'react'
import { deskPaths, paths, withQuery } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { countAuthorities, countCurrent } from '@/lib/domain/precedent/listings'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { stemOf } from '@/lib/server/published/print'
import { asOfForDownload } from '@/lib/server/published/releases'
import { attempt } from '@/lib/web/forms/action'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'
import { WhenForm, whenOf } from './when-form'

export const generateMetadata = titled('export.export')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'read-proposals')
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
  const filesOf = (authority: string | undefined): [label: string, href: string][] => {
    const formats = {
      PDF: { format: 'pdf' },
      Markdown: { format: 'markdown' },
      'CSV for English Excel': { format: 'csv' },
      'CSV for German or Swiss Excel': { format: 'csv', separator: 'semicolon' },
      ...(hasCatalogues && {
        'Builder’s library': { format: 'battlescribe' },
        'Links to add to the builder': { format: 'battlescribe-links' },
      }),
    }
    return [
      [t('export.datasetJson'), at(paths.dataset(slug), { authority })],
      ...Object.entries(formats).map(([label, format]): [string, string] => [
        label,
        at(paths.export(slug), { ...format, authority }),
      ]),
    ]
  }
  return (
    <ul className={layout.rows}>
      {scopes.map(({ id, name, count }) => (
        <li key={name} className={layout.tight}>
          <h2>{name}</h2>
          <p className={layout.muted}>
            {t('count.currentRulings', { count })}
            {named && t('export.at', { named })}
          </p>
          <p className={layout.row}>
            {filesOf(id).map(([label, href]) => (
              <a
                key={label}
                className={layout.tap}
                href={href}
                download={label.includes('JSON') ? `${stemOf(view)}.json` : true}
                aria-label={`${label}: ${name}`}
              >
                {label}
              </a>
            ))}
          </p>
        </li>
      ))}
      <li className={layout.tight}>
        <h2>{t('export.copyOutlivesServer')}</h2>
        <p className={layout.muted}>{t('export.publicPagesTheir')}</p>
        <a className={layout.tap} href={at(`${deskPaths.export(slug)}/site`)} download>
          {t('export.staticSiteZip')}
        </a>
      </li>
    </ul>
  )
}
