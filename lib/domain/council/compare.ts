import { isEqual } from '../canonical-json'
import { erratumRevisions } from '../ledger/erratum'
import { erratumIn, type View } from '../ledger/view'
import { t } from '../messages/message'
import { isChanged } from '../richtext/diff'
import type { RichText } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { type Content, CURRENT, headline } from '../rulings/content'
import { diffContent, diffErratum, type FieldDiff } from '../rulings/diff'
import type { ErratumContent } from '../rulings/erratum'
import { isErratumId } from '../rulings/ids'
import { diffTranslatable } from '../rulings/translatable'
import { oneLine } from '../text'
import type { ChangeOf } from './change'
import { type Change, changesRuling, describeChange, successorKey } from './change'
import { diffHeldItems } from './held-register'
import { diffRevisions, subjectOf } from './meanwhile'
import { applyChange, assignIds } from './plan'
import type { RevisionLookup } from './rebase'

export interface ChangeDiff {
  key: string
  kind: Change['kind']
  heading: string
  /** The ruling's question, or the erratum's title. */
  subject: string
  ruling: string | null
  /** The ruling as readers would see it. */
  after: Content | null
  fields: FieldDiff[]
  /** As it would be recorded, with the id of one that it corrects. */
  erratum?: ErratumContent & { id?: string }
  /** Set where it translates a ruling or an erratum. */
  translation?: ChangeOf<'translate'>
  /** Set where something else was published on its ruling or erratum after the earlier version. */
  meanwhile?: Meanwhile
}

export interface Meanwhile {
  id: string
  /** The revision that is now the change's base, and how it differs from the earlier version's. */
  revision: number
  published: FieldDiff[]
  /** Whether the earlier version would have made the same edits that this one makes. */
  isSameEdit: boolean
}

/**
 * Describes changes of the list `all`, each against its own base or against an earlier form of the same change. Two
 * forms on different bases are not compared directly, since that would show what others published as this change's
 * doing, and hide what it undoes. The change is then shown against its own base, with `meanwhile`.
 */
export function changeDiffer(
  view: View,
  all: Change[],
  revisionOf: RevisionLookup,
): (change: Change, earlier?: Change) => ChangeDiff {
  const ids = assignIds(view, all)
  const positions = new Map(all.map((change, index) => [change.key, index + 1]))

  const contentAfter = (change: Change): Content | null => {
    if (change.kind === 'create') return { ...change.wording, status: change.status ?? CURRENT }
    if (!changesRuling(change)) return null
    const content = applyChange(revisionOf(change.ruling, change.base), change, ids)
    const key = successorKey(change)
    if (!key || content.status.state !== 'superseded') return content
    // The successor gets its id only when it is enacted.
    const by = { ...content.status.by, id: t('council.newChange', { position: positions.get(key) }) }
    return { ...content, status: { state: 'superseded', by } }
  }

  const describe = (change: Change, earlier?: Change): ChangeDiff => {
    const ruling = changesRuling(change) ? change.ruling : null
    const after = contentAfter(change)
    const common = { key: change.key, kind: change.kind, heading: describeChange(change), ruling, after }
    if (change.kind === 'register') return { ...common, subject: t('council.heldItems'), fields: diffHeldItems(change) }
    if (change.kind === 'translate') {
      const before = earlier?.kind === 'translate' ? earlier.words : change.before
      const fields = diffTranslatable(before, change.words, isErratumId(change.id))
      return { ...common, subject: headline(change.original), fields, translation: change }
    }
    if ('erratum' in change) {
      const id = 'corrects' in change ? change.corrects : undefined
      const base = 'corrects' in change ? erratumRevisions(erratumIn(view, change.corrects))[change.base - 1] : null
      const before = earlier && 'erratum' in earlier ? earlier.erratum : base
      const fields = diffErratum(view.register, before ?? null, change.erratum)
      return { ...common, subject: change.erratum.title, fields, erratum: { ...change.erratum, id } }
    }
    const base = changesRuling(change) ? revisionOf(change.ruling, change.base) : null
    const before = earlier ? contentAfter(earlier) : base
    const subject = after ? headline(after) : t('council.letsAdminAdopt')
    const fields = diffContent(view.register, before, after, view.excerpts)
    const isAnswerAlone = fields.length === 1 && fields[0]?.field === 'answer'
    const isFormatting = isAnswerAlone && before && after && hasSameWords(before.answer, after.answer)
    const heading = isFormatting ? t('council.formattingAlone', { change: common.heading }) : common.heading
    return { ...common, heading, subject, fields }
  }

  return (change, earlier) => {
    if (!earlier) return describe(change)
    if (isEqual(groundOf(change), groundOf(earlier))) return describe(change, earlier)
    const diff = describe(change)
    if (!('base' in change && 'base' in earlier) || subjectOf(change) !== subjectOf(earlier)) return diff
    if (change.base === earlier.base) return diff
    const { fields } = describe(earlier)
    const meanwhile = {
      id: subjectOf(change),
      revision: change.base,
      published: diffRevisions(view, change, earlier.base, change.base, revisionOf),
      isSameEdit: isEqual(editsIn(fields), editsIn(diff.fields)),
    }
    return { ...diff, meanwhile }
  }
}

/** What a change builds on. Only two forms on the same ground can be compared by their results. */
function groundOf(change: Change): unknown {
  return 'base' in change ? [change.kind, subjectOf(change), change.base] : [change.kind]
}

/** The paragraphs that a diff changes, without those that it leaves alone. */
function editsIn(fields: FieldDiff[]): unknown {
  return fields.map(({ field, lines }) => [field, lines.filter(isChanged)])
}

function hasSameWords(a: RichText, b: RichText): boolean {
  return oneLine(toPlainText(a)) === oneLine(toPlainText(b))
}

export interface VersionComparison {
  /** New or edited, each with its earlier form if it had one. */
  changed: { change: Change; earlier: Change | undefined }[]
  dropped: Change[]
}

export function compareVersions(before: Change[], after: Change[]): VersionComparison {
  const earlierOf = new Map(before.map((change) => [change.key, change]))
  const kept = new Set(after.map((change) => change.key))
  return {
    changed: after
      .map((change) => ({ change, earlier: earlierOf.get(change.key) }))
      .filter(({ change, earlier }) => !isEqual(change, earlier)),
    dropped: before.filter((change) => !kept.has(change.key)),
  }
}
