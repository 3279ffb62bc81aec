import type { Ruling } from './ruling'

/**
 * Rulings by id, in the order in which they came. A copy costs one array and shares the rest, where a Map's would hash
 * every id again for each vote.
 */
export class RulingMap implements ReadonlyMap<string, Ruling> {
  private constructor(
    private readonly all: Ruling[],
    /** Shared with other copies, so it may also hold places that only they have filled. */
    private places: Map<string, number>,
    /** The places of the rulings that have ever had a link or a successor. */
    private readonly leading: Set<number>,
  ) {}

  static copyOf(rulings: ReadonlyMap<string, Ruling>): RulingMap {
    if (rulings instanceof RulingMap)
      return new RulingMap(rulings.all.slice(), rulings.places, new Set(rulings.leading))
    const copy = new RulingMap([], new Map(), new Set())
    for (const ruling of rulings.values()) copy.put(ruling)
    return copy
  }

  /** Adds or replaces a ruling. Call it only on a copy that is still being made. */
  put(ruling: Ruling): void {
    const place = this.has(ruling.id) ? (this.places.get(ruling.id) as number) : this.all.length
    // Another copy has this id in another place, so the two can no longer share their places.
    if ((this.places.get(ruling.id) ?? place) !== place) this.places = new Map(this.all.map(({ id }, at) => [id, at]))
    this.places.set(ruling.id, place)
    this.all[place] = ruling
    if (ruling.content.links.length > 0 || ruling.content.status.state === 'superseded') this.leading.add(place)
  }

  /** Removes the rulings that came last. Call it only on a copy that is still being made. */
  dropLast(count: number): void {
    for (let left = count; left > 0; left--) {
      this.all.pop()
      this.leading.delete(this.all.length)
    }
  }

  /** In order, at least those that have a link or a successor. */
  linking(): Ruling[] {
    return [...this.leading].sort((a, b) => a - b).map((place) => this.all[place] as Ruling)
  }

  last(): Ruling | undefined {
    return this.all.at(-1)
  }

  get size(): number {
    return this.all.length
  }

  get(id: string): Ruling | undefined {
    const ruling = this.all[this.places.get(id) ?? this.all.length]
    return ruling?.id === id ? ruling : undefined
  }

  has(id: string): boolean {
    return this.get(id) !== undefined
  }

  values(): MapIterator<Ruling> {
    return this.all.values()
  }

  keys(): MapIterator<string> {
    return this.all.map(({ id }) => id).values()
  }

  entries(): MapIterator<[string, Ruling]> {
    return this.all.map((ruling): [string, Ruling] => [ruling.id, ruling]).values()
  }

  forEach(visit: (ruling: Ruling, id: string, map: this) => void): void {
    for (const ruling of this.all) visit(ruling, ruling.id, this)
  }

  [Symbol.iterator](): MapIterator<[string, Ruling]> {
    return this.entries()
  }
}
