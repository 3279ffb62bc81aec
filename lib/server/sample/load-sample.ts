import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { parse } from 'yaml'
import { z } from 'zod'
import { parseInput } from '../../domain/input'
import { CHOICES } from '../../domain/ledger/council-decision'
import { packSchema } from '../../domain/ledger/pack-schema'
import { type Actor, ROLES, type Role } from '../../domain/permissions'
import { readPreset } from '../../formats/preset'
import { addComment } from '../discussion/add-comment'
import { startProposal, startProposalSchema } from '../drafting/start-proposal'
import { importFiles } from '../imports/import-files'
import { invite } from '../members/invite'
import { redeemLink } from '../members/redeem-link'
import { nameRelease } from '../releases/name-release'
import { savePack } from '../releases/save-pack'
import { confirmFlag, flagRef } from '../review/settle-flag'
import { foundRuleset } from '../rulesets/found'
import { presetPath } from '../rulesets/presets'
import { writeInstallation } from '../scope'
import { castVote } from '../voting/cast-vote'

const OPERATOR: Actor = { kind: 'operator' }
const ruleset = 'sample'

const storySchema = z.strictObject({
  members: z.record(z.string(), z.strictObject({ name: z.string(), role: z.enum(ROLES) })),
  proposals: z.array(
    startProposalSchema.omit({ ruleset: true }).extend({
      by: z.string(),
      replies: z.array(
        z.strictObject({ by: z.string(), choice: z.enum(CHOICES).optional(), text: z.string().optional() }),
      ),
      /** What follows the vote. */
      confirms: flagRef.omit({ ruleset: true }).optional(),
      release: z.strictObject({ by: z.string(), name: z.string(), preface: z.string() }).optional(),
      pack: packSchema.omit({ release: true }).optional(),
    }),
  ),
})

export interface SampleSignIn {
  name: string
  role: Role
  email: string
  password: string
}

/** Plays the sample club's history through the same use cases that a real club goes through. */
export async function loadSample(): Promise<SampleSignIn[]> {
  const read = (name: string): Promise<Buffer> => readFile(presetPath('sample', name))
  const preset = readPreset(String(await read('ruleset.yaml')))
  const story = parseInput(storySchema, parse(String(await read('story.yaml'))))

  await writeInstallation(OPERATOR, (tx) => foundRuleset(tx, OPERATOR, { slug: ruleset, preset, isSample: true }))
  await importFiles(OPERATOR, {
    ruleset,
    files: [{ name: 'archive.md', bytes: await read('archive.md') }],
    adopt: true,
  })

  // The story amends one of these originals, so its translation ends up outdated.
  const translations = [{ name: 'archive-de.csv', bytes: await read('archive-de.csv') }]
  await importFiles(OPERATOR, { ruleset, files: translations, evidence: { language: 'de' }, adopt: true })
  for (const name of ['list.mbox', 'smugglers.cat'])
    await importFiles(OPERATOR, { ruleset, files: [{ name, bytes: await read(name) }] })

  const signIns: SampleSignIn[] = []
  const ids = new Map<string, string>()
  for (const [key, { name, role }] of Object.entries(story.members)) {
    const signIn = { name, role, email: `${key}@sample.example`, password: randomBytes(8).toString('hex') }
    const { path } = await invite(OPERATOR, { email: signIn.email, ruleset, roles: [role] })
    const { id } = await redeemLink(path.slice(path.lastIndexOf('/') + 1), signIn, { isSample: true })
    ids.set(key, id)
    signIns.push(signIn)
  }

  const member = (key: string): Actor => ({ kind: 'person', id: ids.get(key) ?? key })
  for (const { by, replies, confirms, release, pack, ...text } of story.proposals) {
    const { proposal } = await startProposal(member(by), { ...text, ruleset, submit: true })
    for (const { by, choice, text = '' } of replies) {
      if (choice) await castVote(member(by), { ruleset, proposal, version: 1, choice, reason: text, dissent: true })
      else await addComment(member(by), { ruleset, proposal, text })
    }
    if (confirms) await confirmFlag(member(by), { ruleset, ...confirms })
    if (release) await nameRelease(member(release.by), { ruleset, name: release.name, preface: release.preface })
    if (release && pack) await savePack(member(release.by), { ruleset, release: release.name, ...pack })
  }
  return signIns
}
