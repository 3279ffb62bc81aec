import type { ReactNode } from 'react'
import { indexBy } from '@/lib/domain/index-by'
import type { NumberedRule, Numbering } from '@/lib/domain/ledger/numbering'
import { numbersOf, titleOfRule } from '@/lib/domain/ledger/numbering'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { rulingsByPlace } from '@/lib/domain/precedent/listings'
import { numberingsOf } from '@/lib/domain/precedent/rule-traces'
import type { Publication } from '@/lib/domain/register/items'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { ruleAndParents } from '@/lib/domain/rule-numbers'
import { shorten } from '@/lib/domain/text'
import { pathsIn } from '../../paths'
import { Prose } from '../../richtext/prose'
import { linksIn } from '../../rulings/text-links'
import { RowItem, RowList, TapLink } from '../../ui/layout'
import layout from '../../ui/layout.module.css'

interface Props {
  view: View
  publication: Publication
}

/** The rules of a publication's latest printing, with empty texts unless those are free to publish. */
export function rulesIn(view: View, publication: Publication): NumberedRule[] {
  const latest = numberingsOf(view, publication).at(-1)
  return latest ? rulesOfPrinting(view, latest) : []
}

export function rulesOfPrinting(view: View, { digest, numbers }: Numbering): NumberedRule[] {
  return view.ruleTexts.get(digest) ?? numbers.map((number) => ({ number, text: '' }))
}

/** Rules in a list. Each leads to its page, and says how many rulings cite it or a rule within it. */
export function RuleList({
  view,
  publication,
  rules,
  hasTitlesOnly,
}: Props & { rules: NumberedRule[]; hasTitlesOnly?: boolean }): ReactNode {
  const cited = indexBy(rulingsByPlace(view, publication.id), ({ place }) => place.rules?.flatMap(ruleAndParents) ?? [])
  return (
    <RowList>
      {rules.map((rule) => {
        const count = new Set(cited.get(rule.number)?.map(({ ruling }) => ruling)).size
        const title = titleOfRule(rule)
        const text = hasTitlesOnly ? [] : rule.text.split('\n').slice(title ? 1 : 0)
        return (
          <RowItem key={rule.number}>
            <p className={layout.spread}>
              <a href={pathsIn(view).rule(view.slug, publication.id, rule.number)}>
                {rule.number} {title ?? (hasTitlesOnly && shorten(rule.text, 80))}
              </a>
              {count > 0 && <span className={layout.muted}>{t('count.rulings', { count })}</span>}
            </p>
            <Prose text={paragraphs(text)} links={linksIn(view)} />
          </RowItem>
        )
      })}
    </RowList>
  )
}

/** A book that numbers its rules straight through has no chapters, and only its first rules are listed. */
const MAX_CHAPTERS = 200

/** On the page of a publication with numbered rules: its printings and, if its text is public, its chapters. */
export function RulebookContents({ view, publication }: Props): ReactNode {
  const printings = numberingsOf(view, publication)
  const latest = printings.at(-1)
  if (!latest) return null
  const isFree = view.ruleTexts.has(latest.digest)
  const isChapter = ({ number }: NumberedRule): boolean =>
    !ruleAndParents(number)
      .slice(1)
      .some((outer) => numbersOf(latest).has(outer))
  const chapters = rulesIn(view, publication).filter(isChapter).slice(0, MAX_CHAPTERS)
  return (
    <section className={layout.tight}>
      <p>{t('reader.numberedAsIn', { name: latest.name, isFree })}</p>
      {isFree && <RuleList view={view} publication={publication} rules={chapters} hasTitlesOnly />}
      {printings.slice(1).map(({ name }, index) => (
        <TapLink key={name} href={pathsIn(view).printing(view.slug, publication.id, index + 2)}>
          {t('reader.whatPrintingChanged', { name })}
        </TapLink>
      ))}
    </section>
  )
}
