import { Fragment, type ReactNode } from 'react'
import { Prose } from '@/components/richtext/prose'
import { VerdictBadge } from '@/components/rulings/badges'
import { Button, LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import styles from './briefing.module.css'
import type { Sheet } from './sheet'

// A link opens a new tab, since coming back would mean sending the lists again.
export function SheetView({ sheet, again }: { sheet: Sheet; again: string }): ReactNode {
  const { title, lead, warnings, checks, houseRules, violations, unchecked, entries, note } = sheet
  const [full, more] = [entries.filter(({ answer }) => answer), entries.filter(({ answer }) => !answer)]
  const lines = (all: Sheet['violations']): ReactNode =>
    all.map(({ id, href, text }) => (
      <p key={id + text}>
        <a href={href} target="_blank" rel="noopener">
          {id}
        </a>{' '}
        {text}
      </p>
    ))
  return (
    <div className={layout.stack}>
      <Heading title={t('briefing.briefing', { title })}>
        {lead} {note}
      </Heading>
      <div className={layout.row} data-screen>
        <Button data-needs-script onClick={() => print()}>
          {t('briefing.print')}
        </Button>
        <LinkButton href={again}>{t('briefing.anotherBriefing')}</LinkButton>
      </div>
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
      <p className={layout.muted}>{checks}</p>
      {houseRules.length > 0 && <Notice title={t('briefing.houseRulesEvery')}>{lines(houseRules)}</Notice>}
      {entries.length === 0 && <p>{t('briefing.noRulingAbout', { title })}</p>}
      <div className={styles.entries}>
        {full.map(({ id, href, text, answer, isStatement, verdict, by, because, group }, index) => (
          <Fragment key={id}>
            {group !== full[index - 1]?.group && <h2>{group}</h2>}
            <article className={styles.entry}>
              <h3>
                <a href={href} target="_blank" rel="noopener">
                  {isStatement ? `${by === 'House rule' ? by : t('briefing.ruling')} ${id}` : text}
                </a>
              </h3>
              {answer && <Prose text={answer} />}
              <p className={layout.muted}>
                {rich('briefing.for', {
                  span: (
                    <span data-screen>
                      <VerdictBadge verdict={verdict} />{' '}
                    </span>
                  ),
                  id,
                  by,
                  because,
                })}
              </p>
            </article>
          </Fragment>
        ))}
        {more.length > 0 && (
          <p className={styles.printed}>{t('briefing.alsoOfNote', { more: more.map(({ id }) => id).join(', ') })}</p>
        )}
      </div>
      {more.length > 0 && (
        <details data-screen>
          <summary>{t('count.moreRulings', { count: more.length })}</summary>
          <ul className={layout.rows}>
            {more.map(({ id, href, text, because }) => (
              <li key={id}>
                <a href={href} target="_blank" rel="noopener">
                  {text}
                </a>
                <p className={layout.muted}>
                  {id} · {t('briefing.for2', { because })}
                </p>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  )
}
