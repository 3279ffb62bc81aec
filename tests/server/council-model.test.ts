// A council drafts, votes, meets, splits, corrects and changes its members in random order, often from an old tab.
// After every step the database is compared with the model in support/council-model.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DAY_MS, dayOf } from '@/lib/domain/dates/days'
import { flagStamp } from '@/lib/domain/review/flags'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { db } from '@/lib/server/db/installation'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { resolveConflict } from '@/lib/server/drafting/resolve-conflict'
import { saveChange } from '@/lib/server/drafting/save-change'
import { splitProposal } from '@/lib/server/drafting/split-proposal'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { withdrawProposal } from '@/lib/server/drafting/withdraw-proposal'
import { annulMeeting } from '@/lib/server/meetings/annul-meeting'
import { confirmMeeting } from '@/lib/server/meetings/confirm-meeting'
import { recordMeeting } from '@/lib/server/meetings/record-meeting'
import { readReview } from '@/lib/server/review/read-review'
import { castVote } from '@/lib/server/voting/cast-vote'
import { readDiff } from '@/lib/server/voting/read-diff'
import { sweep } from '@/lib/server/voting/sweep'
import { carries, countedVotes, deadEnds, merge, newModel, sidesOf } from '../support/council-model'
import { command, modelRuns, pick } from '../support/model-runs'
import { reviewingClub } from '../support/review'

const { settings, timeout } = modelRuns(8)

/** A refusal is a right answer to many steps. Anything else that is thrown fails the test. */
const tried = (work) => work.catch((error) => (error.name === 'Refusal' ? null : Promise.reject(error)))
const paragraphsOf = ({ answer }) => toPlainText(answer).split('\n\n')
const rewritten = (model, text, place) => text.with(place, `Rule${place} w${++model.serial}`)
const openOnes = (model) => model.proposals.filter(({ state }) => ['draft', 'voting', 'returned'].includes(state))

/** Opens a proposal's page as the member gets it, and gives all that they then know of what it would do. */
async function look(real, person, proposal) {
  const report = await real.read(proposal.ref, person)
  const { version, vote } = report
  const since = vote.myVote && vote.myVote.version < version ? vote.myVote.version : undefined
  const { changes, closes } = await readDiff(person, { ...proposal.ref, version, since })
  const known = new Map(since ? proposal.knownAtVote.get(person) : [])
  for (const { key, ruling, fields, isDropped, meanwhile } of changes.items) {
    const earlier = known.get(key)
    const field = fields.find((shown) => ['answer', 'status'].includes(shown.field))
    const sides = field ? sidesOf(field) : {}
    const isSinceVote = earlier && !meanwhile && field && String(sides.before) === String(earlier.after)
    if (isDropped) known.delete(key)
    else
      known.set(key, { ruling, field: field?.field, ...sides, ...(isSinceVote && { before: earlier.before }), closes })
  }
  return { version, known }
}

/** Checks one enacted proposal against the model, and then publishes it there. */
function publish(model, proposal, flags) {
  const { version } = proposal
  expect(carries(version), 'rule 1: it had the votes').toBe(true)
  const approvals = countedVotes(version).filter(({ choice }) => choice === 'approve')
  for (const { known } of approvals)
    expect([...known.keys()].sort(), 'rule 11').toEqual(version.changes.map(({ key }) => key).sort())

  for (const { key, ruling: id, base, text, status } of version.changes.filter(({ ruling }) => ruling)) {
    const ruling = model.rulings[id]
    if (text) expect(base, 'rule 2: its base is what is published').toEqual(ruling.text)
    const effect = text ? { before: ruling.text, after: text } : status && { before: [ruling.status], after: [status] }
    for (const { known } of approvals) {
      const { before, after, closes } = known.get(key)
      expect(before && { before, after }, 'rule 11: the diff that was shown is the one published').toEqual(effect)
      flags.unseen.push(...flags.open.filter((stamp) => stamp.startsWith(`${id} `) && !closes.includes(stamp)))
    }
    model.rulings[id] = { text: text ?? ruling.text, status: status ?? ruling.status }
  }
  model.enacted++
}

const rebased = (model, change, keep) => {
  const published = model.rulings[change.ruling]?.text
  const text = change.text && merge(change.base, change.text, published, keep)
  return text ? { ...change, base: published, text } : change
}
const isInConflict = (model, change) =>
  change.text && !merge(change.base, change.text, model.rulings[change.ruling].text)

async function openFlags(real) {
  return [...(await readReview(real.ada, { ruleset: real.ruleset })).flagged.values()].flat().map(flagStamp)
}

/** Follows what the step did to each proposal, and checks the rules. */
async function check(model, real) {
  const rows = await db().proposal.findMany({
    where: { ruleset: { slug: real.ruleset } },
    include: { versions: { orderBy: { number: 'desc' }, take: 1 } },
    orderBy: [{ sequence: 'asc' }, { number: 'asc' }],
  })
  const flags = { open: model.flags, unseen: [] }
  for (const {
    number,
    state,
    version,
    versions: [stored],
  } of rows) {
    const proposal = model.proposals.find(({ ref }) => ref.proposal === number)
    if (!proposal || proposal.state === 'enacted') continue
    if (version !== proposal.version.number) {
      const changes = proposal.next ?? proposal.version.changes
      const voters = new Set([...model.council].filter((person) => person !== proposal.author))
      const isGrowing = stored.origin === 'reopened'
      proposal.version = {
        number: version,
        changes: changes.map((change) => rebased(model, change)),
        voters,
        votes: [],
        isGrowing,
      }
      model.merged += Number(stored.origin === 'merged')
    }
    Object.assign(proposal, { state, next: undefined })
    if (state === 'enacted') publish(model, proposal, flags)
    if (state !== 'voting') continue
    const amendments = proposal.version.changes.filter(({ text }) => text)
    expect(
      amendments.filter((change) => isInConflict(model, change)),
      'rule 2: a conflict is not voted on',
    ).toEqual([])
    expect(
      stored.changes.filter(({ kind }) => kind === 'amend').map(({ wording }) => paragraphsOf(wording)),
      'rule 2: a version has both sides of a merge',
    ).toEqual(amendments.map((change) => rebased(model, change).text))
  }

  const view = await real.view()
  const published = [...view.rulings.values()].map(({ id, content }) => [
    id,
    { text: paragraphsOf(content), status: describeStatus(content.status) },
  ])
  expect(Object.fromEntries(published), 'rule 1: nothing else is published').toEqual(model.rulings)
  expect(deadEnds(await real.dataset()), 'rule 9').toEqual([])
  model.flags = await openFlags(real)
  const outlasting = flags.unseen.filter((stamp) => model.rulings[stamp.split(' ')[0]].status === 'Current')
  expect(model.flags, 'rule 11: a vote closes no flag that it did not show').toEqual(expect.arrayContaining(outlasting))
}

const any = fc.nat(999)
const step = (name, args, work) =>
  fc.tuple(...args).map(
    command(name, async (model, real, ...rest) => {
      await work(model, real, ...rest)
      await check(model, real)
    }),
  )
/** A step on one of the proposals that are open, or that are in this state. */
const onProposal = (name, state, args, work) =>
  step(name, [any, ...args], (model, real, number, ...rest) => {
    const proposal = pick(
      openOnes(model).filter((open) => !state || open.state === state),
      number,
    )
    return proposal && work(model, real, proposal, ...rest)
  })

function newChange(model, real, [kind, which, other], errata) {
  const key = `c${++model.serial}`
  const ruling = real.id(1 + (which % 3))
  if (kind === 'erratum') return [{ key }, { ...real.erratum([pick([12, 14, 20], which)], { title: key }), key }]
  if (kind === 'amend') {
    const base = model.rulings[ruling].text
    const text = rewritten(model, base, other % 3)
    return [
      { key, ruling, base, text },
      { kind, key, ruling, wording: { answer: text.join('\n\n') } },
    ]
  }
  const id = pick([...Object.keys(model.rulings), ...errata], other)
  const status = {
    obsolete: `Obsolete: ${key}`,
    reinstate: 'Current',
    supersede: `Superseded by ${errata.includes(id) ? 'erratum' : 'ruling'} ${id}, which reverses it`,
  }[kind]
  return [
    { key, ruling, status },
    { kind, key, ruling, ...{ obsolete: { reason: key }, supersede: { by: { id } } }[kind] },
  ]
}

const kinds = fc.constantFrom(
  ...Array(7).fill('amend'),
  'erratum',
  'erratum',
  'obsolete',
  'supersede',
  'reinstate',
  'reaffirm',
)
const propose = step(
  'propose',
  [fc.array(fc.tuple(kinds, any, any), { minLength: 1, maxLength: 2 }), any],
  async (model, real, wanted, number) => {
    if (openOnes(model).length >= 4) return
    const errata = [...(await real.view()).errata.keys()]
    const changes = wanted.map((args) => newChange(model, real, args, errata))
    const author = number % 5 === 0 ? real.people[3] : real.ada
    const ref = await tried(
      real.propose(
        changes.map(([, request]) => request),
        { by: author },
      ),
    )
    const draft = changes.map(([change]) => change)
    if (ref)
      model.proposals.push({ ref, author, draft, next: draft, version: {}, tabs: new Map(), knownAtVote: new Map() })
  },
)

async function vote(real, proposal, person, choice, isOldTab) {
  if (!(isOldTab && proposal.tabs.has(person))) proposal.tabs.set(person, await tried(look(real, person, proposal)))
  const { version, known } = proposal.tabs.get(person) ?? {}
  if (!known || !(await tried(castVote(person, { ...proposal.ref, version, choice, reason: 'So.' })))) return
  proposal.version.votes.push({ person, choice, known })
  proposal.knownAtVote.set(person, known)
}

const choices = fc.constantFrom(...Array(5).fill('approve'), 'object', 'abstain')
const oneVote = onProposal('vote', 'voting', [any, choices, fc.boolean()], (_, real, proposal, who, choice, isOldTab) =>
  vote(real, proposal, pick(real.people, who), choice, isOldTab),
)
const revise = onProposal(
  'revise',
  null,
  [any, any, fc.constantFrom('draft', 'published'), fc.boolean()],
  async (model, _, proposal, which, place, keep, submits) => {
    const { ref, author } = proposal
    for (const { change, conflict } of (await readDraft(author, ref)).changes) {
      const at = proposal.draft.findIndex(({ key }) => key === change.key)
      if (change.kind === 'amend')
        expect(Boolean(conflict), 'rule 2: only one paragraph’s edits conflict').toBe(
          isInConflict(model, proposal.draft[at]),
        )
      if (!conflict) continue
      await resolveConflict(author, { ...ref, key: change.key, revision: conflict.revision, keep: { answer: keep } })
      proposal.draft = proposal.draft.with(at, rebased(model, proposal.draft[at], keep))
      model.conflicts++
    }
    const { change, saves } = pick((await readDraft(author, ref)).changes, which)
    if (change.kind === 'amend' && place % 4 < 3) {
      const at = proposal.draft.findIndex(({ key }) => key === change.key)
      const current = rebased(model, proposal.draft[at])
      expect(paragraphsOf(change.wording), 'rule 2: nobody’s typing is lost').toEqual(current.text)
      const text = rewritten(model, current.text, place % 4)
      await saveChange(author, {
        ...ref,
        key: change.key,
        saves,
        change: { ...change, wording: { answer: text.join('\n\n') } },
      })
      proposal.draft = proposal.draft.with(at, { ...current, text })
    }
    if ((submits || proposal.state !== 'voting') && (await tried(submitProposal(author, ref))))
      proposal.next = proposal.draft
  },
)

const COMMANDS = [
  ...[propose, propose, propose, oneVote, oneVote, oneVote, oneVote, oneVote, oneVote, revise, revise],
  onProposal('openTab', 'voting', [any], async (_, real, proposal, who) => {
    const person = pick(real.people, who)
    proposal.tabs.set(person, await tried(look(real, person, proposal)))
  }),
  onProposal('meet', 'voting', [fc.boolean(), any], async (_, real, proposal, isEarlier, who) => {
    const { ref, version } = proposal
    const present = [...version.voters].slice(who % 2, 3)
    if (present.length < 2) return
    const { known } = await look(real, real.ada, proposal)
    const at = { ...ref, version: version.number }
    const heldOn = dayOf(new Date(Date.now() - (isEarlier ? 9 * DAY_MS : 0)))
    const ballots = present.map(({ id }) => ({ person: id, choice: 'approve' }))
    const record = await recordMeeting(present[0], { ...at, heldOn, sameText: isEarlier, minutes: 'Agreed.', ballots })
    if (!(await tried(confirmMeeting(present[1], { ...at, ...record })))) return
    const hasVotedSince = (person) =>
      (isEarlier && proposal.knownAtVote.has(person)) ||
      version.votes.some((cast) => cast.person === person && !(cast.heldOn <= heldOn))
    const counted = present.filter((person) => !hasVotedSince(person))
    version.votes.push(...counted.map((person) => ({ person, choice: 'approve', known, heldOn, ...record })))
  }),
  onProposal('contest', 'voting', [], async (_, _real, { ref, version }) => {
    const { person, meeting } = version.votes.findLast((cast) => cast.meeting) ?? {}
    if (meeting && (await tried(annulMeeting(person, { ...ref, version: version.number, meeting, reason: 'Not so.' }))))
      version.votes = version.votes.filter((cast) => cast.meeting !== meeting)
  }),
  onProposal('split', null, [any], async (model, real, proposal, which) => {
    const { key } = pick(proposal.draft, which)
    const split = await tried(splitProposal(real.ada, { ...proposal.ref, version: proposal.version.number, key }))
    if (!split) return
    const leaves = (change) => change.key === key
    const ref = { ...proposal.ref, ...split }
    model.proposals.push({
      ref,
      author: proposal.author,
      draft: proposal.draft.filter(leaves),
      version: { number: 0 },
      tabs: new Map(),
      knownAtVote: new Map(),
    })
    proposal.draft = proposal.draft.filter((change) => !leaves(change))
    if (proposal.state === 'voting') proposal.next = proposal.version.changes.filter((change) => !leaves(change))
    else expect((await real.read(proposal.ref)).state).toBe(proposal.state)
  }),
  onProposal('withdraw', 'returned', [], (_, real, { ref }) => withdrawProposal(real.ada, ref)),
  step('changeCouncil', [any], async (model, real, who) => {
    const person = pick(real.people, who)
    const joins = !model.council.delete(person)
    if (joins) model.council.add(person)
    for (const { version, author } of openOnes(model)) {
      if (!joins) version.voters?.delete(person)
      else if (version.isGrowing && person !== author) version.voters.add(person)
    }
    await real.assign(person, ...(person === real.people[3] ? ['archivist'] : []), ...(joins ? ['council'] : []))
  }),
  step('wait', [], () => sweep(new Date(Date.now() + 4 * DAY_MS))),
]

test('rules 1, 2, 9 and 11 hold after every step, and each approver was shown what is published', {
  timeout,
}, async () => {
  const totals = { enacted: 0, merged: 0, conflicts: 0 }
  const run = async (commands) => {
    const club = await reviewingClub()
    const text = [0, 1, 2].map((place) => `Rule${place} w0`)
    await club.enact([1, 2, 3].map((number) => club.amend(number, text.join('\n\n'))))
    const people = [club.bo, club.cy, club.di, await club.member('Eve', 'archivist', 'council')]
    const rulings = Object.fromEntries([1, 2, 3].map((number) => [club.id(number), { text, status: 'Current' }]))
    const model = { ...newModel(rulings, people), flags: [] }
    await fc.asyncModelRun(() => ({ model, real: { ...club, people } }), commands)

    for (const { ref } of openOnes(model)) await withdrawProposal(club.ada, ref)
    for (const name of Object.keys(totals)) totals[name] += model[name]
  }
  await fc.assert(fc.asyncProperty(fc.commands(COMMANDS, { maxCommands: 120, size: 'max' }), run), settings)
  expect(Math.min(...Object.values(totals)), JSON.stringify(totals)).toBeGreaterThan(0)
  if (process.env.MODEL_RUNS) console.log(totals)
})
