import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { onCrossedEdits } from '@/lib/domain/live/crossings'
import { readDraftPart } from '@/lib/domain/live/document'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { db } from '@/lib/server/db/installation'
import { digestOf } from '@/lib/server/digest'
import { addChanges } from '@/lib/server/drafting/add-changes'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { submitProposal } from '@/lib/server/drafting/submit-proposal'
import { countUnread, readInbox } from '@/lib/server/inbox/inbox'
import { stampOfSaves } from '@/lib/server/live/outline'
import { storeDocument } from '@/lib/server/live/store-document'
import { readProposal } from '@/lib/server/voting/read-proposal'
import { newClub, refusal } from '../support/club'
import { openEditor, positionOf, typeKeys } from '../support/editors'

async function twoEditors(wording = 'Fire the kiln.\n\nShut the door.') {
  const club = await newClub()
  const eve = await club.member('Eve', 'archivist')
  const ref = await club.propose(club.amend(3, wording), { submit: false })
  const stored = async () => (await readDraft(club.ada, ref)).changes[0].change
  const name = { ...ref, key: (await stored()).key }
  const one = await openEditor(club.ada, name)
  const two = await openEditor(eve, name)
  const meet = async () => {
    for (const editor of [two, one, two]) await editor.sync()
  }
  return {
    ...club,
    ref,
    name,
    one,
    two,
    meet,
    stored,
    answer: async () => toPlainText((await stored()).wording.answer),
  }
}

const type = (editor, after, text) =>
  editor.rich('answer', (tiptap) => tiptap.view.dispatch(tiptap.state.tr.insertText(text, positionOf(tiptap, after))))
const command = (editor, before, name) =>
  editor.rich('answer', (tiptap) =>
    tiptap
      .chain()
      .setTextSelection(positionOf(tiptap, before, 0))
      [name]()
      .run(),
  )

test.each([
  ['toggleBulletList', 'Fire the kiln.\n\n  • Shut the door. Then wait.'],
  ['toggleBlockquote', 'Fire the kiln.\n\n> Shut the door. Then wait.'],
  ['joinBackward', 'Fire the kiln.Shut the door. Then wait.'],
])(
  'words typed offline in a paragraph that meets %s are offered back, and go back in their place',
  async (name, whole) => {
    const { one, two, meet, answer } = await twoEditors()
    type(one, 'door.', ' Then wait.')
    command(two, 'Shut', name)
    await meet()
    expect([one.offers().map(({ text }) => text), two.offers()]).toEqual([[' Then wait.'], []])
    one.putBack(one.offers()[0])
    await meet()
    expect([await answer(), one.offers()]).toEqual([whole, []])
  },
)

test('words that were saved before an offline edit displaced them wait for their typist, who is told', async () => {
  const { one, two, ada, bo, ref, name, read } = await twoEditors()
  command(two, 'Shut', 'toggleBulletList')
  type(one, 'door.', ' Then wait.')
  await one.sync()
  await two.push()

  expect((await readInbox(ada)).items[0].text).toContain('lost their place')
  expect((await read(ref)).keptWords).toMatchObject([{ text: ' Then wait.' }])
  const lacksWords = async (reader) => (await readProposal(reader, ref)).lacksWordsOfOthers
  expect([await lacksWords(ada), await lacksWords(bo)]).toEqual([false, true])
  const later = await openEditor(ada, name)
  later.letGo(later.offers()[0])
  await later.sync()
  expect([(await read(ref)).keptWords, await countUnread(ada)]).toEqual([[], 0])
})

test.each(['toggleBulletList', 'splitBlock'])(
  'keys that reach the server one by one after %s are offered as one text, less a typo',
  async (name) => {
    const { one, two, meet, answer } = await twoEditors()
    const sentence = ' Unless it has rallied first, or was never fleeing.'
    command(two, 'the door', name)
    await two.sync()
    typeKeys(one, 'answer', (tiptap) => positionOf(tiptap, 'door.'), sentence.replace('rallied', 'ralxlied'))
    one.rich('answer', (tiptap) =>
      tiptap.commands.deleteRange({ from: positionOf(tiptap, 'x', 0), to: positionOf(tiptap, 'x') }),
    )
    await one.replay()
    await meet()
    expect(one.offers().map(({ text }) => text)).toEqual([sentence])
    one.putBack(one.offers()[0])
    await meet()
    expect([await answer(), one.offers()]).toEqual([expect.stringContaining(`the door.${sentence}`), []])
  },
)

test('words from two places in a paragraph that was deleted are not run together', async () => {
  const { one, two, meet } = await twoEditors()
  two.rich('answer', (tiptap) =>
    tiptap.commands.deleteRange({ from: positionOf(tiptap, 'kiln.'), to: positionOf(tiptap, 'door.') }),
  )
  await two.sync()
  typeKeys(one, 'answer', (tiptap) => positionOf(tiptap, 'the d', 0), 'only')
  typeKeys(one, 'answer', (tiptap) => positionOf(tiptap, 'door.'), 'Now')
  await one.replay()
  await meet()
  expect(one.offers().map(({ text }) => text)).toEqual(['only', 'Now'])
})

const select = (tiptap, words) =>
  tiptap.chain().setTextSelection({ from: positionOf(tiptap, words, 0), to: positionOf(tiptap, words) })

test.each([
  ['Shut the door and wait until the kiln is cold.', 'Go home.'],
  ['hut the door and wait until the kiln is cold.', 'tay.'],
])('words in place of “%s” go back where that stood', async (old, typed) => {
  const text = 'Fire it.\n\nShut the door and wait until the kiln is cold.\n\nOpen it.'
  const { one, two, meet, answer } = await twoEditors(text)
  let at
  one.rich('answer', (tiptap) => {
    at = positionOf(tiptap, old, 0)
    select(tiptap, old).deleteSelection().run()
  })
  typeKeys(one, 'answer', () => at, typed)
  command(two, 'Shut', 'toggleBulletList')
  await meet()
  one.putBack(one.offers()[0])
  await meet()
  expect((await answer()).replace('  • ', '')).toBe(text.replace(old, typed))
})

test.each([
  ['bolds a word in it', (editor) => editor.rich('answer', (tiptap) => select(tiptap, 'door').toggleBold().run()), 1],
  ['splits it', (editor) => command(editor, 'door', 'splitBlock'), 1],
  ['types in another', (editor) => type(editor, 'kiln.', ' Gently.'), 0],
])('an editor who %s while a paragraph is reshaped must read it only if the edits cross', async (_, edit, times) => {
  const { one, two, meet } = await twoEditors()
  type(one, 'door.', ' Seen by both.')
  await meet()
  let asked = 0
  onCrossedEdits(one.doc, () => asked++)
  edit(one)
  command(two, 'the door', 'toggleBulletList')
  await meet()
  expect(asked).toBe(times)
})

test('so must one who types at the end of a paragraph while the next is joined to it', async () => {
  const { one, two, meet } = await twoEditors()
  let asked = 0
  onCrossedEdits(one.doc, () => asked++)
  type(one, 'kiln.', ' Gently.')
  command(two, 'Shut', 'joinBackward')
  await meet()
  expect(asked).toBe(1)
})

test('words that a colleague saw and deleted, or moved, are not offered back', async () => {
  const { one, two, meet, answer } = await twoEditors()
  type(one, 'door.', ' Then wait.')
  type(one, 'kiln.', ' Gently.')
  await meet()
  command(two, 'Shut', 'toggleBulletList')
  two.rich('answer', (tiptap) => tiptap.commands.deleteRange({ from: 0, to: positionOf(tiptap, 'Gently.') + 1 }))
  await meet()
  expect([await answer(), one.offers()]).toEqual(['  • Shut the door. Then wait.', []])
})

test('words typed offline in the half of a paragraph that is split off do not join the wrong sentence', async () => {
  const { one, two, meet, answer } = await twoEditors('Clay is red and all units are hit before moving.')
  type(one, 'Clay ', 'here ')
  type(one, 'are ', 'not ')
  type(one, 'moving.', ' Ever.')
  command(two, 'and all', 'splitBlock')
  type(two, 'is red', ' today')
  await meet()
  expect(await answer()).not.toMatch(/red.*(not|Ever)/)
  while (one.offers().length > 0) one.putBack(one.offers()[0])
  await meet()
  expect(await answer()).toBe('Clay here is red today\n\nand all units are not hit before moving. Ever.')
})

test('words that are deleted offline stay deleted when a colleague reshapes their paragraph', async () => {
  const { one, two, meet, answer } = await twoEditors('Fire the kiln.\n\nDo not shut the door.')
  one.rich('answer', (tiptap) =>
    tiptap.commands.deleteRange({ from: positionOf(tiptap, 'not ', 0), to: positionOf(tiptap, 'not ') }),
  )
  command(two, 'shut', 'toggleBulletList')
  await meet()
  expect(await answer()).toBe('Fire the kiln.\n\n  • Do shut the door.')
})

test('several stretches go back each to its own place', async () => {
  const { one, two, meet, answer } = await twoEditors()
  type(one, 'door.', ' Then wait.')
  one.rich('answer', (tiptap) =>
    tiptap.view.dispatch(tiptap.state.tr.insertText('Now: ', positionOf(tiptap, 'Shut', 0))),
  )
  command(two, 'Shut', 'toggleBulletList')
  await meet()
  while (one.offers().length > 0) one.putBack(one.offers()[0])
  await meet()
  expect(await answer()).toBe('Fire the kiln.\n\n  • Now: Shut the door. Then wait.')
})

test('a paragraph that both reshape at once stands once, with the words that one added, and no empty shell', async () => {
  const { one, two, meet, answer } = await twoEditors()
  command(one, 'Shut', 'toggleBlockquote')
  command(two, 'Shut', 'toggleBulletList')
  type(two, 'the door', ' gently')
  await meet()
  expect([await answer(), one.offers(), two.offers()]).toEqual(['Fire the kiln.\n\n  • Shut the door gently.', [], []])
  expect(one.read().wording.answer.content).toHaveLength(2)
})

test('so does one with mentions, which one of them makes a diagram', async () => {
  const { one, two, meet, answer, id } = await twoEditors()
  for (const word of ['Shut', 'the door'])
    one.rich('answer', (tiptap) =>
      tiptap.view.dispatch(
        tiptap.state.tr.insert(positionOf(tiptap, word), tiptap.schema.nodes.mention.create({ id: id(1) })),
      ),
    )
  await meet()
  command(one, 'Shut', 'toggleCodeBlock')
  command(two, 'Shut', 'toggleBlockquote')
  await meet()
  expect((await answer()).match(/the door/g)).toHaveLength(1)
})

test('words that two typed into one empty paragraph are not offered back while the draft has them', async () => {
  const { one, two, meet, stored } = await twoEditors()
  one.rich('note', (tiptap) => tiptap.view.dispatch(tiptap.state.tr.insertText('Mine.', 1)))
  two.rich('note', (tiptap) => tiptap.view.dispatch(tiptap.state.tr.insertText('Yours.', 1)))
  await meet()
  // Drawing the paragraph is enough to make the editor with the second text join the two.
  const [first, second] = one.doc.clientID < two.doc.clientID ? [one, two] : [two, one]
  second.rich('note', () => {})
  first.rich('note', (tiptap) => tiptap.chain().setTextSelection(1).toggleBulletList().run())
  await meet()
  expect([toPlainText((await stored()).wording.note).match(/Mine|Yours/g).length, one.offers(), two.offers()]).toEqual([
    2,
    [],
    [],
  ])
})

test('two who each add a source letter by letter get two rows, and two who edit one source get one', async () => {
  const { one, two, meet, stored } = await twoEditors({ citations: [{ text: 'Rulebook page 20' }] })
  const rewrite = (editor, index, edit) =>
    editor.edit(({ citations }) => ({
      citations: citations.with(index, { ...citations[index], text: edit(citations[index].text) }),
    }))
  one.edit(({ citations }) => ({ citations: [...citations, { text: 'A' }] }))
  two.edit(({ citations }) => ({ citations: [...citations, { text: 'B' }] }))
  for (const letter of 'xyz') {
    await meet()
    for (const [editor, start] of [
      [one, 'A'],
      [two, 'B'],
    ])
      rewrite(
        editor,
        editor.read().wording.citations.findIndex(({ text }) => text.startsWith(start)),
        (text) => text + letter,
      )
  }
  rewrite(one, 0, (text) => `Old ${text}`)
  rewrite(two, 0, (text) => `${text}-21`)
  await meet()
  expect((await stored()).wording.citations.map(({ text }) => text).sort()).toEqual([
    'Axyz',
    'Bxyz',
    'Old Rulebook page 20-21',
  ])
})

test.each(['sync', 'replay'])('typing in a source that was removed comes back as one source, by %s', async (first) => {
  const { one, two, meet, stored } = await twoEditors({ citations: [{ text: 'Rulebook page 20' }] })
  two.edit(() => ({ citations: [] }))
  await two.sync()
  for (const end of [',', ', ', ', 2', ', 29', ', 2', ', 21'])
    one.edit(({ citations: [source] }) => ({ citations: [{ ...source, text: `Rulebook page 20${end}` }] }))
  await one[first]()
  await meet()
  expect(one.offers().map(({ text }) => text)).toEqual([', 21'])
  one.putBack(one.offers()[0])
  await meet()
  expect([(await stored()).wording.citations, one.offers()]).toEqual([[{ text: 'Rulebook page 20, 21' }], []])
})

test('a list check whose kind one editor changes while the other sets its limit stays valid', async () => {
  const { one, two, meet, stored } = await twoEditors({ constraints: [{ type: 'at-most', terms: [], max: 1 }] })
  one.edit(() => ({ constraints: [{ type: 'includes', terms: [], except: [], army: null }] }))
  two.edit(({ constraints: [check] }) => ({ constraints: [{ ...check, max: 3, terms: ['clay'] }] }))
  await meet()
  expect((await stored()).wording.constraints).toEqual([{ type: 'includes', terms: ['clay'], except: [], army: null }])
})

test('a document that an older release stored, with whole values as rows, opens and merges', async () => {
  const { name, ada, stored } = await twoEditors()
  const change = await stored()
  const row = await db().liveDocument.findFirst({ where: { key: name.key } })
  const old = new Y.Doc()
  Y.applyUpdate(old, row.state)
  old.getArray('citations').delete(0)
  old.getArray('citations').push(change.wording.citations)
  await db().liveDocument.updateMany({
    where: { key: name.key },
    data: { state: Y.encodeStateAsUpdate(old), digest: digestOf(change) },
  })

  const { doc } = await openEditor(ada, name)
  expect(doc.getArray('citations').get(0).get('text').toString()).toBe('Rulebook page 20')
  expect([readDraftPart(doc, change).wording.citations, await stored()]).toEqual([change.wording.citations, change])
})

test('a submission is refused if the draft has a change that its submitter was not shown', async () => {
  const { ada, ref, name, amend, read } = await twoEditors()
  const outline = async () => (await storeDocument({ ...ref, key: '' }, null, [])).outline
  const before = await outline()
  const { draftStamp } = await read(ref)
  const [key] = (await addChanges(ada, { ...ref, changes: [amend(1, 'No, never.')] })).keys
  expect(await outline()).not.toBe(before)

  const seen = { [name.key]: 0 }
  for (const had of [{ seen }, { seen, elsewhere: stampOfSaves([]) }, { shown: draftStamp }])
    await expect(submitProposal(ada, { ...ref, ...had })).rejects.toMatchObject(refusal('conflict', 'read it before'))
  const elsewhere = stampOfSaves([{ key, saves: 0 }])
  expect(await submitProposal(ada, { ...ref, seen, elsewhere })).toMatchObject({ version: 1 })
})
