// What the rules say of a council's work, with none of the product's code. A text is a list of paragraphs.

/** The model of one ruleset: what is published, the council, and each proposal's draft and latest version. */
export function newModel(rulings, council) {
  return {
    rulings,
    council: new Set(council),
    proposals: [],
    serial: 0,
    enacted: 0,
    merged: 0,
    conflicts: 0,
  }
}

/** An edit moved from one text onto a later one, paragraph by paragraph. `keep` settles a clash, or else it gives null. */
export function merge(base, mine, theirs, keep = undefined) {
  const merged = base.map((old, at) => {
    if (mine[at] === old || mine[at] === theirs[at]) return theirs[at]
    return theirs[at] === old ? mine[at] : { draft: mine[at], published: theirs[at] }[keep]
  })
  return merged.includes(undefined) ? null : merged
}

/** The latest vote of each who is still a voter. */
export function countedVotes({ voters, votes }) {
  return [...voters].flatMap((person) => votes.findLast((vote) => vote.person === person) ?? [])
}

/** Whether a version carries, with a quorum of two. */
export function carries(version) {
  const { voters } = version
  const choices = countedVotes(version).map(({ choice }) => choice)
  const approvals = choices.filter((choice) => choice === 'approve').length
  return approvals >= 2 && (!choices.includes('object') || approvals > voters.size / 2)
}

/** The two texts that a diff on screen shows, read from its struck and underlined words. */
export function sidesOf({ lines }) {
  const side = (hidden) =>
    lines
      .map(({ parts }) => parts.flatMap(({ change, text }) => (change === hidden ? [] : text)).join(''))
      .filter(Boolean)
  return { before: side('added'), after: side('removed') }
}

/** Follows successors from each retired ruling, and gives the ids of those that do not end at a reason or at current text. */
export function deadEnds({ rulings, errata }) {
  const byId = new Map([...rulings, ...errata].map((item) => [item.id, item]))
  const leadsOn = (item, passed) => {
    if (!item || passed.includes(item)) return false
    if (item.status === 'obsolete') return Boolean(item.obsoleteReason)
    return item.status !== 'superseded' || leadsOn(byId.get(item.supersededBy?.id), [...passed, item])
  }
  return rulings.filter((ruling) => !leadsOn(ruling, [])).map(({ id }) => id)
}
