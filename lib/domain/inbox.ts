import { t } from './messages/message'

/** What each kind of notification is about. Its message is "notification.KIND". */
const KINDS = {
  vote: 'proposal',
  comment: 'proposal',
  mention: 'proposal',
  objection: 'proposal',
  returned: 'proposal',
  enacted: 'proposal',
  split: 'proposal',
  confirm: 'proposal',
  named: 'proposal',
  annulled: 'proposal',
  disputed: 'proposal',
  displaced: 'proposal',
  unsubmitted: 'proposal',
  dispute: 'case',
  question: 'case',
  assigned: 'case',
  settled: 'case',
  dismissed: 'case',
  draftReply: 'proposal',
  rulingReply: 'ruling',
} as const

export type NotificationKind = keyof typeof KINDS

export interface Notice {
  about: (typeof KINDS)[NotificationKind]
  text: string
  path: string
}

/** `reply` is for the kinds that tell of a new message: its id, and the prefix of the ruleset's rulings. */
export function describeNotification(
  kind: NotificationKind,
  ruleset: string,
  who: string,
  number: number,
  reply = { evidence: '', prefix: '' },
): Notice {
  const about = KINDS[kind]
  if (kind === 'draftReply' || kind === 'rulingReply') {
    const text =
      kind === 'draftReply'
        ? t('notification.draftReply', { number })
        : t('notification.rulingReply', { id: `${reply.prefix}-${number}` })
    return { about, text, path: `/desk/rulesets/${ruleset}/evidence/${reply.evidence}#e-${reply.evidence}` }
  }
  const place = ['comment', 'mention', 'objection', 'annulled', 'disputed'].includes(kind) ? '#discussion' : ''
  return {
    about,
    text: t(`notification.${kind}`, { who, number }),
    path: `/desk/rulesets/${ruleset}/${about}s/${number}${place}`,
  }
}

/** The members that a text names with "@". A first name is enough where only one member has it. */
export function mentionedIn(text: string, members: { id: string; name: string }[]): string[] {
  const found = [...text.matchAll(/(?<![\p{L}\p{N}])@(?=\p{L})/gu)].flatMap(({ index }) => {
    const rest = text.slice(index + 1, index + 250).toLowerCase()
    const opens = (name: string): boolean =>
      rest.startsWith(name.toLowerCase()) && !/^[\p{L}\p{N}]/u.test(rest.slice(name.length))
    const [whole] = members.filter(({ name }) => opens(name)).sort((a, b) => b.name.length - a.name.length)
    const byFirst = members.filter(({ name }) => opens(name.split(' ')[0] ?? name))
    if (whole) return whole.id
    return byFirst.length === 1 ? byFirst.map(({ id }) => id) : []
  })
  return [...new Set(found)]
}
