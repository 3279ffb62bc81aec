import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { db } from '@/lib/server/db/installation'
import { removeMember } from '@/lib/server/members/remove-member'
import { file, newClub, newPerson, OPERATOR } from '../support/club'
import { FAQ } from '../support/faq'
import { THREAD } from '../support/mail'

const ADMINS = ['admin', 'operator']
const ARCHIVISTS = ['archivist', 'operator']
const KEEPERS = ['archivist', 'admin', 'operator']
const READERS = ['archivist', 'council', 'admin', 'operator']
const DISCUSSERS = ['archivist', 'council', 'operator']
const FILERS = ['referee', 'archivist', 'operator']
const MEMBERS = ['referee', 'archivist', 'council', 'operator']

const none = 'none'
const change = { kind: 'create' }
const links = [{ type: 'relies-on', ruling: none }]
const evidence = none
const summary = { title: '', reason: '', editorial: false }
const destination = none
const hook = { name: 'Hook', settings: { kind: 'discord' } }
const proposal = 999
const version = 1
const importing = (options) => ({ files: [file(FAQ)], ...options })

/** Use case, who may, and an input that is well formed. Those that need no ruleset say so with `ruleset: undefined`. */
const TABLE = [
  ['imports/import-files', 'importFiles', KEEPERS, importing({ dryRun: true })],
  ['imports/import-files', 'importFiles', ARCHIVISTS, importing({})],
  ['imports/import-files', 'importFiles', ADMINS, importing({ adopt: true })],
  ['register/save-item', 'saveItem', KEEPERS, { kind: 'terms', id: none, fields: {} }],
  ['register/move-item', 'moveItem', KEEPERS, { kind: 'sections', id: none, step: 1 }],
  ['register/merge-items', 'mergeItems', KEEPERS, { kind: 'terms', id: none, into: none }],
  ['register/remove-item', 'removeItem', KEEPERS, { kind: 'terms', id: none }],
  ['register/remove-item', 'restoreItem', KEEPERS, { kind: 'terms', id: none }],
  ['register/exclude-match', 'excludeMatch', KEEPERS, { term: none, ruling: none }],
  ['pictures/upload-picture', 'uploadPicture', KEEPERS, { use: 'diagram', bytes: new Uint8Array() }],
  ['library/read-rules', 'readRuleTexts', MEMBERS, {}],
  ['rulesets/end-privacy', 'publishRuleset', ADMINS, {}],
  ['rulesets/end-privacy', 'deleteRuleset', ADMINS, {}],
  ['rulesets/update-settings', 'updateSettings', ADMINS, {}],
  ['drafting/start-proposal', 'startProposal', ARCHIVISTS, { changes: [change] }],
  ['drafting/restore-revision', 'restoreRevision', ARCHIVISTS, { ruling: none, revision: 1 }],
  ['drafting/add-changes', 'addChanges', ARCHIVISTS, { proposal, changes: [change] }],
  ['drafting/save-change', 'saveChange', ARCHIVISTS, { proposal, key: none, saves: 0, change }],
  ['drafting/save-summary', 'saveSummary', ARCHIVISTS, { proposal }],
  ['drafting/remove-change', 'removeChange', ARCHIVISTS, { proposal, key: none }],
  ['drafting/resolve-conflict', 'resolveConflict', ARCHIVISTS, { proposal, key: none, revision: 1, keep: {} }],
  ['drafting/rescue-changes', 'rescueChanges', ARCHIVISTS, { proposal, summary, changes: [change] }],
  ['drafting/submit-proposal', 'submitProposal', ARCHIVISTS, { proposal }],
  ['drafting/withdraw-proposal', 'withdrawProposal', ARCHIVISTS, { proposal }],
  ['discussion/add-comment', 'addComment', DISCUSSERS, { proposal, text: 'Hello.' }],
  ['drafting/split-proposal', 'splitProposal', DISCUSSERS, { proposal, version, key: none }],
  ['voting/cast-vote', 'castVote', ['council'], { proposal, version, choice: 'approve' }],
  [
    'meetings/record-meeting',
    'recordMeeting',
    ['council'],
    { proposal, version, heldOn: '2020', minutes: 'x', ballots: [{ person: none, choice: 'approve' }] },
  ],
  ['meetings/confirm-meeting', 'confirmMeeting', ['council'], { proposal, version, meeting: none }],
  ['meetings/annul-meeting', 'annulMeeting', ['council'], { proposal, version, meeting: none }],
  ['releases/withhold-release', 'withholdRelease', ['council'], { release: none }],
  ['releases/list-naming', 'listReleasesNaming', READERS, {}],
  ['library/merge-printings', 'mergePrintings', ARCHIVISTS, { printing: none, into: none }],
  ['members/edit-account', 'editMember', ADMINS, { ruleset: undefined, person: none, name: 'Nobody' }],
  ['register/map-spelling', 'mapSpelling', KEEPERS, { spelling: 'x', publication: none }],
  ['imports/preview-import', 'previewImport', KEEPERS, { files: [file('')] }],
  ['imports/prepare', 'prepareImport', ARCHIVISTS, { files: [file('')] }],
  ['imports/link-mentions', 'linkMentions', ARCHIVISTS, { mentions: [{ ruling: none, meant: none }] }],
  ['imports/link-mentions', 'linkMentions', ADMINS, { mentions: [{ ruling: none, meant: none }], adopt: true }],
  ['proposals/list-proposals', 'listProposals', READERS, {}],
  ['voting/read-proposal', 'readProposal', READERS, { proposal }],
  ['drafting/read-draft', 'readDraft', READERS, { proposal }],
  ['voting/read-diff', 'readDiff', READERS, { proposal, version }],
  ['discussion/resolve-thread', 'resolveThread', DISCUSSERS, { proposal, comment: none }],
  ['discussion/apply-suggestion', 'applySuggestion', ARCHIVISTS, { proposal, comment: none }],
  ['imports/import-files', 'importFiles', ARCHIVISTS, { files: [file(THREAD)], dryRun: true }],
  ['imports/import-files', 'importFiles', ['operator'], { files: [file(THREAD)], adopt: true }],
  ['evidence/file-note', 'fileNote', FILERS, { text: 'A note.' }],
  ['evidence/edit-note', 'editNote', ARCHIVISTS, { evidence, edits: 0, text: '', translation: '' }],
  ['evidence/split-note', 'splitNote', ARCHIVISTS, { evidence, edits: 0, starts: [] }],
  ['evidence/pin-passage', 'pinPassage', ARCHIVISTS, { evidence, text: 'x' }],
  ['redaction/redact-person', 'redactPerson', ARCHIVISTS, { name: 'Nobody' }],
  ['redaction/list-redactions', 'listRedactions', DISCUSSERS, {}],
  ['evidence/list-evidence', 'listEvidence', DISCUSSERS, {}],
  ['evidence/read-thread', 'readThread', DISCUSSERS, { evidence }],
  ['evidence/read-pins', 'readPins', DISCUSSERS, { excerpts: [] }],
  ['evidence/read-file', 'readEvidenceFile', DISCUSSERS, { evidence, form: 'picture' }],
  ['evidence/search-evidence', 'searchEvidence', MEMBERS, { query: 'x' }],
  ['library/read-library', 'readLibrary', MEMBERS, {}],
  ['library/read-library', 'readHeldPage', MEMBERS, { printing: none, evidence }],
  ['library/hold-text', 'holdText', ARCHIVISTS, {}],
  ['library/edit-printing', 'editPrinting', ARCHIVISTS, { printing: none }],
  ['cases/log-dispute', 'logDispute', FILERS, { question: 'Why?' }],
  ['cases/read-last-event', 'readLastEvent', FILERS, {}],
  ['cases/list-cases', 'listCases', MEMBERS, {}],
  ['cases/read-case', 'readCase', MEMBERS, { case: 999 }],
  ['cases/read-drafted-cases', 'readDraftedCases', DISCUSSERS, { keys: [] }],
  ['cases/open-case', 'openCase', ARCHIVISTS, { evidence }],
  ['cases/edit-case', 'editCase', ARCHIVISTS, { case: 999 }],
  ['cases/draft-ruling', 'draftRuling', ARCHIVISTS, { case: 999 }],
  ['cases/close-case', 'linkCase', ARCHIVISTS, { case: 999, ruling: none }],
  ['cases/close-case', 'dismissCase', ARCHIVISTS, { case: 999, reason: 'x' }],
  ['cases/close-case', 'reopenCase', ARCHIVISTS, { case: 999 }],
  ['review/read-review', 'readReview', READERS, {}],
  ['review/settle-flag', 'confirmFlag', ARCHIVISTS, { ruling: none, flag: none }],
  ['review/settle-flag', 'dismissFlag', ARCHIVISTS, { ruling: none, flag: none, reason: 'x' }],
  ['review/settle-flag', 'restoreFlag', ARCHIVISTS, { ruling: none, flag: none }],
  ['review/finish-triage', 'finishTriage', ARCHIVISTS, { choices: [{ ruling: none, base: 1, finding: 'stands' }] }],
  ['review/set-aside', 'setAside', ARCHIVISTS, { key: none }],
  ['review/set-aside', 'putBackInQueue', ARCHIVISTS, { kind: 'twin', key: none }],
  ['review/scan-overlaps', 'scanOverlaps', READERS, {}],
  ['review/find-draft-overlaps', 'findDraftOverlaps', READERS, { question: 'Why?', answer: '', terms: [] }],
  ['overlaps/read-overlaps', 'readOverlaps', READERS, {}],
  ['overlaps/read-queue', 'readQueue', READERS, {}],
  ['drafting/change-many', 'changeMany', ARCHIVISTS, { rulings: [none], change: { kind: 'reaffirm' } }],
  [
    'drafting/save-translation',
    'saveTranslation',
    ARCHIVISTS,
    { id: none, language: 'de', words: null, revision: 1, replaces: 0 },
  ],
  ['drafting/save-translation', 'readDraftedTranslations', READERS, { language: 'de' }],
  ['drafting/amend-instead', 'amendInstead', ARCHIVISTS, { proposal, key: none, ruling: none }],
  ['releases/name-release', 'nameRelease', ['council'], { name: 'One', sequence: 999 }],
  ['drafting/link-rulings', 'readDraftedLinks', READERS, { ruling: none }],
  ['drafting/link-rulings', 'linkRulings', ARCHIVISTS, { ruling: none, links, step: 'submit' }],
  ['drafting/link-rulings', 'linkRulings', ADMINS, { ruling: none, links, step: 'adopt' }],
  ['releases/save-pack', 'savePack', ['council'], { name: 'Open', release: none, authorities: [none] }],
  ['releases/export-site', 'exportSite', READERS, { release: none }],
  ['review/unanswered', 'listUnanswered', READERS, {}],
  ['review/unanswered', 'forgetUnanswered', KEEPERS, { words: none }],
  ['review/phrasings', 'addPhrasing', KEEPERS, { ruling: none, revision: 1, words: none }],
  ['review/phrasings', 'removePhrasing', KEEPERS, { ruling: none, words: none }],
  ['builder/choose-binding', 'chooseBinding', KEEPERS, { term: none, ids: [none], choice: 'refused' }],
  ['builder/add-terms', 'addCatalogueTerms', KEEPERS, { names: [] }],
  ['builder/remove-catalogue', 'removeCatalogue', KEEPERS, { id: none }],
  ['builder/mark-implemented', 'markImplemented', KEEPERS, { rulings: [{ id: none, revision: 1 }] }],
  ['builder/read-builder', 'readBuilder', READERS, {}],
  ['builder/read-builder', 'listImplementation', READERS, {}],
  ['register/preset-terms', 'addPresetTerms', KEEPERS, {}],
  ['notifications/stuck-mail', 'readOutbox', ADMINS, { ruleset: undefined }],
  ['rulesets/create-ruleset', 'createRuleset', ADMINS, { ruleset: undefined }],
  ['sample/remove-sample', 'removeSample', ADMINS, { ruleset: undefined }],
  ['members/invite', 'invite', ADMINS, { email: 'new@mail.example' }],
  ['members/revoke-invitation', 'revokeInvitation', ADMINS, { ruleset: undefined, invitation: none }],
  ['members/offer-reset', 'offerReset', ADMINS, { ruleset: undefined, email: 'new@mail.example' }],
  ['members/set-roles', 'setRoles', ADMINS, { ruleset: undefined, person: none, roles: {} }],
  ['members/remove-member', 'removeMember', ADMINS, { ruleset: undefined, person: none }],
  ['builder/patch-catalogues', 'patchCatalogues', READERS, { files: [file('')] }],
  ['destinations/save-destination', 'addDestination', ADMINS, hook],
  ['destinations/save-destination', 'editDestination', ADMINS, { ...hook, destination }],
  ['destinations/control-destination', 'sendNow', READERS, { destination }],
  ['destinations/control-destination', 'pauseDestination', ADMINS, { destination, isPaused: true }],
  ['destinations/control-destination', 'removeDestination', ADMINS, { destination }],
  ['destinations/control-destination', 'overwriteEdits', ADMINS, { destination }],
  ['destinations/import-edits', 'importEdits', ARCHIVISTS, { destination, origin: '' }],
  ['destinations/read-destinations', 'listDestinations', READERS, {}],
  ['destinations/read-destinations', 'readDestination', READERS, { destination }],
  ['destinations/preview-destination', 'previewDestination', READERS, { destination, origin: '' }],
  ['destinations/discord-command', 'setUpCommand', ADMINS, { destination, token: none }],
  ['mailbox/keep-mailbox', 'saveMailbox', ADMINS, { settings: { host: 'mail.example', user: none } }],
  ['mailbox/keep-mailbox', 'pauseMailbox', ADMINS, { isPaused: true }],
  ['mailbox/keep-mailbox', 'removeMailbox', ADMINS, {}],
  ['mailbox/keep-mailbox', 'fetchMailNow', KEEPERS, {}],
  ['mailbox/keep-mailbox', 'readMailbox', KEEPERS, {}],
  ['jobs/download-backup', 'downloadBackup', ADMINS, {}],
  ['backup/read-storage', 'readStorage', ADMINS, {}],
  ['notifications/stuck-mail', 'dismissMail', ADMINS, { ruleset: undefined, mail: [] }],
  ['imports/prepare', 'admitImport', ARCHIVISTS, { files: [file('')] }],
  ['verify/verify', 'verify', ADMINS, {}],
  ['members/read-audit', 'readAudit', ADMINS, {}],
  ['members/list-members', 'listMembers', ADMINS, { ruleset: undefined }],
]

/** These show or change only what is the actor's own, or take the action to check as an argument. */
const OWN = [
  'changePassword',
  'requireProof',
  'linkAccount',
  'listAccounts',
  'unlinkAccount',
  'createToken',
  'revokeToken',
  'listTokens',
  'editAccount',
  'listSessions',
  'endSession',
  'readDesk',
  'listJobs',
  'readProgress',
  'openRuleset',
  'readableRulesets',
  'privatePicture',
  'readInbox',
  'countUnread',
  'markRead',
  'wantsMail',
  'chooseMail',
  'chooseLocale',
]

let club
let actors

beforeAll(async () => {
  club = await newClub()
  const other = await newClub()
  const removed = await club.member('Gone', 'archivist', 'council')
  await removeMember(OPERATOR, { person: removed.id })
  actors = {
    referee: await club.member('Ref', 'referee'),
    archivist: club.ada,
    council: club.bo,
    admin: await newPerson('Root', true),
    operator: OPERATOR,
    system: { kind: 'system' },
    'member of another ruleset': await other.member('Out', 'referee', 'archivist', 'council'),
    removed,
  }
})

test.each(TABLE)('%s: %s is for %j alone (%#)', async (path, name, allowed, input) => {
  const perform = (await import(resolve('lib/server', `${path}.ts`)))[name]
  const given = Object.fromEntries(
    Object.entries({ ruleset: club.ruleset, ...input }).filter(([, value]) => value !== undefined),
  )
  const admitted = []
  for (const [role, actor] of Object.entries(actors)) {
    const logged = await db().auditEntry.count()
    const outcome = await perform(actor, given).then(
      () => 'done',
      (error) => (error.name === 'Refusal' ? error.code : Promise.reject(error)),
    )
    // A refusal for any other cause means that the actor got past the guard.
    if (outcome === 'forbidden' || outcome === 'unauthenticated') expect(await db().auditEntry.count()).toBe(logged)
    else admitted.push(role)
  }
  expect(admitted).toEqual(allowed)
})

test('the table has every use case that takes an actor', () => {
  const sources = readdirSync('lib/server', { recursive: true }).filter((path) => /^\w+[\\/][\w-]+\.ts$/.test(path))
  const useCases = sources.flatMap((path) =>
    [...readFileSync(`lib/server/${path}`, 'utf8').matchAll(/export (?:async )?function (\w+)\(\s*actor: Actor/g)].map(
      ([, name]) => name,
    ),
  )
  expect(useCases.sort()).toEqual([...new Set([...TABLE.map(([, name]) => name), ...OWN])].sort())
})
