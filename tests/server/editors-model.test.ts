// Two editors work on one change with every field and block command, online and offline. Each word that is typed is
// unique, and the model knows only which were typed and which someone deleted while looking at them.
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { withType } from '@/lib/domain/mechanics/constraint'
import { freeName } from '@/lib/domain/mechanics/edit-decision'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { newClub } from '../support/club'
import { openEditor, positionOf, typeKeys } from '../support/editors'
import { command, modelRuns, pick } from '../support/model-runs'

const { settings, timeout } = modelRuns(25)

/** Three letters that no other word has, so that one which was cut up or pieced together is noticed. */
const newWord = (model) => {
  const word = String.fromCharCode(...[0, 1, 2].map((offset) => 0x4e00 + 3 * model.typed.length + offset))
  model.typed.push(word)
  return word
}
const wordsIn = (model, value) => model.typed.filter((word) => JSON.stringify(value).includes(word))

const LISTS = {
  citations: { text: 'text', blank: () => ({}) },
  inputs: { text: 'label', blank: (decision) => ({ name: freeName(decision, 'input'), type: 'int', choices: [] }) },
  outputs: { text: 'expression', blank: (decision) => ({ name: freeName(decision, 'output'), label: '' }) },
  examples: { text: 'label', blank: () => ({ inputs: {}, expected: {} }) },
}
const rowsOf = (wording, list) => wording[list] ?? wording.decision[list]
const editRows = (editor, list, edit) =>
  editor.edit((wording) => {
    const rows = edit(rowsOf(wording, list), wording.decision)
    return list in wording ? { [list]: rows } : { decision: { ...wording.decision, [list]: rows } }
  })

/** Every place between words, at which a caret can stand. */
function gapsIn({ state }) {
  const gaps = []
  state.doc.descendants((node, at) => {
    if (!node.isTextblock) return
    const text = node.textBetween(0, node.content.size, '', ' ')
    for (let offset = 0; offset <= text.length; offset++)
      if (offset === 0 || offset === text.length || text[offset] === ' ') gaps.push(at + 1 + offset)
  })
  return gaps
}

const withWord = (text, word, place) =>
  text
    .split(' ')
    .toSpliced(place % (text.split(' ').length + 1), 0, word)
    .join(' ')

const BLOCK_COMMANDS = [
  ...['toggleBulletList', 'toggleOrderedList', 'toggleBlockquote', 'toggleCodeBlock', 'toggleBold', 'toggleItalic'].map(
    (name) => [name],
  ),
  ...['splitBlock', 'liftEmptyBlock', 'setHardBreak'].map((name) => [name]),
  ...['splitListItem', 'sinkListItem', 'liftListItem'].map((name) => [name, 'listItem']),
  ['setLink', { href: 'https://kiln.example' }],
]

const who = fc.constantFrom(0, 1)
const rich = fc.constantFrom('answer', 'answer', 'answer', 'note')
const list = fc.constantFrom('citations', ...Object.keys(LISTS))
const any = fc.nat(999)

/** A step of one editor. If they are online it reaches the server at once, and then the other if they are too. */
const step = (name, args, work) =>
  fc.tuple(who, ...args).map(
    command(name, async (model, real, index, ...rest) => {
      const editor = real.editors[index]
      const seen = () => wordsIn(model, [editor.read(), editor.offers().map(({ text }) => text)])
      const before = seen()
      const isDeletion = work(model, editor, ...rest) === 'deletes'
      const gone = before.filter((word) => !seen().includes(word))
      if (isDeletion) for (const word of gone) model.deleted.add(word)
      else expect(gone).toEqual([])
      if (model.online[index]) await exchange(model, real, index)
    }),
  )

const typeRich = step('type', [rich, any], (model, editor, field, place) =>
  typeKeys(editor, field, (tiptap) => pick(gapsIn(tiptap), place), ` ${newWord(model)} `),
)
const format = step(
  'format',
  [rich, fc.constantFrom(...BLOCK_COMMANDS), any, any],
  (_, editor, field, [name, argument], start, end) =>
    editor.rich(field, (tiptap) => {
      const from = pick(gapsIn(tiptap), start)
      const to = /^(toggle|setLink)/.test(name) && end % 2 ? pick(gapsIn(tiptap), end) : from
      tiptap.commands.setTextSelection({ from: Math.min(from, to), to: Math.max(from, to) })
      if (tiptap.can()[name](argument)) tiptap.commands[name](argument)
    }),
)
const connect = fc.tuple(who, fc.boolean(), fc.constantFrom('pull', 'push', 'replay')).map(
  command('connect', async (model, real, index, isOnline, first) => {
    model.online[index] = isOnline
    if (isOnline) await real.editors[index][first]()
    if (isOnline) await exchange(model, real, index)
  }),
)

const COMMANDS = [
  ...[typeRich, typeRich, typeRich, format, format, format, connect, connect],
  step('join', [rich, any], (_, editor, field, place) =>
    editor.rich(field, (tiptap) => {
      const starts = gapsIn(tiptap).filter((gap) => tiptap.state.doc.resolve(gap).parentOffset === 0)
      tiptap.chain().setTextSelection(pick(starts, place)).joinBackward().run()
    }),
  ),
  step('mention', [rich, any], (_, editor, field, place) =>
    editor.rich(field, (tiptap) => {
      const { state, view, schema } = tiptap
      const at = pick(gapsIn(tiptap), place)
      if (!state.doc.resolve(at).parent.type.spec.code)
        view.dispatch(state.tr.insert(at, schema.nodes.mention.create({ id: 'K-1' })))
    }),
  ),
  step('deleteWord', [rich, any], (model, editor, field, place) => {
    const word = pick(wordsIn(model, editor.read().wording[field]), place)
    if (word)
      editor.rich(field, (tiptap) =>
        tiptap.commands.deleteRange({ from: positionOf(tiptap, word, 0), to: positionOf(tiptap, word) }),
      )
    return 'deletes'
  }),
  step('deleteRange', [rich, any, any], (_, editor, field, start, end) => {
    editor.rich(field, (tiptap) => {
      const [from, to] = [start, end].map((place) => pick(gapsIn(tiptap), place)).sort((a, b) => a - b)
      tiptap.chain().setTextSelection({ from, to }).deleteSelection().run()
    })
    return 'deletes'
  }),
  step('typeQuestion', [any], (model, editor, place) =>
    editor.edit(({ question }) => ({ question: withWord(question, newWord(model), place) })),
  ),
  step('deleteFromQuestion', [any], (model, editor, place) => {
    editor.edit(({ question }) => ({ question: question.replace(pick(wordsIn(model, question), place), '') }))
    return 'deletes'
  }),
  step('addRow', [list], (model, editor, name) =>
    editRows(editor, name, (rows, decision) => [
      ...rows,
      { ...LISTS[name].blank(decision), [LISTS[name].text]: newWord(model) },
    ]),
  ),
  step('typeInRow', [list, any, any], (model, editor, name, row, place) =>
    editRows(editor, name, (rows) =>
      rows.map((fields) =>
        fields === pick(rows, row)
          ? { ...fields, [LISTS[name].text]: withWord(fields[LISTS[name].text], newWord(model), place) }
          : fields,
      ),
    ),
  ),
  step('removeRow', [fc.constantFrom(...Object.keys(LISTS), 'constraints'), any], (_, editor, name, row) => {
    editRows(editor, name, (rows) => rows.filter((fields) => fields !== pick(rows, row)))
    return 'deletes'
  }),
  step('listCheck', [fc.constantFrom('at-most', 'forbids', 'includes'), any], (_, editor, type, row) =>
    editRows(editor, 'constraints', (rows) =>
      row % 3 === 0
        ? [...rows, withType(type)]
        : rows.map((check) => (row % 3 === 1 ? withType(type, check) : { ...check, terms: ['clay'] })),
    ),
  ),
  step('choose', [any], (_, editor, number) =>
    editor.edit(({ sections, links }) =>
      pick(
        [
          { verdict: pick(['yes', 'no', null], number) },
          { decided: String(2000 + (number % 20)) },
          { authority: `authority-${number}` },
          { sections: sections.includes('firing') ? [] : [...sections, 'firing'] },
          { terms: [`term-${number % 3}`] },
          { links: [...links, { type: 'clarifies', ruling: 'K-1' }] },
        ],
        number,
      ),
    ),
  ),
  step('answerOffer', [any, fc.boolean()], (_, editor, number, isWanted) => {
    const words = pick(editor.offers(), number)
    if (words) editor[isWanted ? 'putBack' : 'letGo'](words)
    return isWanted ? undefined : 'deletes'
  }),
]

async function exchange(model, real, index) {
  const { editors } = real
  expect((await editors[index].push()).fault).toBeNull()
  await editors[index].pull()
  if (model.online[1 - index]) await editors[1 - index].pull()
  if (model.online.every(Boolean)) await checkWords(model, real)
}

async function checkWords(model, { editors, stored }) {
  const draft = JSON.stringify(await stored())
  const offers = new Map(editors.flatMap((editor) => editor.offers().map(({ id, text }) => [id, text])))
  const offered = JSON.stringify([...offers.values()])
  for (const [number, word] of model.typed.entries()) {
    const count = draft.split(word).length + offered.split(word).length - 2
    const allowed = model.deleted.has(word) ? [0, 1] : [1]
    expect(allowed, `word ${number}, ${word}, in ${draft} and ${offered}`).toContain(count)
  }
  expect(JSON.stringify(editors[0].read().wording.answer)).toBe(JSON.stringify(editors[1].read().wording.answer))
  model.offers += offers.size
}

let club
let people
beforeAll(async () => {
  club = await newClub()
  people = [club.ada, await club.member('Eve', 'archivist')]
})

test('each typed word is in the draft once, was deleted by someone who saw it, or is offered back', {
  timeout,
}, async () => {
  let runsWithOffers = 0
  const run = async (commands, firstIsLower, replays) => {
    const model = { typed: [], deleted: new Set(), online: [false, false], offers: 0 }
    const line = () => `${newWord(model)} ${newWord(model)} `
    const wording = {
      question: line(),
      answer: `${line()}\n\n${line()}\n\n- ${line()}\n- ${line()}`,
      citations: [{ text: line() }],
    }
    const ref = await club.propose({ kind: 'create', key: 'new', wording }, { submit: false })
    const name = { ...ref, key: 'new' }
    // Yjs orders edits at one place by these ids, which are random in a browser.
    const editors = [await openEditor(people[0], name, firstIsLower ? 1 : 3), await openEditor(people[1], name, 2)]
    const real = { editors, stored: async () => (await readDraft(club.ada, ref)).changes[0].change }
    await fc.asyncModelRun(() => ({ model, real }), commands)

    if (replays) for (const editor of editors) await editor.replay()
    for (const editor of [...editors, ...editors]) await editor.sync()
    await checkWords(model, real)
    if (model.offers > 0) runsWithOffers++
  }
  await fc.assert(
    fc.asyncProperty(fc.commands(COMMANDS, { maxCommands: 60, size: 'max' }), fc.boolean(), fc.boolean(), run),
    settings,
  )
  expect(runsWithOffers).toBeGreaterThan(0)
})

test('editors who take turns get no offer and no repair, in text whose words repeat', { timeout }, async () => {
  const edit = fc.tuple(
    fc.constantFrom(...BLOCK_COMMANDS, ['joinBackward'], ['splitBlock'], ['deleteSelection']),
    any,
    any,
  )
  const run = async (edits) => {
    const wording = { answer: 'the cat the dog the cat\n\nthe dog the the cat\n\n- the cat\n- the cat the dog' }
    const ref = await club.propose({ kind: 'create', key: 'new', wording }, { submit: false })
    const editors = await Promise.all(
      people.map((person, index) => openEditor(person, { ...ref, key: 'new' }, index + 1)),
    )
    for (const [turn, [[name, argument], start, end]] of edits.entries()) {
      const editor = editors[turn % 2]
      await editor.pull()
      editor.rich('answer', (tiptap) => {
        const gaps = gapsIn(tiptap)
        // Just after a space, so that both halves of a split can start alike.
        const gap = pick(gaps, start)
        const from = tiptap.state.doc.textBetween(gap, gap + 1) === ' ' ? gap + 1 : gap
        const to = name === 'deleteSelection' ? (gaps.find((gap) => gap > from + (end % 6)) ?? from) : from
        tiptap.commands.setTextSelection({ from, to })
        if (tiptap.can()[name](argument)) tiptap.commands[name](argument)
      })
      const typed = JSON.stringify(editor.read().wording.answer)
      await editor.sync()
      expect([JSON.stringify(editor.read().wording.answer), editor.offers()]).toEqual([typed, []])
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(edit, { maxLength: 12, size: 'max' }), run), settings)
})
