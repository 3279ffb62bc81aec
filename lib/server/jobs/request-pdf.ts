import { LRUCache } from 'lru-cache'
import { currentLocale } from '@/lib/domain/messages/locale'
import { dayOf } from '../../domain/dates/days'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import type { When } from '../published/past'
import { type MadeFile, type Part, partOf } from '../published/print'
import { asOfForDownload } from '../published/releases'
import { runJob } from './run-job'

/** A PDF takes seconds to make, but megabytes to keep. */
const MAX_CACHED_BYTES = 24 * 1024 * 1024
/** Anyone may ask for one, so further requests are refused. */
const MAX_WAITING = 6

const made = new LRUCache<string, MadeFile>({ maxSize: MAX_CACHED_BYTES, sizeCalculation: ({ bytes }) => bytes.length })
const making = new Map<string, Promise<MadeFile>>()

/** Gives a reader a PDF. Those who ask for the same one share a job, and its result. */
export async function requestPdf(latest: View, request: When & Part): Promise<MadeFile> {
  const { release, date, sequence, event } = request
  const when = { release, date, sequence, event }
  const { section, authority } = partOf(await asOfForDownload(latest, when), request)
  const input = {
    ruleset: latest.slug,
    ...when,
    section: section?.id,
    authority: authority?.id,
    language: request.language,
  }
  // A PDF says on which day it was made.
  const key = JSON.stringify([latest.head, dayOf(new Date()), currentLocale(), input])
  const known = made.get(key) ?? making.get(key)
  if (known) return known
  if (making.size >= MAX_WAITING) throw new Refusal('throttled', msg('reader.severalFilesBeing'))

  const job = runJob('pdf', { kind: 'system' }, input).finally(() => making.delete(key))
  making.set(key, job)
  made.set(key, await job)
  return job
}
