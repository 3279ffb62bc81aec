import { append } from '../index-by'
import { memoiseWeakly } from '../memoise'
import type { Publication, Register } from '../register/items'
import { liveItems } from '../register/lookup'
import { nameKey } from '../text'

/** What a name can mean, and where. */
export interface Meaning {
  publication: Publication
  section: string | null
  authority?: string
}

/** A magazine or another work whose issues have numbers. */
export interface Series {
  /** The key of its issues' own names, less the number. */
  key: string
  issues: Publication[]
  /** The words before its name in aliases such as "US White Dwarf 297". */
  regions: Set<string>
}

/** Every name and alias of the publications, by its key. */
export interface Names {
  meanings: Map<string, Meaning[]>
  /** By each name that other names continue with a number. */
  series: Map<string, Series>
  addresses: Map<string, Publication>
  /** How many words the longest name has. */
  longest: number
}

const indexed = memoiseWeakly(indexNames)

export function namesOf({ publications }: Register): Names {
  return indexed(publications)
}

function indexNames(publications: Register['publications']): Names {
  const names: Names = { meanings: new Map(), series: new Map(), addresses: new Map(), longest: 0 }
  const unnumbered = (key: string): string => key.replace(/ \d+$/, '')
  for (const publication of liveItems(publications)) {
    const seriesKey = unnumbered(nameKey(publication.name))
    const series = names.series.get(seriesKey) ?? { key: seriesKey, issues: [], regions: new Set() }
    series.issues.push(publication)
    for (const { name, ...limits } of [{ name: publication.name, section: null }, ...publication.aliases]) {
      const key = nameKey(name)
      append(names.meanings, key, { publication, ...limits })
      names.longest = Math.max(names.longest, key.split(' ').length)
      if (addressIn(name) === name) names.addresses.set(addressKey(name), publication)
      if (unnumbered(key) !== key) names.series.set(unnumbered(key), series)
      if (unnumbered(key).endsWith(` ${seriesKey}`)) series.regions.add(unnumbered(key).slice(0, -seriesKey.length - 1))
    }
    if (publication.url) names.addresses.set(addressKey(publication.url), publication)
  }

  return names
}

/** The web address in a citation, without the punctuation of the sentence around it. */
export function addressIn(text: string): string | undefined {
  const address = /(?:https?:\/\/|\bwww\.)[^\s<>"]+/i.exec(text)?.[0].replace(/[.,;\]]$/, '')
  return address?.includes('(') ? address : address?.replace(/\)$/, '')
}

export function addressKey(address: string): string {
  return address
    .replace(/^(https?:\/\/)?(www\.)?([^/]*)/i, (...parts: string[]) => parts[3]?.toLowerCase() ?? '')
    .replace(/\/$/, '')
}
