import { Fragment, type ReactNode } from 'react'
import { Prose } from '@/components/richtext/prose'
import { VerdictBadge } from '@/components/rulings/badges'
import { Button, LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { counted } from '@/lib/domain/text'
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
      <Heading title={`Briefing: ${title}`}>
        {lead} {note}
      </Heading>
      <div className={layout.row} data-screen>
        <Button data-needs-script onClick={() => print()}>
          Print
        </Button>
        <LinkButton href={again}>Another briefing</LinkButton>
      </div>
      {violations.length > 0 && (
        <Notice tone="bad" title={counted(violations.length, 'breach', 'breaches')}>
          {lines(violations)}
        </Notice>
      )}
      {unchecked.length + warnings.length > 0 && (
        <Notice tone="warn" title="What could not be checked">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          {lines(unchecked)}
        </Notice>
      )}
      <p className={layout.muted}>{checks}</p>
      {houseRules.length > 0 && <Notice title="House rules for every game">{lines(houseRules)}</Notice>}
      {entries.length === 0 && <p>No ruling is about anything in particular in {title}.</p>}
      <div className={styles.entries}>
        {full.map(({ id, href, text, answer, isStatement, verdict, by, because, group }, index) => (
          <Fragment key={id}>
            {group !== full[index - 1]?.group && <h2>{group}</h2>}
            <article className={styles.entry}>
              <h3>
                <a href={href} target="_blank" rel="noopener">
                  {isStatement ? `${by === 'House rule' ? by : 'Ruling'} ${id}` : text}
                </a>
              </h3>
              {answer && <Prose text={answer} />}
              <p className={layout.muted}>
                <span data-screen>
                  <VerdictBadge verdict={verdict} />{' '}
                </span>
                {id} · {by} · For {because}
              </p>
            </article>
          </Fragment>
        ))}
        {more.length > 0 && <p className={styles.printed}>Also of note: {more.map(({ id }) => id).join(', ')}.</p>}
      </div>
      {more.length > 0 && (
        <details data-screen>
          <summary>{counted(more.length, 'more ruling')}</summary>
          <ul className={layout.rows}>
            {more.map(({ id, href, text, because }) => (
              <li key={id}>
                <a href={href} target="_blank" rel="noopener">
                  {text}
                </a>
                <p className={layout.muted}>
                  {id} · For {because}
                </p>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  )
}
