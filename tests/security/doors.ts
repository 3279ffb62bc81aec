// Who may use each door. A new route, page or action fails the walk until it is listed here.
import { FAQ } from '../support/faq'
import { formOf } from '../support/http'

export const EVERYONE = ['referee', 'archivist', 'council', 'admin', 'outsider', 'removed', 'nobody']
const SIGNED_IN = ['referee', 'archivist', 'council', 'admin', 'outsider']
const MEMBERS = ['referee', 'archivist', 'council']
const READERS = ['archivist', 'council', 'admin']
const DISCUSSERS = ['archivist', 'council']
const KEEPERS = ['archivist', 'admin']
const FILERS = ['referee', 'archivist']
const [ARCHIVISTS, COUNCIL, ADMINS] = [['archivist'], ['council'], ['admin']]

// Each input is well formed, so that it reaches the guard, and most name nothing, so that they change nothing.
const none = 'none'
const change = { kind: 'create' }
const flag = { ruling: none, flag: none }
const triage = [{ ruling: none, base: 1, finding: 'stands' }]
const pack = { name: 'Open', release: none, authorities: [none] }
const binding = { term: none, ids: [none], choice: 'refused' }
const email = 'new@mail.example'

const R = '/rulesets/{ruleset}'
const P = `${R}/proposals/{proposal}`

/** Who may, and the body. */
export const ROUTES = {
  'GET /rulesets': [EVERYONE],
  [`GET ${R}`]: [EVERYONE],
  ...Object.fromEntries(
    [
      'dataset',
      'search',
      'export',
      'copy',
      'changes',
      'releases',
      'ledger',
      'feed',
      'events',
      'entries/{id}',
      'terms/{id}',
      'impact',
    ].map((part) => [`GET ${R}/${part}`, [EVERYONE]]),
  ),
  'GET /rulings/{id}': [EVERYONE],
  'GET /rulings/{id}/history': [EVERYONE],
  'GET /errata/{id}': [EVERYONE],
  'GET /schema/dataset.json': [EVERYONE],
  'GET /openapi.json': [EVERYONE],
  [`POST ${R}/briefing`]: [EVERYONE, formOf({ file: new File(['x'], 'a.ros') })],
  [`GET ${R}/site`]: [READERS],
  [`POST ${R}/releases`]: [COUNCIL, { name: 'Two', sequence: 999 }],
  [`POST ${R}/events`]: [COUNCIL, pack],
  [`POST ${R}/bindings`]: [KEEPERS, binding],
  [`GET ${R}/implementation`]: [READERS],
  [`POST ${R}/implementation`]: [KEEPERS, { rulings: [{ id: none, revision: 1 }] }],
  [`POST ${R}/pictures`]: [KEEPERS, formOf({ file: new File(['x'], 'a.png') })],
  [`POST ${R}/terms/exclusions`]: [KEEPERS, { term: none, ruling: none }],
  [`GET ${R}/flags`]: [READERS],
  [`POST ${R}/flags/confirmations`]: [ARCHIVISTS, flag],
  [`POST ${R}/flags/dismissals`]: [ARCHIVISTS, { ...flag, reason: 'x' }],
  [`GET ${R}/overlaps`]: [READERS],
  [`POST ${R}/bulk-changes`]: [ARCHIVISTS, { rulings: [none], change: { kind: 'reaffirm' } }],
  [`POST ${R}/triage`]: [ARCHIVISTS, { choices: triage }],
  [`POST ${R}/imports`]: [ARCHIVISTS, formOf({ file: new File([FAQ], 'faq.txt') })],
  [`GET ${R}/proposals`]: [READERS],
  [`POST ${R}/proposals`]: [ARCHIVISTS, { changes: [change] }],
  [`POST ${R}/restorations`]: [ARCHIVISTS, { ruling: none, revision: 1 }],
  [`GET ${P}`]: [READERS],
  [`GET ${P}/draft`]: [READERS],
  [`PATCH ${P}/draft`]: [ARCHIVISTS, {}],
  [`POST ${P}/draft/changes`]: [ARCHIVISTS, { changes: [change] }],
  [`PUT ${P}/draft/changes/{key}`]: [ARCHIVISTS, { saves: 0, change }],
  [`DELETE ${P}/draft/changes/{key}`]: [ARCHIVISTS],
  [`POST ${P}/versions`]: [ARCHIVISTS],
  [`POST ${P}/withdrawal`]: [ARCHIVISTS],
  [`POST ${P}/votes`]: [COUNCIL, { version: 1, choice: 'approve' }],
  [`POST ${P}/comments`]: [DISCUSSERS, { text: 'Hello.' }],
  [`POST ${P}/splits`]: [DISCUSSERS, { version: 1, key: none }],
  [`POST ${P}/meetings`]: [
    COUNCIL,
    { version: 1, heldOn: '2020', minutes: 'x', ballots: [{ person: none, choice: 'approve' }] },
  ],
  [`POST ${P}/confirmations`]: [COUNCIL, { version: 1, meeting: none }],
  [`POST ${P}/annulments`]: [COUNCIL, { version: 1, meeting: none }],
  [`POST ${R}/withholdings`]: [COUNCIL, { release: none }],
  [`GET ${R}/evidence`]: [MEMBERS],
  [`GET ${R}/evidence/{evidence}`]: [DISCUSSERS],
  [`POST ${R}/evidence/{evidence}/citations`]: [ARCHIVISTS, { text: 'x' }],
  [`POST ${R}/disputes`]: [FILERS, { question: 'Why?' }],
  [`POST ${R}/redactions`]: [ARCHIVISTS, { name: 'Nobody', dryRun: true }],
  'POST /invitations': [ADMINS, { email, admin: true }],
  'POST /password-resets': [ADMINS, { email }],
  'GET /backup': [ADMINS],
  'GET /verification': [ADMINS],
  'GET /audit': [ADMINS],
  'GET /jobs': [SIGNED_IN],
  'GET /jobs/progress': [SIGNED_IN],
}

const D = '/desk/rulesets/[ruleset]'
const below = (start, who, paths) =>
  paths.split(' ').map((path) => [`${start}/${path}`.replace(/\/\.$/, '') || '/', who])

/** Pages and plain routes, by their folders. */
export const PAGES = Object.fromEntries([
  ...below('', EVERYONE, '. sign-in forgot-password join/[token] api/auth/[...nextauth] errata/[id]'),
  ...below('/e/[code]', EVERYONE, '. changes poster'),
  ...below('/embed', EVERYONE, 'rulings/[id] [ruleset]/terms/[id]'),
  ...below('/rulings/[id]', EVERYONE, '. history revisions/[number] beside/[other]'),
  ...below('/faq/[ruleset]', EVERYONE, 'data feedback questions'),
  ...below('/faq/[ruleset]', EVERYONE, '. ask briefing compare errata events ledger ledger/[sequence] note search'),
  ...below(
    '/faq/[ruleset]',
    EVERYONE,
    'publications publications/[id] releases releases/[id] sections sections/[id] terms terms/[id]',
  ),
  ...below('/faq/[ruleset]/publications/[id]', EVERYONE, 'rules/[number] printings/[number]'),
  ...below('/desk', SIGNED_IN, '. account inbox jobs'),
  ...below('/desk', ADMINS, 'members members/[id] new-ruleset upkeep upkeep/audit upkeep/check upkeep/backup'),
  // It only leads on to its first list.
  ...below(D, SIGNED_IN, 'register'),
  ...below(D, MEMBERS, 'cases cases/[number] library library/[id] library/compare library/rules/[id]'),
  ...below(D, FILERS, 'cases/new evidence/new notes'),
  ...below(D, DISCUSSERS, 'evidence evidence/[id] evidence/[id]/original evidence/[id]/picture'),
  ...below(D, ARCHIVISTS, 'evidence/[id]/edit evidence/redact library/new proposals/[number]/edit review/triage'),
  ...below(D, COUNCIL, 'events/[number] proposals/[number]/meeting'),
  ...below(D, KEEPERS, 'import import/mentions register/[kind] register/[kind]/[id] rulings/[id]/links'),
  ...below(
    D,
    READERS,
    'builder builder/bindings builder/bindings/[term] builder/drift builder/implementation events export export/site',
  ),
  // A referee is led on to the cases.
  ...below(D, ['referee', ...READERS], '.'),
  ...below(D, READERS, 'proposals/[number] releases rulings rulings/[id] settings translations'),
  ...below(D, ARCHIVISTS, 'translations/[language]/[id]'),
  ...below(D, READERS, 'review review/due review/errata review/errata/[id] review/health'),
  ...below(D, READERS, 'review/unanswered review/unanswered/phrasings'),
])

/** Who may, and the arguments. */
export function actionsOf(ruleset) {
  const form = formOf({
    ...{
      name: 'Nobody',
      email,
      title: 'Title',
      text: 'Text.',
      question: 'Is this a question?',
      reason: 'Because.',
      ruleset,
    },
    ...{
      ruling: none,
      revision: '1',
      rulings: 'none 1',
      into: none,
      publication: none,
      authority: none,
      step: 'submit',
    },
    ...{
      reviewMonths: '12',
      'policy.quorum': '2',
      'policy.waitingHours': '0',
      'meant-none': none,
      'link-none': 'relies-on',
    },
    ...{
      heldOn: '2020',
      minutes: 'x',
      voters: none,
      'choice.none': 'approve',
      current: 'wrong',
      password: 'a long enough password',
    },
  })
  const upload = formOf({ files: new File([FAQ], 'faq.txt') })
  const [ref, item, docket] = [
    { ruleset, proposal: 999 },
    { ruleset, evidence: none, edits: 0 },
    { ruleset, case: 999 },
  ]
  const version = { ...ref, version: 1 }
  return {
    'forgot-password/requestReset': [EVERYONE, form],
    '[token]/join': [EVERYONE, none, form],
    'ask/ask': [EVERYONE, null, form],
    'briefing/brief': [EVERYONE, null, form],
    'account/changePassword': [SIGNED_IN, form],
    'account/createToken': [SIGNED_IN, form],
    'account/revokeToken': [SIGNED_IN, none],
    'account/chooseMail': [SIGNED_IN, form],
    'account/chooseLocale': [SIGNED_IN, formOf({ locale: 'en' })],
    'account/editAccount': [SIGNED_IN, form],
    'account/endSession': [SIGNED_IN, none],
    'inbox/markRead': [SIGNED_IN, 1, 1],
    'desk/createRuleset': [ADMINS, form],
    'desk/removeSample': [ADMINS],
    'members/invite': [ADMINS, form],
    'members/offerReset': [ADMINS, email, form],
    'members/revokeInvitation': [ADMINS, none],
    'members/dismissMail': [ADMINS, [none]],
    'members/setRoles': [ADMINS, none, form],
    'members/removeMember': [ADMINS, none, form],
    'members/editMember': [ADMINS, none, form],
    '[ruleset]/startProposal': [ARCHIVISTS, ruleset, [change], form],
    '[ruleset]/restore': [ARCHIVISTS, ruleset, none, form],
    '[ruleset]/settings': [ADMINS, ruleset, form],
    '[ruleset]/uploadPicture': [KEEPERS, ruleset, formOf({ use: 'diagram', files: new File(['x'], 'a.png') })],
    '[ruleset]/publishRuleset': [ADMINS, ruleset, form],
    '[ruleset]/deleteRuleset': [ADMINS, ruleset, form],
    'builder/importCatalogues': [KEEPERS, ruleset, upload],
    'builder/removeCatalogue': [KEEPERS, ruleset, none],
    'builder/chooseBinding': [KEEPERS, ruleset, binding],
    'builder/addTerms': [KEEPERS, ruleset, form],
    'builder/mark': [KEEPERS, ruleset, true, form],
    'cases/logDispute': [FILERS, ruleset, form],
    'cases/openCase': [ARCHIVISTS, ruleset, none],
    'cases/draft': [ARCHIVISTS, ruleset, { case: 999 }, form],
    'cases/gather': [ARCHIVISTS, docket, { add: none }],
    'cases/owner': [ARCHIVISTS, docket, form],
    'cases/reword': [ARCHIVISTS, docket, form],
    'cases/link': [ARCHIVISTS, docket, form],
    'cases/dismiss': [ARCHIVISTS, docket, form],
    'cases/reopen': [ARCHIVISTS, docket],
    'events/savePack': [COUNCIL, { ruleset, ...pack }, form],
    'evidence/fileNote': [FILERS, ruleset, 'note', false, form],
    'evidence/importMail': [ARCHIVISTS, ruleset, form],
    'evidence/editNote': [ARCHIVISTS, item, form],
    'evidence/splitNote': [ARCHIVISTS, item, form],
    'evidence/redact': [ARCHIVISTS, ruleset, form],
    'evidence/pin': [ARCHIVISTS, ruleset, { evidence: none, text: 'x' }, 'passage'],
    'evidence/pins': [DISCUSSERS, ruleset, []],
    'evidence/thread': [DISCUSSERS, ruleset, none],
    'evidence/search': [MEMBERS, ruleset, 'x', 1],
    'import/preview': [KEEPERS, ruleset, {}, upload],
    'import/import': [ADMINS, ruleset, {}, true, upload],
    'import/linkMentions': [ARCHIVISTS, ruleset, form],
    'library/holdText': [ARCHIVISTS, ruleset, form],
    'library/editPrinting': [ARCHIVISTS, ruleset, none, form],
    'library/mergePrintings': [ARCHIVISTS, ruleset, none, form],
    '[number]/annulMeeting': [COUNCIL, version, none, form],
    'releases/withhold': [COUNCIL, ruleset, none, true],
    '[number]/vote': [COUNCIL, version, 'approve', form],
    '[number]/comment': [DISCUSSERS, ref, {}, form],
    '[number]/resolveThread': [DISCUSSERS, ref, none, true],
    '[number]/applySuggestion': [ARCHIVISTS, ref, none],
    '[number]/submit': [ARCHIVISTS, ref],
    '[number]/withdraw': [ARCHIVISTS, ref],
    '[number]/split': [DISCUSSERS, version, none, form],
    '[number]/recordMeeting': [COUNCIL, version, form],
    '[number]/confirmMeeting': [COUNCIL, version, none],
    'edit/addChange': [ARCHIVISTS, ref, change],
    'edit/removeChange': [ARCHIVISTS, ref, none],
    'edit/resolve': [ARCHIVISTS, ref, none, 1, {}],
    'edit/rescue': [ARCHIVISTS, ref, { title: '', reason: '', editorial: false }, [change]],
    'edit/impact': [READERS, ruleset, {}],
    '[kind]/saveItem': [KEEPERS, ruleset, 'terms', none, formOf({ name: 'Nobody' })],
    '[kind]/moveItem': [KEEPERS, ruleset, 'sections', none, 1, form],
    '[kind]/mergeItems': [KEEPERS, ruleset, 'terms', none, form],
    '[kind]/removeItem': [KEEPERS, ruleset, 'terms', none, form],
    '[kind]/restoreItem': [KEEPERS, ruleset, 'terms', none],
    '[kind]/excludeMatch': [KEEPERS, ruleset, none, none, true],
    '[kind]/mapSpelling': [KEEPERS, ruleset, 'x', form],
    '[kind]/addPresetTerms': [KEEPERS, ruleset],
    'releases/release': [COUNCIL, ruleset, 999, form],
    'review/confirmFlag': [ARCHIVISTS, { ruleset, ...flag }],
    'review/dismissFlag': [ARCHIVISTS, { ruleset, ...flag }, form],
    'review/restoreFlag': [ARCHIVISTS, { ruleset, ...flag }],
    'review/finishTriage': [ARCHIVISTS, ruleset, { choices: triage, pairs: [] }, form],
    'review/setAside': [ARCHIVISTS, { ruleset, key: none }],
    'review/putBack': [ARCHIVISTS, { ruleset, kind: 'twin', key: none }],
    'rulings/changeMany': [
      ARCHIVISTS,
      { ruleset, sequence: 1, all: [none] },
      formOf({ reach: 'all', 'change.kind': 'reaffirm' }),
    ],
    'translations/saveTranslation': [
      ARCHIVISTS,
      { ruleset, id: none, language: 'de', revision: 1, replaces: 0, drafted: '' },
      formOf({ step: 'remove' }),
    ],
    'edit/amendInstead': [ARCHIVISTS, ref, none, none],
    'edit/draftOverlaps': [READERS, { ruleset, question: 'Why?', answer: '', terms: [] }],
    'review/forgetQuery': [KEEPERS, ruleset, none],
    'review/addPhrasing': [KEEPERS, { ruleset, ruling: none, revision: 1, words: none }],
    'review/removePhrasing': [KEEPERS, { ruleset, ruling: none, words: none }],
    'links/link': [ARCHIVISTS, ruleset, none, form],
  }
}
