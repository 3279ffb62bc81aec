import { t } from '@/lib/domain/messages/message'
import { citesPages, countCurrent } from '@/lib/domain/precedent/listings'
import { paths } from '../paths'
import { Frame } from '../ui/frame'
import { Card, FactLine, Heading, TapLink, TightStack } from '../ui/layout'
import { linkTo, rich } from '../ui/rich'
import { SearchForm } from '../ui/search-form'
import type { Routed } from './routing/page'
import type { ServerVisit } from './routing/visit'
import { SampleBadge } from './ruleset-frame'

export async function homePage({ source }: ServerVisit): Promise<Routed> {
  const views = await source.rulesets()
  const body = (
    <Frame narrow links={<a href="/desk">{t('reader.membersDesk')}</a>}>
      <Heading title={t('reader.rulings')}>{t('reader.answersRulesQuestions')}</Heading>
      {views.length === 0 && <p>{rich('reader.nothingPublishedHere', { link: linkTo('/desk') })}</p>}
      {views.map((view) => (
        <Card key={view.slug}>
          <TightStack>
            <h2>
              <a href={paths.faq(view.slug)}>{view.settings.title}</a>
            </h2>
            <FactLine>
              <SampleBadge view={view} /> {t('count.rulings', { count: countCurrent(view) })}
            </FactLine>
            <p>{view.settings.description}</p>
          </TightStack>
          <SearchForm
            action={paths.search(view.slug)}
            label={t('reader.searchRuleset', { title: view.settings.title })}
            placeholder={t('reader.questionIdPage', { hasPages: citesPages(view) })}
          />
          {view.packs.size > 0 && <TapLink href={paths.events(view.slug)}>{t('reader.eventPacks')}</TapLink>}
        </Card>
      ))}
    </Frame>
  )
  return { body }
}
