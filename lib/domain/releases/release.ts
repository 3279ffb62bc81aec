import { describeDate } from '../dates/describe-date'
import type { Release } from '../ledger/entry'
import type { View } from '../ledger/view'
import { inQuotes, type Message, msg } from '../messages/message'
import { invalid, Refusal } from '../refusal'
import { fold, listed, oneLine, slugify } from '../text'

/** Finds a release by its name in any letter case, or by the id in its address. */
export function releaseIn({ releases, settings }: View, name: string): Release {
  const release = releases.find((named) => named.id === name) ?? releases.find((named) => isSameName(named.name, name))
  if (release) return release
  const latest = releases.slice(-5).map((named) => inQuotes(named.name))
  const params = { title: settings.title, name, count: latest.length, latest: listed(latest) }
  throw new Refusal('not-found', msg('release.hasNoRelease', params))
}

/** The id for a new release's address. No name or id may mean two releases. */
export function newReleaseId({ releases }: View, name: string): string {
  const twin = releases.find((named) => isSameName(named.name, name) || isSameName(named.id, name))
  if (twin) throw invalid('name', msg('release.releaseNameAlready', { name: twin.name }))
  const stem = slugify(name) || 'release'
  const isTaken = (id: string): boolean => releases.some((named) => named.id === id || isSameName(named.name, id))
  let id = stem
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`
  return id
}

/** Whether this is the view of a release whose downloads are withheld. */
export function isWithheld({ past }: View): boolean {
  return !past?.pack && past?.release?.withheldAt !== undefined
}

export function describeWithholding(since: string): Message {
  return msg('release.councilWithheldReleases', { date: describeDate(since) })
}

function isSameName(a: string, b: string): boolean {
  return fold(oneLine(a)) === fold(oneLine(b))
}
