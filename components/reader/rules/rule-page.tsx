import type { ReactNode } from 'react'
import { parseInput } from '@/lib/domain/input'
import { numbersOf, titleOfRule, traceRule } from '@/lib/domain/ledger/numbering'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { rulingsByPlace } from '@/lib/domain/precedent/listings'
import { errataOn } from '@/lib/domain/precedent/relations'
import { rulingsMentioningRule } from '@/lib/domain/precedent/rule-mentions'
import { numberingsOf } from '@/lib/domain/precedent/rule-traces'
import type { Publication } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { isWithinRule, parentRule, ruleNumber } from '@/lib/domain/rule-numbers'
import { withCount } from '@/lib/domain/text'
import type { Query } from '../../paths'
import { paths, pathsIn } from '../../paths'
import { ErrataWithWording } from '../../review/erratum-parts'
import { Prose } from '../../richtext/prose'
import { termLinksIn } from '../../rulings/text-links'
import { Heading, Muted, Stack, TightStack } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Notice } from '../../ui/notice'
import { Pager } from '../../ui/pager'
import { rich } from '../../ui/rich'
import { Entry } from '../entry'
import type { Routed } from '../routing/page'
import { withPreview } from '../routing/page'
import type { Visit } from '../routing/visit'
import { found, viewAskedFor } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { hasRulePage, renumberedFrom } from './lookup'
import { RuleList, rulesIn } from './rule-list'

const RULINGS_PER_PAGE = 25
/** A rule with more rules within it lists only the next level. */
const MAX_INNER_RULES = 60

/** The page of one numbered rule: its text if that is public, its errata and rulings, and the rules within it. */
export async function rulePage(visit: Visit<'ruleset' | 'id' | 'number'>): Promise<Routed> {
  const view = await viewAskedFor(visit)
  const publication = found(findItem(view.register.publications, visit.params.id.toLowerCase()))
  const number = parseInput(ruleNumber, visit.params.number.toLowerCase())
  found(hasRulePage(view, publication, number) ? number : undefined)
  const title = `${publication.name} ${number}`
  return withPreview(view, {
    title,
    description: t('reader.rulingsCiteEach', { name: title }),
    path: paths.rule(view.slug, publication.id, number),
    query: visit.query,
    body: <RulePage view={view} publication={publication} number={number} query={visit.query} />,
  })
}

interface Props {
  view: View
  publication: Publication
  number: string
}

function RulePage({ view, publication, number, query }: Props & { query: Query }): ReactNode {
  const timed = pathsIn(view)
  const all = rulesIn(view, publication)
  const rule = all.find((other) => other.number === number)
  const title = rule && titleOfRule(rule)
  const within = all.filter((other) => other.text && other !== rule && isWithinRule(other.number, number))
  const isLarge = within.length > MAX_INNER_RULES
  const inner = isLarge ? within.filter((other) => parentRule(other.number) === number) : within
  const errata = errataOn(view, [{ publication, pages: [], rules: [number] }])
  const placed = rulingsByPlace(view, publication.id).filter(({ place }) =>
    place.rules?.some((cited) => isWithinRule(cited, number)),
  )
  const citing = new Set(placed.map(({ ruling }) => ruling))
  const mentioning = rulingsMentioningRule(view, number).filter((ruling) => !citing.has(ruling))
  const page = pageOf([...citing, ...mentioning], query.page, RULINGS_PER_PAGE)
  const entries = (isCiting: boolean): ReactNode[] =>
    page.items
      .filter((ruling) => citing.has(ruling) === isCiting)
      .map((ruling) => <Entry key={ruling.id} view={view} ruling={ruling} />)
  const asked = query.asked ? renumberedFrom(view, publication, number, query.asked) : undefined
  const parents = all.filter((other) => other !== rule && isWithinRule(number, other.number))
  const above = (
    <>
      <a href={timed.publication(view.slug, publication.id)}>{publication.name}</a>
      {parents.map((parent) => (
        <a key={parent.number} href={timed.rule(view.slug, publication.id, parent.number)}>
          {parent.number} {titleOfRule(parent)}
        </a>
      ))}
    </>
  )
  return (
    <RulesetFrame view={view} narrow today={paths.rule(view.slug, publication.id, number)}>
      <Stack>
        <Heading title={title ? `${number} ${title}` : t('reader.rule', { number })} above={above} />
        {asked && (
          <Notice>
            <p>{t('reader.askedByOldNumber', { written: asked.written, name: asked.from.name, number })}</p>
          </Notice>
        )}
        {rule && <Prose text={paragraphs(rule.text.split('\n').slice(title ? 1 : 0))} links={termLinksIn(view)} />}
        {!asked && <Renumbering view={view} publication={publication} number={number} />}
      </Stack>
      {errata.length > 0 && (
        <section className={layout.tight}>
          <h2 className={layout.label}>{t('reader.errata')}</h2>
          <ErrataWithWording view={view} errata={errata} />
        </section>
      )}
      {inner.length > 0 && <RuleList view={view} publication={publication} rules={inner} hasTitlesOnly={isLarge} />}
      <section className={layout.stack}>
        <h2 className={layout.label}>{withCount(t('reader.rulings'), citing.size)}</h2>
        {citing.size === 0 && <p>{t('reader.noRulingCitesRule')}</p>}
        {entries(true)}
      </section>
      {page.items.some((ruling) => !citing.has(ruling)) && (
        <section className={layout.stack}>
          <h2 className={layout.label}>{withCount(t('reader.rulingsWithNumber'), mentioning.length)}</h2>
          <Muted>{t('reader.numberMayBeOld')}</Muted>
          {entries(false)}
        </section>
      )}
      <Pager page={page} path={timed.rule(view.slug, publication.id, number)} />
    </RulesetFrame>
  )
}

/** Says which printing the number is of, and where the rule is that an earlier printing gave this number. */
function Renumbering({ view, publication, number }: Props): ReactNode {
  const printings = numberingsOf(view, publication)
  const latest = printings.at(-1)
  if (!latest) return null
  const earlier = printings.slice(0, -1).filter((printing) => numbersOf(printing).has(number))
  const others = earlier.map((from) => traceRule(printings, from, number)).filter(({ today }) => today !== number)
  const isThere = numbersOf(latest).has(number)
  return (
    <TightStack>
      <Muted>
        {isThere
          ? t('reader.numberedAsIn', { name: latest.name, isFree: view.ruleTexts.has(latest.digest) })
          : t('reader.printingLacksRule', { name: latest.name, number })}
      </Muted>
      {others.map(({ from: { name }, today }) => (
        <Muted key={name}>
          {today === null
            ? t('reader.ruleOfPrintingRemoved', { name, number })
            : rich('reader.ruleOfPrintingMoved', {
                name,
                number,
                link: <a href={pathsIn(view).rule(view.slug, publication.id, today)}>{today}</a>,
              })}
        </Muted>
      ))}
    </TightStack>
  )
}
