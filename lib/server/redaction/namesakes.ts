import { nameFinder, termsFor } from '../../domain/redaction/find-names'
import { finderFor, type Redactable, type Redactor } from '../redacted-names/redactor'
import type { Scope } from '../scope'

export interface Targeting {
  /** Other senders who share a word of the name. */
  namesakes: string[]
  /** What to look for in an item of this thread, or with null in a comment or a case. */
  finderIn(place: (Pick<Redactable, 'kind'> & { threadId: string }) | null): Redactor['all']
}

/**
 * Chooses finders that spare other people of the same name. If someone else is called Anna too, "Anna" alone goes only
 * from this person's threads, and never from the other's full name.
 */
export async function spareNamesakes({ tx, rulesetId }: Scope, { whole, all }: Redactor): Promise<Targeting> {
  const rows = await tx.evidence.findMany({
    where: { rulesetId, author: { not: '' } },
    select: { author: true, address: true, threadId: true },
  })
  const isTheirs = ({ author, address }: (typeof rows)[number]): boolean => whole(`${author}\n\n${address}`).length > 0
  // A sender who goes by the first name alone may be this very person.
  const others = rows.filter((row) => /\S\s+\S/.test(row.author) && !isTheirs(row) && all(row.author).length > 0)
  const threads = new Set(rows.filter(isTheirs).map(({ threadId }) => threadId))
  const people = [...new Map(others.map((row) => [`${row.author} ${row.address}`, row])).values()]
  const spared = nameFinder(
    people.flatMap(({ author, address }) => termsFor({ name: author, others: [address], parts: false }, String)),
    String,
  )

  const careful: Redactor['all'] = (text) => {
    const hits = all(text)
    if (hits.length === 0) return hits
    const kept = spared(text)
    const sure = whole(text)
    return hits.filter(
      (hit) =>
        sure.some(({ from }) => from === hit.from) || !kept.some(({ from, to }) => from <= hit.from && hit.to <= to),
    )
  }
  return {
    namesakes: [...new Set(people.map(({ author }) => author))],
    finderIn(place) {
      if (people.length === 0) return place ? finderFor(place, { whole, all }) : all
      return place && threads.has(place.threadId) ? finderFor(place, { whole, all: careful }) : whole
    },
  }
}
