import { pathsIn } from '@/components/paths'
import { langOf } from '@/components/reading'
import { type Briefing, describeChecks, type Finding } from '@/lib/domain/builder/briefing'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import { renditionOf, translationNote, withWords } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { currentLanguage } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { findItem } from '@/lib/domain/register/lookup'
import type { RichText } from '@/lib/domain/richtext/nodes'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { headline, type Verdict } from '@/lib/domain/rulings/content'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { listed, listedInQuotes, shorten } from '@/lib/domain/text'

/** About what two printed pages hold, in characters. */
const ROOM = 11_800
/** The characters that a ruling's heading and spacing count as. A finding or warning counts as three of these. */
const PER_RULING = 180
const PER_FINDING = 3 * PER_RULING

interface Line {
  id: string
  href: string
  text: string
}

interface Entry extends Line {
  /** Null for one that there is no room for. */
  answer: RichText | null
  /** That of its text and answer, where the page has another. */
  lang?: string
  /** Says that it is a translation, or that its translation is outdated. It is empty otherwise. */
  translationNote: string
  isStatement: boolean
  isHouseRule: boolean
  verdict: Verdict | null
  by: string
  because: string
  group: string
}

/** A briefing as the page shows it. */
export interface Sheet {
  title: string
  lead: string
  warnings: string[]
  checks: string
  houseRules: Line[]
  violations: Line[]
  unchecked: Line[]
  entries: Entry[]
  note: string
}

function roomFor({ content }: Pick<Ruling, 'content'>): number {
  return PER_RULING + (content.question ?? '').length + toPlainText(content.answer).length
}

export function toSheet({ view, briefing }: { view: View; briefing: Briefing }): Sheet {
  const { rosters, violations, unchecked, checked, warnings } = briefing
  const link = (id: string): Omit<Line, 'text'> => ({ id, href: pathsIn(view).ruling(id) })
  const line = ({ ruling, roster, message }: Finding): Line => ({
    ...link(ruling.id),
    text: `${rosters.length > 1 ? `${rosters[roster]?.name}: ` : ''}${message}`,
  })
  const houseRules = briefing.houseRules.map(({ id, content }) => ({
    ...link(id),
    text: `${content.question ?? ''} ${toPlainText(content.answer)}`,
  }))
  let room =
    ROOM -
    briefing.rulings.reduce((sum, { ruling }) => sum + ruling.id.length, 0) -
    houseRules.reduce((sum, { text }) => sum + PER_RULING + text.length, 0) -
    briefing.rulings.reduce((sum, { ruling }) => sum + (isHouseRule(ruling.id) ? roomFor(ruling) : 0), 0) -
    (violations.length + unchecked.length + warnings.length) * PER_FINDING
  const armies = rosters.map((roster) => listed(roster.armies))
  // In a mirror match, only the lists' names tell the sides apart.
  const sides = new Set(armies).size < armies.length ? rosters.map(({ name }) => name) : armies
  const groups = rosters.length > 1 ? [t('briefing.bothArmies'), ...sides] : [t('briefing.rulings')]
  const groupOf = (because: string[][]): string => {
    const [side, ...others] = sides.filter((_, at) => because[at]?.length)
    const isOneSided = rosters.length > 1 && others.length === 0
    return isOneSided && side ? side : (groups[0] as string)
  }
  const entries = briefing.rulings.map(({ ruling, because }, index): Entry => {
    const { id, underReview } = ruling
    const shown = renditionOf(view, ruling, currentLanguage())
    const content = withWords(ruling.content, shown)
    // A house rule is always in full, and its room was set aside.
    if (!isHouseRule(id)) room -= roomFor({ content })
    const by = isHouseRule(id)
      ? t('briefing.houseRule')
      : (findItem(view.register.authorities, content.authority)?.name ?? '')
    const isShown = room > 0 || index === 0 || isHouseRule(id)
    return {
      ...link(id),
      text: isShown ? headline(content) : shorten(headline(content), 200),
      answer: isShown ? content.answer : null,
      lang: langOf(shown.language),
      translationNote: translationNote(shown),
      isStatement: !content.question,
      isHouseRule: isHouseRule(id),
      verdict: content.verdict,
      by: underReview.length > 0 ? t('briefing.underReview', { by }) : by,
      because: because
        .flatMap((names, at) =>
          names.length === 0
            ? []
            : `${listed(names)}${rosters.length > 1 && listed(names) !== armies[at] ? ` (${armies[at]})` : ''}`,
        )
        .reduce((first, second) => (first ? t('briefing.both', { first, second }) : second), ''),
      group: groupOf(because),
    }
  })
  const { pack, release } = view.past ?? {}
  const lists = listedInQuotes(rosters.map(({ name }) => name))
  return {
    title: armies.reduce((first, second) => t('briefing.against', { first, second })),
    lead: pack
      ? t('briefing.atRelease', { lists, event: pack.name, release: release?.name })
      : t('briefing.todaysRulings', { lists, title: view.settings.title }),
    warnings,
    checks: describeChecks(checked, violations.length, unchecked.length),
    houseRules,
    violations: violations.map(line),
    unchecked: unchecked.map(line),
    entries: entries.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group)),
    note: t('briefing.generalRulings'),
  }
}
