import { DEFAULT_LANGUAGE } from '@/lib/domain/messages/locale'
import { applyEntries } from '../../domain/ledger/apply-entries'
import type { Statement } from '../../domain/ledger/entry'
import { DEFAULT_POLICY } from '../../domain/ledger/policy'
import { emptyView, type Identity, type View } from '../../domain/ledger/view'
import { type Message, msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { slugify } from '../../domain/text'
import type { Preset } from '../../formats/preset'
import { log } from '../audit'
import type { Db } from '../db/installation'
import { appendToLedger } from '../ledger/append'
import { rightsOf } from '../rights'
import type { Scope } from '../scope'

export interface Founding {
  slug: string
  preset: Preset
  /** The name of the preset, if it is one of the shipped ones. */
  presetName?: string | null
  /** Of its rulings. Without one, that is the default language. */
  language?: string
  isSample?: boolean
  isPrivate?: boolean
}

/** Creates a ruleset with its first ledger entry. The caller holds the installation's lock. */
export async function foundRuleset(tx: Db, actor: Actor, founding: Founding): Promise<Scope> {
  const identity = await freeIdentity(tx, founding)
  const { id } = await tx.ruleset.create({ data: { ...identity, isPrivate: founding.isPrivate } })
  const rights = await rightsOf(tx, actor, id)
  const scope: Scope = { tx, actor, rights, rulesetId: id, view: emptyView(identity), now: new Date() }
  await appendToLedger(scope, firstStatement(founding))
  await log(scope, 'ruleset.create')
  return scope
}

/** The view that founding would give, with nothing stored. */
export async function previewFounding(tx: Db, founding: Founding): Promise<View> {
  const entry = { sequence: 1, hash: '', recordedAt: '', revisions: [], errata: [] }
  return applyEntries(emptyView(await freeIdentity(tx, founding)), [{ ...entry, statement: firstStatement(founding) }])
}

/** The initials of a long title, or a short one whole: "Blood Bowl 3" gives BB3, "x-wing" XWING. */
export function suggestPrefix(title: string): string {
  const words = slugify(title).toUpperCase().split('-')
  const whole = words.join('')
  const short =
    words.length > 1 && whole.length > 8 ? words.map((word) => word.replace(/(?<=.)\D/g, '')).join('') : whole
  return short.slice(0, 20) || 'RULING'
}

async function freeIdentity(tx: Db, { slug, preset: { prefix }, isSample = false }: Founding): Promise<Identity> {
  const taken = (field: string, message: Message): Refusal => new Refusal('conflict', message, [{ field, message }])
  if (await tx.ruleset.findUnique({ where: { slug } })) {
    throw taken('title', msg('ruleset.rulesetAlreadyAddress', { slug }))
  }
  const rival = await tx.ruleset.findUnique({ where: { prefix } })
  if (rival) throw taken('prefix', msg('ruleset.idPrefixTaken', { prefix, slug: rival.slug }))
  return { slug, prefix, isSample }
}

function firstStatement({
  preset: { title, description, authority, register },
  language = DEFAULT_LANGUAGE,
  isPrivate,
}: Founding): Statement {
  return {
    kind: 'register',
    reason: msg('reason.foundedRuleset'),
    settings: {
      title,
      description,
      authority,
      policy: DEFAULT_POLICY,
      ...(language !== DEFAULT_LANGUAGE && { language }),
    },
    register,
    ...(isPrivate && { isPrivate }),
  }
}
