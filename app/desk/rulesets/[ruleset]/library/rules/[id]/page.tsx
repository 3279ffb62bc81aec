import { deskPaths, withQuery } from '@/components/paths'
import { RuleChanges } from '@/components/review/rule-changes'
import { Prose } from '@/components/richtext/prose'
import { linksIn } from '@/components/rulings/text-links'
import { Cluster, Heading, Narrow, RowItem, RowList, TapLink } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { countChanges } from '@/lib/domain/ledger/numbering'
import { msg, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { numberingsOf } from '@/lib/domain/precedent/rule-traces'
import { Refusal } from '@/lib/domain/refusal'
import { findItem } from '@/lib/domain/register/lookup'
import { ruleChanges, rulingsMentioningChanges } from '@/lib/domain/review/rule-changes'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { isWithinRule } from '@/lib/domain/rule-numbers'
import { fold } from '@/lib/domain/text'
import { readRuleTexts } from '@/lib/server/library/read-rules'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../../desk-page'

export const generateMetadata = titled('library.numberedRules')

const PAGE_SIZE = 60

/** A numbered printing for members: its text, or what it changed. */
export default rulesetPage<'id'>('read-library', async ({ actor, view, rights, ruleset, params, query }) => {
  const publication = findItem(view.register.publications, params.id)
  const printings = numberingsOf(view, publication)
  const nth = Number(query.printing ?? printings.length)
  const printing = printings[nth - 1]
  if (!publication || !printing) throw new Refusal('not-found', msg('evidence.libraryNoSuch'))
  const earlier = printings[nth - 2]
  const texts = await readRuleTexts(actor, { ruleset })
  const rules = texts.get(printing.digest) ?? []
  const here = withQuery(deskPaths.rules(ruleset, publication.id), { printing: nth })
  const compares = earlier && query.compare
  const mentioning = compares ? rulingsMentioningChanges(view, earlier, printing) : []
  const wanted = fold(query.q?.trim() ?? '')
  const found = rules.filter(({ number, text }) => isWithinRule(number, wanted) || fold(text).includes(wanted))
  const page = pageOf(found, query.page, PAGE_SIZE)
  const tabs = printings.flatMap(({ name }, index) => {
    const href = withQuery(deskPaths.rules(ruleset, publication.id), { printing: index + 1 })
    const changes = { label: t('reader.whatPrintingChanged', { name }), href: withQuery(href, { compare: 1 }) }
    const isThis = index + 1 === nth
    return [
      { label: name, href, isCurrent: isThis && !compares },
      ...(index > 0 ? [{ ...changes, isCurrent: isThis && Boolean(compares) }] : []),
    ]
  })
  return (
    <Narrow>
      <Heading title={publication.name} above={<a href={deskPaths.library(ruleset)}>{t('library.library')}</a>}>
        {t('import.rulesText', { free: publication.isFree ?? false })}{' '}
        {may(rights, 'edit-register') && (
          <a href={deskPaths.registerItem(ruleset, 'publications', publication.id)}>{t('library.changeInRegister')}</a>
        )}
      </Heading>
      <Tabs look="scrolling" label={t('register.printings')} tabs={tabs} />
      {compares ? (
        <>
          <p>
            {t('import.printingCompared', {
              name: printing.name,
              with: earlier.name,
              ...countChanges(earlier, printing),
            })}
          </p>
          {mentioning.length > 0 && (
            <Notice tone="warn" title={t('library.rulesInOwnWords')}>
              <p>{t('library.rulesInOwnWords.hint')}</p>
              <Cluster>
                {mentioning.map(({ id }) => (
                  <TapLink key={id} href={deskPaths.ruling(ruleset, id)}>
                    {id}
                  </TapLink>
                ))}
              </Cluster>
            </Notice>
          )}
          <RuleChanges
            changes={ruleChanges(printing, texts.get(earlier.digest) ?? [], rules)}
            path={withQuery(here, { compare: 1 })}
            query={query}
          />
        </>
      ) : (
        <>
          <SearchForm
            action={here}
            label={t('library.findRule')}
            placeholder={t('library.numberOrWords')}
            query={query.q}
          />
          {page.total === 0 && <p>{t('register.nothingMatchesTry')}</p>}
          <RowList>
            {page.items.map(({ number, text }) => (
              <RowItem key={number}>
                <strong>{number}</strong>
                <Prose text={paragraphs(text.split('\n'))} links={linksIn(view)} />
              </RowItem>
            ))}
          </RowList>
          <Pager page={page} path={here} query={{ q: query.q }} />
        </>
      )}
    </Narrow>
  )
})
