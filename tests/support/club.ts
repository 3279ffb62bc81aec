import { createHash } from 'node:crypto'
import { expect } from 'vitest'
import { canonicalJson } from '@/lib/domain/canonical-json'
import { DEFAULT_POLICY } from '@/lib/domain/ledger/policy'
import { db } from '@/lib/server/db/installation'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { saveChange } from '@/lib/server/drafting/save-change'
import { startProposal } from '@/lib/server/drafting/start-proposal'
import { importFiles } from '@/lib/server/imports/import-files'
import { setRoles } from '@/lib/server/members/set-roles'
import { datasetText } from '@/lib/server/published/dataset'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { saveItem } from '@/lib/server/register/save-item'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { castVote } from '@/lib/server/voting/cast-vote'
import { readProposal } from '@/lib/server/voting/read-proposal'
import { FAQ } from './faq'

export const OPERATOR = { kind: 'operator' } as const

export const file = (text, name = 'faq.txt') => ({ name, bytes: Buffer.from(text) })

/** Matches a refusal with this code whose message has these words. */
export const refusal = (code, words = '') => ({ name: 'Refusal', code, message: expect.stringContaining(words) })

let count = 0

/** An account with no password, since hashing one is slow on purpose. */
export async function newPerson(name, isAdmin = false) {
  const { id, email } = await db().person.create({
    data: { name, isAdmin, email: `p${++count}@mail.example`, passwordHash: '' },
  })
  return { kind: 'person', id, email } as const
}

/** A ruleset with three adopted rulings, an archivist (ada) and a council of three (bo, cy, di). */
export async function newClub(policy = {}) {
  const ruleset = `k${++count}`
  await importFiles(OPERATOR, { ruleset, files: [file(FAQ)], adopt: true })
  await saveItem(OPERATOR, { ruleset, kind: 'publications', id: null, fields: { name: 'Rulebook', official: true } })
  await updateSettings(OPERATOR, { ruleset, policy: { ...DEFAULT_POLICY, ...policy } })

  const assign = (person, ...roles) => setRoles(OPERATOR, { person: person.id, roles: { [ruleset]: roles } })
  const member = async (name, ...roles) => {
    const person = await newPerson(name)
    await assign(person, ...roles)
    return person
  }
  const ada = await member('Ada', 'archivist')
  const [bo, cy, di] = [await member('Bo', 'council'), await member('Cy', 'council'), await member('Di', 'council')]

  const id = (number) => `${ruleset.toUpperCase()}-${number}`
  const view = () => publishedRuleset(ruleset)
  const dataset = async () => JSON.parse(datasetText(await view()))
  const read = (ref, as = ada) => readProposal(as, ref)
  const propose = async (changes, { by = ada, ...options } = {}) => ({
    ruleset,
    ...(await startProposal(by, { ruleset, reason: 'Because.', changes: [changes].flat(), submit: true, ...options })),
  })
  const vote = async (voter, ref, choice = 'approve', reason = choice === 'object' ? 'I disagree.' : undefined) =>
    (await castVote(voter, { ...ref, version: (await read(ref)).version, choice, reason })).state
  const carry = async (ref) => {
    await vote(bo, ref)
    expect(await vote(cy, ref)).toBe('enacted')
  }

  return {
    ruleset,
    ada,
    bo,
    cy,
    di,
    assign,
    member,
    id,
    view,
    dataset,
    read,
    propose,
    vote,
    carry,
    ruling: async (number) => (await dataset()).rulings[number - 1],
    amend: (number, wording) => ({
      kind: 'amend',
      ruling: id(number),
      wording: typeof wording === 'string' ? { answer: wording } : wording,
    }),
    enact: async (changes) => carry(await propose(changes)),
    /** Saves new wording for the draft's first change. */
    async edit(ref, wording, by = ada) {
      const [{ change, saves }] = (await readDraft(by, ref)).changes
      return saveChange(by, {
        ...ref,
        key: change.key,
        saves,
        change: { ...change, wording: { ...change.wording, ...wording } },
      })
    },
  }
}

const digest = (value) => createHash('sha256').update(canonicalJson(value)).digest('hex')

/** Recomputes every hash from the stored rows, as the architecture page describes them, and gives the entries. */
export async function checkChain(slug) {
  const include = { ledger: { orderBy: { sequence: 'asc' } }, revisions: true, errata: true }
  const { ledger, revisions, errata, head } = await db().ruleset.findUniqueOrThrow({ where: { slug }, include })
  let previous = ''
  for (const [index, { hash, recordedAt, actor, body }] of ledger.entries()) {
    expect(
      digest({ ruleset: slug, sequence: index + 1, previous, recordedAt: recordedAt.toISOString(), actor, body }),
    ).toBe(hash)
    previous = hash
  }
  expect(head).toBe(previous)
  const named = ledger.flatMap(({ body }) => [...body.revisions, ...body.errata].map((item) => item.digest))
  expect(named.sort()).toEqual([...revisions, ...errata].map((row) => digest(row.content)).sort())
  return ledger
}
