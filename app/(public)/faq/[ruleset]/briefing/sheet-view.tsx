import { Fragment, type ReactNode } from 'react'
import { Prose } from '@/components/richtext/prose'
import { VerdictBadge } from '@/components/rulings/badges'
import { Button, LinkButton } from '@/components/ui/button'
import { Cluster, Disclosure, Heading, Muted, NewTabLink, RowList, Stack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import styles from './briefing.module.css'
import type { Sheet } from './sheet'

// A link opens a new tab, since coming back would mean sending the lists again.
export function SheetView({ sheet, again }: { sheet: Sheet; again: string }): ReactNode {
  const { title, lead, warnings, checks, houseRules, violations, unchecked, entries, note } = sheet
  const full = entries.filter(({ answer }) => answer)
  const more = entries.filter(({ answer }) => !answer)
  const lines = (all: Sheet['violations']): ReactNode =>
    all.map(({ id, href, text }) => (
      <p key={id + text}>
        <NewTabLink href={href}>{id}</NewTabLink> {text}
      </p>
    ))
  return (
    <Stack>
      <Heading title={t('briefing.briefing', { title })}>
        {lead} {note}
      </Heading>
      <Cluster data-screen>
        <Button data-needs-script onClick={() => print()}>
          {t('briefing.print')}
        </Button>
        <LinkButton href={again}>{t('briefing.anotherBriefing')}</LinkButton>
      </Cluster>
      {violations.length > 0 && (
        <Notice tone="bad" title={t('count.breaches', { count: violations.length })}>
          {lines(violations)}
        </Notice>
      )}
      {unchecked.length + warnings.length > 0 && (
        <Notice tone="warn" title={t('briefing.whatCouldNot')}>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          {lines(unchecked)}
        </Notice>
      )}
      <Muted>{checks}</Muted>
      {houseRules.length > 0 && <Notice title={t('briefing.houseRulesEvery')}>{lines(houseRules)}</Notice>}
      {entries.length === 0 && <p>{t('briefing.noRulingAbout', { title })}</p>}
      <div className={styles.entries}>
        {full.map(
          (
            { id, href, text, answer, lang, translationNote, isStatement, isHouseRule, verdict, by, because, group },
            index,
          ) => (
            <Fragment key={id}>
              {group !== full[index - 1]?.group && <h2>{group}</h2>}
              <article className={styles.entry}>
                <h3>
                  <NewTabLink href={href}>
                    {isStatement ? t('ruling.heading', { isHouseRule, id }) : <span lang={lang}>{text}</span>}
                  </NewTabLink>
                </h3>
                {answer && <Prose text={answer} lang={lang} />}
                {translationNote && <Muted>{translationNote}</Muted>}
                <Muted>
                  <span data-screen>
                    <VerdictBadge verdict={verdict} />{' '}
                  </span>
                  {id} · {by} · {t('briefing.because', { because })}
                </Muted>
              </article>
            </Fragment>
          ),
        )}
        {more.length > 0 && (
          <p className={styles.printed}>{t('briefing.alsoOfNote', { more: more.map(({ id }) => id).join(', ') })}</p>
        )}
      </div>
      {more.length > 0 && (
        <Disclosure data-screen summary={t('count.moreRulings', { count: more.length })}>
          <RowList>
            {more.map(({ id, href, text, lang, because }) => (
              <li key={id}>
                <NewTabLink href={href}>
                  <span lang={lang}>{text}</span>
                </NewTabLink>
                <Muted>
                  {id} · {t('briefing.because', { because })}
                </Muted>
              </li>
            ))}
          </RowList>
        </Disclosure>
      )}
    </Stack>
  )
}
