import type { ReactNode } from 'react'
import { readCopy } from '@/lib/domain/ledger/copy'
import { packCode } from '@/lib/domain/ledger/pack'
import { picturesShown } from '@/lib/domain/ledger/pictures'
import { readingLocale } from '@/lib/domain/ledger/reading-locale'
import type { View } from '@/lib/domain/ledger/view'
import { firstOffered, splitLanguage } from '@/lib/domain/messages/languages'
import { inLocale, languageOfLocale } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { picturePath } from '@/lib/domain/richtext/pictures'
import { paths, withQuery } from '../../paths'
import { Ago } from '../../ui/ago'
import { Frame } from '../../ui/frame'
import { Card, Heading, Muted } from '../../ui/layout'
import { rich } from '../../ui/rich'
import { LanguageLinks } from '../language-links'
import { renderDocument } from '../routing/document'
import { route } from '../routing/routes'
import { sourceOf } from './source'

/** `isStandIn` marks a way to an event's page where today's was asked for. */
export type Answer = { status: number; html: string } | { redirect: string; isStandIn?: true }

/** What the service worker answers from the saved copies when the server cannot be reached. */
export function answerFromCopies(copies: View[], url: URL, browserLocales: readonly string[] = []): Promise<Answer> {
  const { language, rest: path } = splitLanguage(url.pathname)
  // The desk's addresses have no language, and what a member chose is on the server.
  const asked = path.startsWith('/desk') ? languageOfLocale(firstOffered([...browserLocales]) ?? language) : language
  const answered = lastAnswer.then(() => inLocale(readingLocale(copies[0], asked), () => answer(copies, url, path)))
  lastAnswer = answered.catch(() => null)
  return answered
}

/** A browser has one locale at a time, so each answer waits for the one before it. */
let lastAnswer: Promise<unknown> = Promise.resolve()

async function answer(copies: View[], url: URL, path: string): Promise<Answer> {
  const [, root, name = '', ...rest] = path.toLowerCase().split('/')
  const named = copies.filter(({ slug, prefix }) => {
    if (root === 'faq') return slug === name
    return root === 'desk' ? slug === rest[0] : name.startsWith(`${prefix.toLowerCase()}-`)
  })
  const isForm = root === 'faq' && ['note', 'ask'].includes(rest[0] ?? '')
  const event = root === 'e' ? name.split('-').at(-1) : (url.searchParams.get('event') ?? undefined)
  const isPast = ['release', 'date', 'sequence'].some((key) => url.searchParams.has(key))
  const view = named.find(({ past }) => isForm || (!isPast && past?.pack?.number.toString() === event))

  if (root === 'desk' && named[0] && rest.slice(1).join('/') === 'cases/new')
    return { redirect: paths.note(named[0].slug) }
  const routed = view && (await route(sourceOf(view), url))
  if (routed && 'redirect' in routed) return routed
  if (routed) return { status: 200, html: renderDocument(routed, { kind: 'saved' }) }
  // Someone who saved only an event, and follows a plain link, reads the page as it applies there.
  const pack = named.at(-1)?.past?.pack
  if (pack && !view && !event && !isPast && (await route(sourceOf(named.at(-1) as View), url)))
    return { redirect: withQuery(url.pathname + url.search, { event: pack.number, standIn: 1 }), isStandIn: true }
  const isHome = path === '/'
  const body = <SavedList copies={copies} isHome={isHome} />
  return {
    status: isHome ? 200 : 503,
    html: renderDocument({ title: t('reader.offline'), address: isHome ? path : undefined, body }, { kind: 'saved' }),
  }
}

/** The pictures of more terms would take more room than a phone should give one game. */
const MAX_TERM_PICTURES = 500

/** The addresses of the pictures that are saved with a copy: its diagrams and symbols, and its terms' unless those are many. */
export function picturesToSave(copy: string): string[] {
  const { inTexts, ofTerms } = picturesShown(readCopy(copy, undefined))
  return [...inTexts, ...(ofTerms.length <= MAX_TERM_PICTURES ? ofTerms : [])].map(picturePath)
}

function SavedList({ copies, isHome }: { copies: View[]; isHome: boolean }): ReactNode {
  return (
    <Frame narrow footer={isHome && <LanguageLinks />}>
      <Heading title={isHome ? t('reader.savedDevice') : t('reader.pageNeedsConnection')}>
        <span data-copy-age>
          {t('reader.siteCannotReached')} {copies.length > 0 ? t('reader.youCanRead') : t('reader.nothingSavedHere')}
        </span>
      </Heading>
      {copies.map((view) => {
        const pack = view.past?.pack
        const href = pack ? paths.event(packCode(view, pack)) : paths.faq(view.slug)
        return (
          <Card key={href}>
            <h2>
              <a href={href}>{pack?.name ?? view.settings.title}</a>
            </h2>
            <Muted>
              {rich('reader.lastUpdated', { ago: <Ago time={view.copy?.madeAt ?? ''} /> })}
              {view.copy?.mayBeBehind && `. ${t('reader.mayBeBehind')}`} ·{' '}
              <a href={paths.ask(view.slug)}>{t('reader.askTheCouncil')}</a> ·{' '}
              <a href={withQuery(paths.note(view.slug), { at: pack?.name })}>{t('reader.refereesNote')}</a>
            </Muted>
          </Card>
        )
      })}
    </Frame>
  )
}
