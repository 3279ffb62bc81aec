'use server'

import { deskPaths, withQuery } from '@/components/paths'
import { DATE_ORDERS } from '@/lib/domain/dates/read-date'
import type { Details, NOTE_KINDS } from '@/lib/domain/evidence/item'
import type { ImportReport } from '@/lib/domain/imports/report'
import { t } from '@/lib/domain/messages/message'
import { editNote } from '@/lib/server/evidence/edit-note'
import { fileNote } from '@/lib/server/evidence/file-note'
import { splitNote } from '@/lib/server/evidence/split-note'
import { runJob } from '@/lib/server/jobs/run-job'
import type { RedactionReport } from '@/lib/server/redaction/redaction-run'
import { asMember, type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { dateOf, filesOf, linesOf, textFields, textOf, textsOf } from '@/lib/web/forms/form-data'

/** The item as the member had it before them. */
interface ItemRef {
  ruleset: string
  evidence: string
  edits: number
}

function detailsOf(form: FormData): Details {
  return {
    ...textFields(form, 'title', 'event', 'table', 'language', 'address'),
    date: dateOf(form, 'date'),
  } as Details
}

/** A referee cannot read evidence, so `opens` is false for them and they stay on the form. */
export async function fileNoteAction(
  ruleset: string,
  kind: (typeof NOTE_KINDS)[number],
  opens: boolean,
  form: FormData,
): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const texts = { text: textOf(form, 'text'), translation: textOf(form, 'translation') }
    const note = { ruleset, kind, ...detailsOf(form), ...texts, files: await filesOf(form) }
    // Typed text is quick to file, and need not wait behind other work.
    const { evidence, added } = await (note.files.length > 0 ? runJob('note', actor, note) : fileNote(actor, note))
    if (!opens)
      return {
        message: added > 0 ? t('evidence.notesFiledArchivists', { count: added }) : t('evidence.archivistsAlready'),
      }
    const [first = '', second] = evidence
    return {
      go: second
        ? deskPaths.evidence(ruleset)
        : withQuery(deskPaths.thread(ruleset, first), { held: added === 0 && 1 }),
    }
  })
}

export async function importMailAction(ruleset: string, form: FormData): Promise<Result<ImportReport>> {
  return onceAsMember(form, async (actor) => {
    const pasted = textOf(form, 'text').trim()
    const files = [
      ...(await filesOf(form)),
      ...(pasted ? [{ name: t('evidence.thePastedText'), bytes: Buffer.from(pasted) }] : []),
    ]
    const dates = DATE_ORDERS.find((order) => order === textOf(form, 'dates'))
    return runJob('import', actor, { ruleset, kind: 'mail', files, dates, dryRun: textOf(form, 'step') === 'preview' })
  })
}

export async function editNoteAction(ref: ItemRef, form: FormData): Promise<Result<Next>> {
  return asMember(async (actor) => {
    const details = form.has('title') ? detailsOf(form) : undefined
    await editNote(actor, { ...ref, text: textOf(form, 'text'), translation: textOf(form, 'translation'), details })
    return { go: deskPaths.item(ref.ruleset, ref.evidence) }
  })
}

export async function splitNoteAction(ref: ItemRef, form: FormData): Promise<Result<Next>> {
  return writeAsMember((actor) => splitNote(actor, { ...ref, starts: textsOf(form, 'starts').map(Number) }))
}

export async function redactAction(ruleset: string, form: FormData): Promise<Result<RedactionReport>> {
  return onceAsMember(form, (actor) =>
    runJob('redaction', actor, {
      ruleset,
      name: textOf(form, 'name'),
      others: linesOf(form, 'others'),
      parts: form.has('parts'),
      pictures: textsOf(form, 'pictures'),
      spare: textOf(form, 'step') === 'redact' ? textsOf(form, 'spare') : [],
      previewed: textOf(form, 'previewed'),
      dryRun: textOf(form, 'step') !== 'redact',
    }),
  )
}
