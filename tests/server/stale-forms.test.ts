import { expect, test } from 'vitest'
import { editCase } from '@/lib/server/cases/edit-case'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { editPrinting } from '@/lib/server/library/edit-printing'
import { holdText } from '@/lib/server/library/hold-text'
import { editMember } from '@/lib/server/members/edit-account'
import { setRoles } from '@/lib/server/members/set-roles'
import { editablePart, saveItem } from '@/lib/server/register/save-item'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { stampOf } from '@/lib/server/shown'
import { newClub, OPERATOR, refusal } from '../support/club'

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
