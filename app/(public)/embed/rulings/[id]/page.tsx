import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { pathsIn } from '@/components/paths'
import { rulingIn } from '@/lib/domain/ledger/view'
import { rulesetOfId } from '@/lib/server/published/rulesets'
import { found, type PageProps } from '@/lib/web/page'
import { inTime } from '../../../load'
import { Embedded, EmbeddedRuling } from '../../embedded'

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: (await params).id.toUpperCase(), robots: 'noindex' }
}

export default async function Page(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await props.params
  const view = await inTime(await found(() => rulesetOfId(id)), props)
  const ruling = await found(() => rulingIn(view, id))
  return (
    <Embedded view={view} source={pathsIn(view).ruling(ruling.id)}>
      <EmbeddedRuling view={view} ruling={ruling} as="h1" />
    </Embedded>
  )
}
