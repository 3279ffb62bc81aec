import { append } from '../index-by'
import { memoiseWeakly } from '../memoise'
import { isNumbered } from '../register/edit'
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
  /** The names of all printings, the longest first. */
  printings: string[]
  /** The publications that have numbered rules, or are called rules. */
  rulebooks: Publication[]
  /** How many words the longest name has. */
  longest: number
}

const indexed = memoiseWeakly(indexNames)

export function namesOf({ publications }: Register): Names {
  return indexed(publications)
}

function indexNames(publications: Register['publications']): Names {
  const all = liveItems(publications)
  const printings = new Set(all.flatMap(({ printings = [] }) => printings.map(({ name }) => name)))
  const names: Names = {
    meanings: new Map(),
    series: new Map(),
    addresses: new Map(),
    printings: [...printings].sort((a, b) => b.length - a.length),
    rulebooks: all.filter(isRulebook),
    longest: 0,
  }
  const unnumbered = (key: string): string => key.replace(/ \d+$/, '')
  for (const publication of all) {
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

/** Whether a publication can be cited by rule numbers: it has them, or its name says that it holds rules. */
export function isRulebook(publication: Publication): boolean {
  return isNumbered(publication) || /rule|regel/i.test(publication.name)
}
