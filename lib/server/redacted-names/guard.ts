import { findOriginal, wordsOfOriginal } from '@/lib/domain/ledger/translations'
import { type Change, describeChange, type ProposalText } from '../../domain/council/change'
import type { NewErratum, NewRevision, Statement } from '../../domain/ledger/entry'
import { wordsIn } from '../../domain/ledger/free-text'
import type { View } from '../../domain/ledger/view'
import { type Message, msg, t } from '../../domain/messages/message'
import { type Problem, refuseProblems } from '../../domain/refusal'
import { REGISTER_KINDS } from '../../domain/register/items'
import { headline } from '../../domain/rulings/content'
import { erratumContentOf } from '../../domain/rulings/erratum'
import { oneLine, shorten } from '../../domain/text'
import type { Scope } from '../scope'
import { loadRedactors, type Redactor } from './redactor'

/** Something that is about to be stored. */
export interface Typed {
  field: string
  /** Starts a sentence: "The comment". */
  label: Message
  /** A text, or a value with texts in it. */
  value: unknown
  /** What it replaces. A name that was there already, because it was spared or could not go, may stay. */
  before?: unknown
}

/** A problem for each value that brings back a redacted name or address. One word of a longer name may be anyone's. */
export async function findRedactedNames(scope: Scope, list: () => Typed[]): Promise<Problem[]> {
  return (await findNew(scope, list, 'whole')).map(({ field, label, found }) => ({
    field,
    message: msg('redaction.nameRedactedTake', { label, found }),
  }))
}

/** A sentence for each value that has even one word of a redacted name, for a person to judge. */
export async function warnOfRedactedWords(scope: Scope, list: () => Typed[]): Promise<string[]> {
  return (await findNew(scope, list, 'all')).map(({ label, found }) => t('redaction.whichPartName', { label, found }))
}

async function findNew(
  { tx, view }: Scope,
  list: () => Typed[],
  reach: keyof Redactor,
): Promise<(Typed & { found: string })[]> {
  const finders = (await loadRedactors(tx, view.slug)).map((redactor) => redactor[reach])
  if (finders.length === 0) return []
  const textOf = (value: unknown): string => (typeof value === 'string' ? value : wordsIn(value))
  return list().flatMap((typed) => {
    const text = textOf(typed.value)
    for (const find of finders) {
      const hits = find(text)
      const hit = hits.at(-1)
      if (hit && hits.length > find(textOf(typed.before)).length)
        return { ...typed, found: oneLine(text.slice(hit.from, hit.to)) }
    }
    return []
  })
}

export async function refuseRedactedNames(scope: Scope, ...typed: Typed[]): Promise<void> {
  refuseProblems(await findRedactedNames(scope, () => typed))
}

/** What a proposal would publish, and its title. */
export function typedInProposal({ rulings, errata }: View, { title, reason, changes }: ProposalText): Typed[] {
  const publishedBy = (change: Change): unknown => {
    if (change.kind === 'amend') return rulings.get(change.ruling)?.content
    // The change holds its original too, so that counts twice: for itself, and for what the translation may repeat.
    if (change.kind === 'translate') return [change.original, change.before, change.original]
    const erratum = 'corrects' in change && errata.get(change.corrects)
    return erratum && erratumContentOf(erratum)
  }
  return [
    { field: 'title', label: msg('label.title'), value: title },
    { field: 'reason', label: msg('label.reason'), value: reason },
    ...changes.map((change, index) => ({
      field: `changes.${change.key}`,
      label: msg('redaction.change', { index: index + 1, change: describeChange(change) }),
      value: change,
      before: publishedBy(change),
    })),
  ]
}

/** What a ledger entry would publish. Of its reason, only a decision's or an adoption's is typed by anyone. */
export function typedInEntry(
  view: View,
  statement: Statement,
  revisions: NewRevision[],
  errata: NewErratum[],
): Typed[] {
  const { kind, reason, settings, register, release, pack, translations = [] } = statement
  const typed = (label: Message, value: unknown, before?: unknown): Typed => ({ field: '', label, value, before })
  return [
    typed(msg('label.reason'), kind === 'decision' || kind === 'adoption' ? reason : ''),
    typed(msg('redaction.aSetting'), settings, view.settings),
    typed(msg('label.release'), release),
    typed(msg('redaction.theEventPack'), pack, pack && view.packs.get(pack.number)),
    ...REGISTER_KINDS.flatMap((list) =>
      (register?.[list] ?? []).map((item) =>
        typed(msg('redaction.inTheRegister', { name: item.name }), item, view.register[list].get(item.id)),
      ),
    ),
    ...revisions.map(({ ruling, content }) => {
      const label = msg('redaction.theRuling', { headline: shorten(headline(content), 60) })
      return typed(label, content, view.rulings.get(ruling)?.content)
    }),
    // A name that had to stay in the original may stand in its translation.
    ...translations.map(({ id, words }) => {
      const original = findOriginal(view, id)
      return typed(msg('label.translation'), words, original && wordsOfOriginal(original))
    }),
    ...errata.map(({ id, content }) => {
      const before = view.errata.get(id)
      return typed(msg('redaction.theErratum', { title: content.title }), content, before && erratumContentOf(before))
    }),
  ]
}
