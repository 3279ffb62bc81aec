import { deskPaths, paths, withQuery } from '@/components/paths'
import { Caption } from '@/components/rulings/as-read'
import { Select } from '@/components/ui/fields'
import { FilterForm } from '@/components/ui/filter-form'
import { Card, FactLine, Heading, Muted, RowItem, RowList, Stack, TapLink, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { Tabs } from '@/components/ui/tabs'
import { indexBy } from '@/lib/domain/index-by'
import { likelyTargetLanguage, translationState } from '@/lib/domain/ledger/translations'
import { inDefaultLocale } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { languageTag } from '@/lib/domain/register/items'
import { findItem } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { originalsFor, progressOf } from '@/lib/domain/review/translation-progress'
import { isErratumId } from '@/lib/domain/rulings/ids'
import { withCount } from '@/lib/domain/text'
import { readDraftedTranslations } from '@/lib/server/drafting/save-translation'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { languageOptions } from '../options'
import columns from '../two-columns.module.css'
import { describeProgress, SectionProgress } from './progress'
import { SavedNotice } from './saved-notice'

export const generateMetadata = titled('translation.translations')

const PAGE_SIZE = 25
const STATES = ['outdated', 'missing', 'current'] as const

export default rulesetPage('read-proposals', async ({ actor, view, rights, ruleset, query }) => {
  const language = languageTag.safeParse(query.language).data ?? likelyTargetLanguage(view)
  const section = findItem(view.register.sections, query.section ?? '')
  const originals = originalsFor(view, language, section)
  const progress = progressOf(view, originals, language)
  const state = STATES.find((one) => one === query.state) ?? STATES.find((one) => progress[one] > 0) ?? 'missing'
  const page = pageOf(
    originals.filter((one) => translationState(view, one, language) === state),
    query.page,
    PAGE_SIZE,
  )
  const drafted = await readDraftedTranslations(actor, { ruleset, language })
  const saved = drafted.get(query.saved ?? '')
  const here = deskPaths.translations(ruleset)
  const kept = { language, section: section?.id }
  const file = (format: string, separator?: string): string =>
    withQuery(
      inDefaultLocale(() => paths.export(ruleset)),
      { format, separator, ...kept },
    )
  const drafts = indexBy(drafted.values(), ({ proposal }) => [proposal.state === 'voting' ? null : proposal.number])
  return (
    <>
      <Heading title={t('translation.translations')}>{t('translation.about')}</Heading>
      {saved && <SavedNotice ruleset={ruleset} saved={saved} />}
      <FilterForm action={here}>
        <Select
          name="language"
          label={t('translation.into')}
          options={languageOptions(language).slice(1)}
          defaultValue={language}
        />
      </FilterForm>
      <div className={columns.page}>
        <Stack>
          <TightStack>
            <h2>{section ? sectionLabel(view.register, section.id) : t('translation.rulingsAndErrata')}</h2>
            <Muted>
              {describeProgress(progress)} {section && <a href={withQuery(here, { language })}>{t('desk.showAll')}</a>}
            </Muted>
          </TightStack>
          {[...drafts].map(([number, all]) => (
            <Notice key={number}>
              <p>
                {rich('translation.notSubmitted', {
                  count: all.length,
                  number,
                  link: linkTo(deskPaths.proposal(ruleset, number)),
                })}
              </p>
            </Notice>
          ))}
          <Tabs
            label={t('desk.state')}
            tabs={STATES.map((one) => ({
              label: withCount(t(`translationState.${one}`), progress[one]),
              href: withQuery(here, { ...kept, state: one }),
              isCurrent: one === state,
            }))}
          />
          {page.total === 0 && <p>{t('translation.noneInState', { state })}</p>}
          <RowList>
            {page.items.map((original) => {
              const { id } = original
              const proposal = drafted.get(id)?.proposal.number
              const published = isErratumId(id) ? paths.erratum(id) : paths.ruling(id)
              return (
                <RowItem key={id}>
                  <a href={may(rights, 'draft') ? deskPaths.translation(ruleset, language, id) : published}>
                    <Caption view={view} of={'content' in original ? original.content : original} />
                  </a>
                  <FactLine>
                    {id}
                    {proposal && (
                      <a href={deskPaths.proposal(ruleset, proposal)}>
                        {t('review.inProposal', { pending: proposal })}
                      </a>
                    )}
                  </FactLine>
                </RowItem>
              )
            })}
          </RowList>
          <Pager page={page} path={here} query={{ ...kept, state }} />
        </Stack>
        <div className={`${columns.side} ${layout.stack}`}>
          <Card title={t('translation.ownTools')}>
            <Muted>
              {rich('translation.exportAndImport', {
                hasSection: Boolean(section),
                link: may(rights, 'draft') ? linkTo(deskPaths.import(ruleset)) : <span />,
              })}
            </Muted>
            <TapLink href={file('translation-csv', 'semicolon')} download>
              {t('export.csvSemicolon')}
            </TapLink>
            <TapLink href={file('translation-csv')} download>
              {t('export.csvComma')}
            </TapLink>
            <TapLink href={file('xliff')} download>
              {t('translation.xliff')}
            </TapLink>
          </Card>
          <SectionProgress view={view} language={language} chosen={section} />
        </div>
      </div>
    </>
  )
})
