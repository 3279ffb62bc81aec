import { describeDate } from '../dates/describe-date'
import type { Release } from '../ledger/entry'
import type { View } from '../ledger/view'
import { type Message, msg, t } from '../messages/message'
import { invalid, Refusal } from '../refusal'
import { fold, listed, oneLine, slugify } from '../text'

/** By its name in any letter case, or by the id in its address. */
export function releaseIn({ releases, settings }: View, name: string): Release {
  const release = releases.find((own) => own.id === name) ?? releases.find((own) => isSameName(own.name, name))
  if (release) return release
  const latest = releases.slice(-5).map((own) => `“${own.name}”`)
  const hint = latest.length > 0 ? t('release.theLatestAre', { hasAny: latest.length > 1, latest: listed(latest) }) : ''
  throw new Refusal('not-found', msg('release.hasNoRelease', { title: settings.title, name, hint }))
}

/** The id for a new release's address. No name or id may mean two releases. */
export function newReleaseId({ releases }: View, name: string): string {
  const twin = releases.find((own) => isSameName(own.name, name) || isSameName(own.id, name))
  if (twin) throw invalid('name', msg('release.releaseNameAlready', { name: twin.name }))
  const stem = slugify(name) || 'release'
  const isTaken = (id: string): boolean => releases.some((own) => own.id === id || isSameName(own.name, id))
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
