import { headingOf, type Item, KIND_LABELS } from '../../domain/evidence/item'
import { asJson } from '../db/installation'
import { sha256 } from '../digest'
import { toItem, WITHOUT_ORIGINAL } from '../evidence/item'
import { loadOriginal, withOriginals } from '../evidence/originals'
import { originalWords, redactItem, textsOf } from '../redacted-names/redactor'
import { type Place, type Run, recordHits, unspared } from './redaction-run'

/** The ids of the evidence to rewrite. Originals can be large, so it goes through them a few at a time. */
export async function findEvidence(run: Run): Promise<string[]> {
  const { scope, redactor, given, report } = run
  const touched = new Set<string>()
  const files = new Map<string, string>()
  for await (const rows of withOriginals(scope.tx, scope.rulesetId, 'searching')) {
    for (const { original, ...row } of rows) {
      const item = { ...toItem(row), original }
      const find = run.finderIn(item)
      const isFile = original.length > 0 && !/^(text\/plain|message\/)/.test(item.mediaType)
      if (isFile) files.set(item.id, headingOf(item))
      const place = placeOf(run, item)
      const { words, isText } = await originalWords(item)
      const hits = [
        ...textsOf({ ...item, text: item.parts ? '' : item.text }).flatMap((text) =>
          recordHits(run, place, text, find),
        ),
        ...recordHits(run, place, item.text, find, true),
        ...recordHits(run, place, words, isText ? find : redactor.whole, true),
      ]
      const isOtherAddress = item.address.includes('@') && redactor.whole(item.address).length === 0
      if (isOtherAddress && redactor.whole(item.author).length > 0)
        report.otherAddresses = [...new Set([...report.otherAddresses, item.address])]
      if (given.pictures.includes(item.id) || hits.length > 0) touched.add(item.id).add(item.parentId ?? item.id)
      else if (isFile && item.kind !== 'source' && (!item.text || item.mediaType.startsWith('image/')))
        report.unread.push({ evidence: item.id, heading: headingOf(item) })
    }
  }
  report.counts.evidence = touched.size
  report.files = [...files].filter(([id]) => touched.has(id)).map(([evidence, heading]) => ({ evidence, heading }))
  report.unread = report.unread.filter(({ evidence }) => !touched.has(evidence))
  return [...touched]
}

/** An item is one place with what it was read out of or attached to, since that holds the same words. */
function placeOf({ scope }: Run, item: Item): Place {
  return {
    key: item.parentId ?? item.id,
    place: `${KIND_LABELS[item.kind]}: ${headingOf(item)}`,
    path: `/desk/rulesets/${scope.view.slug}/evidence/${item.id}#e-${item.id}`,
  }
}

export async function rewrite(run: Run, id: string): Promise<void> {
  const { tx, now } = run.scope
  const row = await tx.evidence.findUniqueOrThrow({ where: { id }, omit: WITHOUT_ORIGINAL })
  const before = { ...toItem(row), original: await loadOriginal(tx, id) }
  const after = await redactItem(before, unspared(run, placeOf(run, before), run.finderIn(before)))
  const { title, text, translation, author, address, event, table, fileName, mediaType } = after
  await tx.evidence.update({
    where: { id },
    select: { id: true },
    data: {
      title,
      text,
      translation,
      author,
      address,
      event,
      table,
      fileName,
      mediaType,
      parts: after.parts ? asJson(after.parts) : undefined,
      original: new Uint8Array(after.original),
      size: after.original.length,
      salt: '',
      redactedDigest: sha256(after.original),
      redactedAt: now,
      edits: { increment: 1 },
    },
  })
}
