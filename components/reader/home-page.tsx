import type { Club } from '@/lib/domain/ledger/settings'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { citesPages, countCurrent } from '@/lib/domain/precedent/listings'
import { picturePath } from '@/lib/domain/richtext/pictures'
import { paths } from '../paths'
import { Frame } from '../ui/frame'
import { Card, FactLine, Heading, TapLink, TightStack } from '../ui/layout'
import { linkTo, rich } from '../ui/rich'
import { SearchForm } from '../ui/search-form'
import { ClubColours } from './club-look'
import { LanguageLinks } from './language-links'
import type { Routed } from './routing/page'
import type { ServerVisit } from './routing/visit'
import { SampleBadge } from './ruleset-frame'

export async function homePage({ source }: ServerVisit): Promise<Routed> {
  const views = await source.rulesets()
  const club = onlyClubOf(views)
  const brand = {
    name: club?.name || undefined,
    href: paths.home(),
    logo: club?.picture ? picturePath(club.picture) : undefined,
  }
  const body = (
    <Frame narrow brand={brand} links={<a href="/desk">{t('reader.membersDesk')}</a>} footer={<LanguageLinks />}>
      <ClubColours club={club} />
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

/** A site is one club's if all its rulesets that name a club name the same one. */
function onlyClubOf(views: View[]): Club | undefined {
  const clubs = views.flatMap(({ settings: { club } }) => (club?.name ? club : []))
  return clubs.every(({ name }) => name === clubs[0]?.name) ? clubs[0] : undefined
}
