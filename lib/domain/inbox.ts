/** What each kind of notification says, given who acted and the number of the proposal or case. */
const KINDS = {
  vote: { about: 'proposal', says: (_: string, what: string) => `Your vote is wanted on ${what}` },
  comment: { about: 'proposal', says: (who: string, what: string) => `${who} commented on ${what}` },
  mention: { about: 'proposal', says: (who: string, what: string) => `${who} mentioned you in ${what}` },
  objection: { about: 'proposal', says: (who: string, what: string) => `${who} objects to ${what}` },
  returned: { about: 'proposal', says: (_: string, what: string) => `Your ${what} was returned` },
  enacted: { about: 'proposal', says: (_: string, what: string) => `Your ${what} was enacted` },
  split: { about: 'proposal', says: (who: string, what: string) => `${who} split a change out of your ${what}` },
  confirm: {
    about: 'proposal',
    says: (who: string, what: string) => `${who} recorded a meeting on ${what}. Confirm or reject the record`,
  },
  named: {
    about: 'proposal',
    says: (who: string, what: string) => `${who} recorded your vote at a meeting on ${what}. Confirm or contest it`,
  },
  annulled: {
    about: 'proposal',
    says: (who: string, what: string) => `${who} took back the record of a meeting on ${what}`,
  },
  disputed: {
    about: 'proposal',
    says: (who: string, what: string) => `${who} says that the record of a meeting on ${what} is wrong`,
  },
  displaced: {
    about: 'proposal',
    says: (_: string, what: string) => `Some of your words in ${what} lost their place, and are kept for you`,
  },
  dispute: { about: 'case', says: (who: string, what: string) => `${who} opened ${what}` },
  question: { about: 'case', says: (_: string, what: string) => `A reader’s question opened ${what}` },
  assigned: { about: 'case', says: (who: string, what: string) => `${who} made you the owner of ${what}` },
  settled: { about: 'case', says: (_: string, what: string) => `A ruling settled ${what}` },
  dismissed: { about: 'case', says: (who: string, what: string) => `${who} dismissed ${what}` },
} as const

export type NotificationKind = keyof typeof KINDS

export interface Notice {
  about: 'proposal' | 'case'
  text: string
  path: string
}

export function describeNotification(kind: NotificationKind, ruleset: string, who: string, number: number): Notice {
  const { about, says } = KINDS[kind]
  const place = ['comment', 'mention', 'objection', 'annulled', 'disputed'].includes(kind) ? '#discussion' : ''
  return { about, text: says(who, `${about} ${number}`), path: `/desk/rulesets/${ruleset}/${about}s/${number}${place}` }
}

/** The members that a text names with "@". A first name is enough where only one member has it. */
export function mentionedIn(text: string, members: { id: string; name: string }[]): string[] {
  const found = [...text.matchAll(/(?<![\p{L}\p{N}])@(?=\p{L})/gu)].flatMap(({ index }) => {
    const rest = text.slice(index + 1, index + 250).toLowerCase()
    const opens = (name: string): boolean =>
      rest.startsWith(name.toLowerCase()) && !/^[\p{L}\p{N}]/u.test(rest.slice(name.length))
    const [whole] = members.filter(({ name }) => opens(name)).sort((a, b) => b.name.length - a.name.length)
    const byFirst = members.filter(({ name }) => opens(name.split(' ')[0] ?? name))
    return whole?.id ?? (byFirst.length === 1 ? (byFirst[0]?.id ?? []) : [])
  })
  return [...new Set(found)]
}
