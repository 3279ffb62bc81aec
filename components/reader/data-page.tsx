import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { isWithheld } from '@/lib/domain/releases/release'
import { paths, pathsIn, withQuery } from '../paths'
import { Heading, Muted, RowItem, RowList } from '../ui/layout'
import type { Routed } from './routing/page'
import { type ServerVisit, viewAskedFor } from './routing/visit'
import { RulesetFrame } from './ruleset-frame'

/** Every way to take the rulings elsewhere, with what only the makers of other programs need. */
export async function dataPage(visit: ServerVisit<'ruleset'>): Promise<Routed> {
  const view = await viewAskedFor(visit)
  const { slug } = view
  const asFile = (format: string): string => withQuery(pathsIn(view).export(slug), { format })
  const files = {
    pdf: asFile('pdf'),
    csv: asFile('csv'),
    markdown: asFile('markdown'),
    html: asFile('html'),
    dataset: pathsIn(view).dataset(slug),
  }
  const forTools = {
    schema: '/api/v1/schema/dataset.json',
    types: '/api/v1/dataset.d.ts',
    reference: '/api/v1/reference',
    api: '/api/v1/openapi.json',
    feed: paths.feed(slug),
    ledger: paths.ledger(slug),
  }
  const body = (
    <RulesetFrame view={view} narrow today={paths.data(slug)}>
      <Heading title={t('reader.downloadsAndData')} />
      {isWithheld(view) ? <p>{t('reader.downloadsWithheld')}</p> : <Links slug={slug} addresses={files} />}
      <h2>{t('reader.forToolMakers')}</h2>
      <Links slug={slug} addresses={forTools} />
    </RulesetFrame>
  )
  return { title: t('reader.downloadsAndData'), body }
}

type Kind =
  'pdf' | 'csv' | 'markdown' | 'html' | 'dataset' | 'schema' | 'types' | 'reference' | 'api' | 'feed' | 'ledger'

function Links({ slug, addresses }: { slug: string; addresses: Partial<Record<Kind, string>> }): ReactNode {
  return (
    <RowList>
      {(Object.keys(addresses) as Kind[]).map((kind) => (
        <RowItem key={kind}>
          <a href={addresses[kind]} rel="nofollow" download={kind === 'dataset' ? `${slug}.json` : undefined}>
            {t(`readerData.${kind}`)}
          </a>
          <Muted>{t(`readerDataAbout.${kind}`)}</Muted>
        </RowItem>
      ))}
    </RowList>
  )
}
