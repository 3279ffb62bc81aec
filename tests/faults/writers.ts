import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import { adoption, call } from '../support/http'
import { equippedClub } from '../support/installation'

const BATCH = 8
/** A ruleset of its own, since a council's first decision ends adoption. */
const IMPORTED = 'imported'

/** A club with a draft to edit. */
export async function busyClub() {
  const club = await equippedClub()
  await club.propose({ ...club.amend(1, { question: 'Edit 0?' }), key: 'a' }, { submit: false })
  return club
}

/** Votes, edits and imports, each remembering what the server acknowledged. Each throws at the first other answer. */
export function writersOf({ ruleset, ada, bo, cy, admin }) {
  const told = { proposals: new Map(), votes: [], edit: 0, edits: 0, imports: [], tried: [], releases: [], backups: 0 }
  const send = async (server, person, method, path, body = undefined, slug = ruleset) => {
    const answer = await call(server, person, method, `/rulesets/${slug}${path}`, body)
    if (answer.http !== 200) throw Object.assign(new Error(answer.detail), { http: answer.http })
    return answer
  }
  let count = 0

  const writers = {
    async vote(server) {
      const question = `Vote ${++count}?`
      const changes = [{ kind: 'create', wording: { question, answer: 'Yes.', sections: ['firing'] } }]
      const { proposal } = await send(server, ada, 'POST', '/proposals', { changes, reason: 'Because.', submit: true })
      told.proposals.set(proposal, question)
      for (const [person, name] of [
        [bo, 'Bo'],
        [cy, 'Cy'],
      ]) {
        await send(server, person, 'POST', `/proposals/${proposal}/votes`, { version: 1, choice: 'approve' })
        told.votes.push([proposal, name])
      }
    },
    async edit(server) {
      const [{ change, saves }] = (await send(server, ada, 'GET', '/proposals/1/draft')).changes
      const wording = { ...change.wording, question: `Edit ${saves + 1}?` }
      await send(server, ada, 'PUT', '/proposals/1/draft/changes/a', { saves, change: { ...change, wording } })
      told.edit = saves + 1
      told.edits++
    },
    async import(server) {
      const mark = `batch${++count}x`
      told.tried.push(mark)
      const entries = Array.from({ length: BATCH }, () => `Q: ${randomUUID()}?\nRuling: ${mark} ${randomUUID()}.`)
      await send(server, admin, 'POST', '/imports', adoption(entries.join('\n\n')), IMPORTED)
      told.imports.push(mark)
    },
  }

  /** Jobs of other kinds, in turn. */
  async function otherJob(server) {
    const name = `Number ${++count}`
    if (told.releases.length <= told.backups) {
      const answer = await call(server, bo, 'POST', `/rulesets/${ruleset}/releases`, { name })
      // Nothing may have been published since the last one.
      if (![200, 409].includes(answer.http)) throw Object.assign(new Error(answer.detail), { http: answer.http })
      if (answer.http === 200) told.releases.push(name)
    } else {
      const { http, detail } = await call(server, admin, 'GET', '/backup')
      if (http !== 200) throw Object.assign(new Error(detail), { http })
      told.backups++
    }
  }

  /** Nothing acknowledged is lost, and nothing is half applied. Gives the counts. */
  async function check(server) {
    const underWay = async () =>
      (await call(server, admin, 'GET', '/jobs')).jobs.filter(({ state }) => ['waiting', 'running'].includes(state))
    await expect.poll(underWay, { timeout: 120_000, interval: 200 }).toEqual([])
    const { releases } = await send(server, null, 'GET', '/releases')
    expect(releases.map(({ name }) => name)).toEqual(expect.arrayContaining(told.releases))
    const { rulings } = await send(server, null, 'GET', '/dataset')
    const imported = await send(server, null, 'GET', '/dataset', undefined, IMPORTED)
    const sizeOf = (mark) => imported.rulings.filter(({ answer }) => answer.text.startsWith(mark)).length
    expect(told.imports.filter((mark) => sizeOf(mark) !== BATCH)).toEqual([])
    expect(told.tried.filter((mark) => ![0, BATCH].includes(sizeOf(mark)))).toEqual([])

    const [{ change, saves }] = (await send(server, ada, 'GET', '/proposals/1/draft')).changes
    expect([saves >= told.edit, change.wording.question]).toEqual([true, `Edit ${saves}?`])

    for (const [number, question] of told.proposals) {
      const { state, vote } = await send(server, ada, 'GET', `/proposals/${number}`)
      const voters = vote.voters.filter(({ choice }) => choice).map(({ name }) => name)
      expect(voters).toEqual(
        expect.arrayContaining(told.votes.filter(([own]) => own === number).map(([, name]) => name)),
      )
      const published = rulings.filter((ruling) => ruling.question === question).length
      expect([state, published]).toEqual(voters.length === 2 ? ['enacted', 1] : ['voting', 0])
    }
    expect((await call(server, admin, 'GET', '/verification')).damage).toEqual([])
    return `${told.votes.length} votes, ${told.edits} edits, ${told.imports.length} imports and ${told.releases.length} releases acknowledged, none lost, nothing half applied`
  }

  return { writers: Object.values(writers), otherJob, told, check }
}
