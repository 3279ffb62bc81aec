import { expect, test } from 'vitest'
import { editCase } from '@/lib/server/cases/edit-case'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { importFiles } from '@/lib/server/imports/import-files'
import { previewImport } from '@/lib/server/imports/preview-import'
import { editPrinting } from '@/lib/server/library/edit-printing'
import { holdText } from '@/lib/server/library/hold-text'
import { editMember } from '@/lib/server/members/edit-account'
import { setRoles } from '@/lib/server/members/set-roles'
import { editablePart, saveItem } from '@/lib/server/register/save-item'
import { finishTriage } from '@/lib/server/review/finish-triage'
import { dismissFlag } from '@/lib/server/review/settle-flag'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { stampOf } from '@/lib/server/shown'
import { file, newClub, OPERATOR, refusal } from '../support/club'
import { reviewingClub } from '../support/review'

/** Each gives what its form shows, and a function that saves one of two edits. */
const FORMS = {
  'a register item': async ({ ruleset, ada, view }) => [
    editablePart((await view()).register.publications.get('rulebook')),
    (edit, shown) =>
      saveItem(ada, {
        ruleset,
        kind: 'publications',
        id: 'rulebook',
        fields: { name: 'Rulebook', aliases: [['rb', 'book'][edit]] },
        shown,
      }),
  ],
  roles: async ({ ruleset, bo }) => [
    { isAdmin: false, roles: [{ ruleset, role: 'council' }] },
    (edit, shown) =>
      setRoles(OPERATOR, { person: bo.id, roles: { [ruleset]: ['council', ['referee', 'archivist'][edit]] }, shown }),
  ],
  'a member’s details': async ({ bo }) => [
    { name: 'Bo', email: bo.email },
    (edit, shown) => editMember(OPERATOR, { person: bo.id, name: `Bo ${edit}`, shown }),
  ],
  settings: async ({ ruleset, view }) => [
    (await view()).settings,
    (edit, shown) => updateSettings(OPERATOR, { ruleset, title: `Kiln ${edit}`, shown }),
  ],
  'a case’s question': async ({ ruleset, ada }) => {
    const ref = { ruleset, ...(await logDispute(ada, { ruleset, question: 'Why?' })) }
    return ['Why?', (edit, shown) => editCase(ada, { ...ref, question: `Why ${edit}?`, shown })]
  },
  'a case’s owner': async ({ ruleset, ada, bo, cy }) => {
    const ref = { ruleset, ...(await logDispute(ada, { ruleset, question: 'Why?' })) }
    return [null, (edit, shown) => editCase(ada, { ...ref, owner: [bo, cy][edit].id, shown })]
  },
  'a printing': async ({ ruleset, ada }) => {
    const { printing } = await holdText(ada, { ruleset, publication: 'Rulebook', page: 3, text: 'Fire.' })
    return [
      { language: '', region: '', year: '', firstPage: 3 },
      (edit, shown) => editPrinting(ada, { ruleset, printing, firstPage: 4 + edit, shown }),
    ]
  },
}

test.each(Object.keys(FORMS))(
  'of two tabs with the form for %s, the second does not overwrite the first',
  async (name) => {
    const [values, save] = await FORMS[name](await newClub())
    await save(0, stampOf(values))
    await expect(save(1, stampOf(values))).rejects.toMatchObject(refusal('conflict', 'nothing was saved'))
  },
)

test('an import is not adopted over a change that its preview did not show', async () => {
  const { ruleset } = await newClub()
  const answering = (answer) => ({ ruleset, files: [file(`Q: May two potters swap clay?\nA: ${answer}`)] })
  const { sequence } = await previewImport(OPERATOR, answering('Yes, by day.'))
  await importFiles(OPERATOR, { ...answering('Yes, by night.'), adopt: true, previewed: sequence })
  await expect(
    importFiles(OPERATOR, { ...answering('Yes, by day.'), adopt: true, previewed: sequence }),
  ).rejects.toMatchObject(refusal('conflict', 'Preview it again'))
})

test('a flag is not dismissed if its erratum was corrected after it was read', async () => {
  const club = await reviewingClub()
  const { ruleset, ada, id } = club
  await club.enact(club.erratum([20]))
  const { sequence } = await club.view()
  const choice = await club.choice(3, 'unrelated', { sequence })
  await club.enact({ kind: 'correct-erratum', corrects: id('E1'), erratum: { text: 'No swapping at all.' } })
  const flag = { ruleset, ruling: id(3), flag: choice.flags[0], reason: 'Unrelated.', sequence }
  await expect(finishTriage(ada, { ruleset, choices: [choice] })).rejects.toMatchObject(refusal('conflict', 'not read'))
  await expect(dismissFlag(ada, flag)).rejects.toMatchObject(refusal('conflict', 'since you read it'))
})
