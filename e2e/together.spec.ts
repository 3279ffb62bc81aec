import { expect } from '@playwright/test'
import { appendToAnswer, button, errorSummary, selectWords, submit, test } from './support/site'

const answerOf = (page) => page.getByRole('textbox', { name: 'Answer' })

/** Without the names on the others' carets. */
const wordsOf = (page) =>
  answerOf(page).evaluate((editor) => {
    const copy = editor.cloneNode(true)
    for (const caret of copy.querySelectorAll('.collaboration-carets__caret')) caret.remove()
    return copy.textContent
  })

async function amendTogether(club) {
  const [ada, di] = [await club.member('Ada', 'archivist'), await club.member('Di', 'archivist')]
  await ada.goto(`${club.desk}/rulings/${club.id(3)}`)
  await button(ada, 'Amend').click()
  await ada.waitForURL('**/edit')
  await di.goto(ada.url())
  for (const page of [ada, di]) await expect(answerOf(page)).toBeVisible()
  return [ada, di]
}

test('typing survives a lost connection and a killed server, and only those who typed are authors', async ({
  club,
  site,
}) => {
  const [ada, di] = await amendTogether(club)
  const watcher = await club.member('Wim', 'archivist')
  await watcher.goto(ada.url())
  await answerOf(watcher).click()

  await ada.context().setOffline(true)
  await appendToAnswer(ada, ' Ada was offline.')
  await expect(ada.getByText('Not saved')).toBeVisible()
  await di.getByLabel('Question').press('ControlOrMeta+End')
  await di.keyboard.type(' Really?')
  await ada.context().setOffline(false)
  await expect(ada.getByText('Draft saved')).toBeVisible({ timeout: 30_000 })
  await expect(ada.getByLabel('Question')).toHaveValue(/ Really\?$/)
  await watcher.close()

  await site.restart(() => appendToAnswer(di, ' The server was down.'))
  const both = 'Yes, during the market step only. Ada was offline. The server was down.'
  await expect.poll(() => wordsOf(ada), { timeout: 30_000 }).toBe(both)
  await expect(di.getByText('Draft saved')).toBeVisible()
  await di.reload()
  await expect.poll(() => wordsOf(di)).toBe(both)
  await submit(di, 'Clearer.')
  await expect(di.getByText('by Ada and Di')).toBeVisible()
})

test('a caret stays in its place while a colleague types before it, and typing outlives a withdrawn proposal', async ({
  club,
  site,
}) => {
  const [ada, di] = await amendTogether(club)
  await ada.getByLabel('Question').fill('May potters swap?')
  await expect(di.getByLabel('Question')).toHaveValue('May potters swap?')
  await ada.keyboard.press('ArrowLeft')
  await di.getByLabel('Question').press('ControlOrMeta+Home')
  await di.keyboard.type('Market: ')
  await expect(ada.getByLabel('Question')).toHaveValue('Market: May potters swap?')
  await ada.keyboard.type(' clay')
  await expect(di.getByLabel('Question')).toHaveValue('Market: May potters swap clay?')

  await site.post(`/rulesets/${club.slug}/proposals/1/withdrawal`, {})
  await appendToAnswer(di, ' Di wrote this.')
  await button(di, 'Keep my text in a new proposal').click()
  await di.waitForURL('**/proposals/2/edit')
  await expect(answerOf(di)).toHaveText('Yes, during the market step only. Di wrote this.')
})

for (const [name, reshape] of Object.entries({
  'a bullet': (page) => button(page, 'Bullets').first().click(),
  'a quote': (page) => button(page, 'Quote').first().click(),
  'part of the one above': async (page) => {
    await page.keyboard.press('Home')
    await page.keyboard.press('Backspace')
  },
})) {
  test(`words typed offline in a paragraph that a colleague makes ${name} are offered back`, async ({ club }) => {
    const [ada, di] = await amendTogether(club)
    await appendToAnswer(di, '\nShut the door.')
    await expect.poll(() => wordsOf(ada)).toContain('Shut the door.')
    await expect(di.getByText('Draft saved')).toBeVisible()

    await ada.context().setOffline(true)
    await expect(ada.getByText('Offline', { exact: true })).toBeVisible()
    await appendToAnswer(ada, ' Then wait.')
    await reshape(di)
    await ada.context().setOffline(false)
    await expect(ada.getByText('Words left out')).toBeVisible({ timeout: 30_000 })
    await expect(ada.getByText('Draft saved')).toHaveCount(0)
    await ada.getByLabel('Reason', { exact: true }).fill('Clearer.')
    await button(ada, 'Submit').click()
    await expect(errorSummary(ada)).toContainText('Put them back or discard them')

    await ada.reload()
    await expect(ada.getByText('“Then wait.”')).toBeVisible()
    await expect(button(di, 'Put them back')).toHaveCount(0)
    await button(ada, 'Put them back').click()
    await expect.poll(() => wordsOf(di)).toBe('Yes, during the market step only.Shut the door. Then wait.')
    await button(ada, 'I have read it').click()
    await expect(ada.getByText('Draft saved')).toBeVisible()
  })
}

test('keys that the socket had queued during a break are offered back as the sentence that they were', async ({
  club,
}) => {
  const [ada, di] = await amendTogether(club)
  await expect(ada.getByText('Draft saved')).toBeVisible()
  await ada.context().setOffline(true)
  await appendToAnswer(ada, ' Unless it rallied first.')
  await expect(ada.getByText('Not saved', { exact: true })).toBeVisible()
  await answerOf(di).click()
  await button(di, 'Bullets').first().click()
  await expect(di.getByText('Draft saved')).toBeVisible()
  await ada.context().setOffline(false)

  await expect(ada.getByText('With them it reads')).toHaveText(
    'With them it reads: “Yes, during the market step only. Unless it rallied first.”',
    { timeout: 30_000 },
  )
  await expect(di.getByText('Some of a colleague’s words are not in the draft')).toBeVisible()
  await button(ada, 'Put them back').click()
  await expect.poll(() => wordsOf(di)).toBe('Yes, during the market step only. Unless it rallied first.')
  await expect(di.getByText('Some of a colleague’s words')).toHaveCount(0)
  await ada.getByLabel('Reason', { exact: true }).fill('Clearer.')
  await button(ada, 'Submit').click()
  await expect(errorSummary(ada)).toContainText('Read the text again first')
})

test('a word that is typed over one with the same first letter is offered whole', async ({ club }) => {
  const [ada, di] = await amendTogether(club)
  await ada.context().setOffline(true)
  await answerOf(ada).click()
  await selectWords(answerOf(ada), 'market')
  await ada.keyboard.type('main')
  await expect(ada.getByText('Not saved', { exact: true })).toBeVisible()
  await answerOf(di).click()
  await button(di, 'Bullets').first().click()
  await expect(di.getByText('Draft saved')).toBeVisible()
  await ada.context().setOffline(false)

  await expect(ada.getByText('“main”')).toBeVisible({ timeout: 30_000 })
  await button(ada, 'Put them back').click()
  await expect.poll(() => wordsOf(di)).toBe('Yes, during the main step only.')
  await ada.reload()
  await expect(ada.getByText('Read it again', { exact: true })).toBeVisible()
  await button(ada, 'I have read it').click()
  await expect(ada.getByText('Draft saved')).toBeVisible()
  await expect(ada.getByText('at the same time')).toHaveCount(0)
})

test('two who each start a new paragraph type into their own, in turn or at once', async ({ club }) => {
  const [ada, di] = await amendTogether(club)
  const linesOf = (page) =>
    answerOf(page).evaluate((answer) => {
      const copy = answer.cloneNode(true)
      for (const caret of copy.querySelectorAll('.collaboration-carets__caret')) caret.remove()
      return [...copy.children].map(({ textContent }) => textContent)
    })
  const expectLines = async (lines) => {
    for (const page of [ada, di]) await expect.poll(() => linesOf(page)).toEqual(lines)
  }
  const first = 'Yes, during the market step only.'
  await appendToAnswer(di, '\nShut the door.\n')
  await expectLines([first, 'Shut the door.', ''])
  await answerOf(ada).getByText('market').click()
  await ada.keyboard.press('End')
  await ada.keyboard.press('Enter')
  await expectLines([first, '', 'Shut the door.', ''])
  await di.keyboard.type('Di.')
  await ada.keyboard.type('Ada.')
  await expectLines([first, 'Ada.', 'Shut the door.', 'Di.'])

  const lines = (name) => [1, 2, 3, 4].map((number) => `${name} ${number}.`)
  const typeLines = (page, name) => page.keyboard.type(`\n${lines(name).join('\n')}`, { delay: 40 })
  await Promise.all([typeLines(di, 'Two'), typeLines(ada, 'One')])
  await expectLines([first, 'Ada.', ...lines('One'), 'Shut the door.', 'Di.', ...lines('Two')])
})

test('a caret stays in its word while a colleague splits, joins and bullets its paragraph', async ({ club }) => {
  const [ada, di] = await amendTogether(club)
  await appendToAnswer(ada, '\nShut the door.')
  await expect.poll(() => wordsOf(di)).toContain('Shut the door.')
  await selectWords(answerOf(ada), 'mar')
  await ada.keyboard.press('ArrowRight')
  await answerOf(di).click()
  await selectWords(answerOf(di), 'Yes,')
  await di.keyboard.press('ArrowRight')

  let typed = ''
  for (const [reshape, blocks, count] of [
    [() => di.keyboard.press('Enter'), 'p', 3],
    [() => di.keyboard.press('Backspace'), 'p', 2],
    [() => button(di, 'Bullets').first().click(), 'li', 1],
  ]) {
    await reshape()
    await expect(answerOf(ada).locator(blocks)).toHaveCount(count)
    await ada.keyboard.type('x')
    typed += 'x'
    await expect.poll(() => wordsOf(di)).toBe(`Yes, during the mar${typed}ket step only.Shut the door.`)
  }
})

for (const [name, reshape] of Object.entries({
  bullet: (page) => button(page, 'Bullets').first().click(),
  split: (page) => page.keyboard.press('Enter'),
})) {
  test(`undoing a ${name} works until a colleague has typed there, and never takes their words`, async ({ club }) => {
    const [ada, di] = await amendTogether(club)
    const isReshaped = (page) => answerOf(page).evaluate((answer) => answer.querySelectorAll('p, li').length > 1)
    await answerOf(di).click()
    await selectWords(answerOf(di), 'Yes,')
    await di.keyboard.press('ArrowRight')
    await reshape(di)
    await expect.poll(() => isReshaped(ada)).toBe(true)
    await di.keyboard.press('ControlOrMeta+z')
    await expect.poll(() => isReshaped(ada)).toBe(false)
    await di.keyboard.press('ControlOrMeta+Shift+z')
    await expect.poll(() => isReshaped(ada)).toBe(true)

    await appendToAnswer(ada, ' Then wait.')
    await expect.poll(() => wordsOf(di)).toContain('Then wait.')
    await di.keyboard.press('ControlOrMeta+z')
    await appendToAnswer(di, ' Done.')
    await expect.poll(() => wordsOf(ada)).toBe('Yes, during the market step only. Then wait. Done.')
    await expect(answerOf(di).locator('p').last()).toContainText('only. Then wait.')
  })
}

test('undo also stops at the first half of a split, and at a paragraph that an earlier undo brought back', async ({
  club,
}) => {
  const [ada, di] = await amendTogether(club)
  const typeThenUndo = async (words) => {
    await answerOf(ada).getByText('Shut').click()
    await ada.keyboard.press('End')
    await ada.keyboard.type(words)
    await expect.poll(() => wordsOf(di)).toContain(words)
    await di.keyboard.press('ControlOrMeta+z')
  }
  await appendToAnswer(di, '\nShut the door.')
  // Edits within half a second of each other are undone as one.
  await di.waitForTimeout(600)
  await button(di, 'Bullets').first().click()
  await expect(answerOf(ada).locator('li')).toHaveCount(1)
  await di.keyboard.press('ControlOrMeta+z')
  await expect(answerOf(ada).locator('li')).toHaveCount(0)
  await typeThenUndo(' Wait.')
  expect(await wordsOf(di)).toContain('Shut the door. Wait.')

  await selectWords(answerOf(di), 'Shut')
  await di.keyboard.press('ArrowRight')
  await di.keyboard.press('Enter')
  await expect(answerOf(ada).locator('p')).toHaveCount(3)
  await typeThenUndo(' fast')
  expect(await wordsOf(di)).toContain('Shut fast the door. Wait.')
})

test('a caret follows the half that is split off, though its last letters were typed too late to go with it', async ({
  club,
}) => {
  const [ada, di] = await amendTogether(club)
  await ada.context().setOffline(true)
  await appendToAnswer(ada, ' Then')
  await answerOf(di).click()
  await selectWords(answerOf(di), 'Yes,')
  await di.keyboard.press('ArrowRight')
  await di.keyboard.press('Enter')
  await expect(di.getByText('Draft saved')).toBeVisible()
  await ada.context().setOffline(false)
  await expect(answerOf(ada).locator('p')).toHaveCount(2, { timeout: 30_000 })
  await ada.keyboard.type(' wait.')
  await button(ada, 'Put them back').click()
  await expect.poll(() => wordsOf(di)).toBe('Yes, during the market step only. Then wait.')
})

test('two who add a source at once get one row each, and one who edits the same source does not double it', async ({
  club,
}) => {
  const [ada, di] = await amendTogether(club)
  const sourcesOf = (page) =>
    page.getByLabel(/^Source \d+$/).evaluateAll((rows) => rows.map(({ value }) => value).sort())
  const typeBoth = (one, other) =>
    Promise.all([ada.keyboard.type(one, { delay: 30 }), di.keyboard.type(other, { delay: 30 })])
  for (const page of [ada, di]) await page.getByLabel('Add a source').click()
  await typeBoth('Rulebook page 31', 'Minutes of May')
  await ada.getByLabel('Source 1', { exact: true }).press('Home')
  await di.getByLabel('Source 1', { exact: true }).press('End')
  await typeBoth('The ', ', 21')
  for (const page of [ada, di])
    await expect.poll(() => sourcesOf(page)).toEqual(['Minutes of May', 'Rulebook page 31', 'The Rulebook page 20, 21'])
})

test('a change that one adds appears in the other’s editor, and the signs of a rule stay as typed', async ({
  club,
}) => {
  const [ada, di] = await amendTogether(club)
  const typed = ['D6 * 2 hits, or D3 * 2, or *3* and _x_', '- 1 to hit', '> 6 inches']
  await appendToAnswer(di, `\n${typed.join('\n')}`)
  await expect(answerOf(di).locator('> p')).toHaveText(['Yes, during the market step only.', ...typed])

  await ada.getByText('Add another change to this proposal').click()
  await button(ada, 'Add a new ruling').click()
  await answerOf(ada).nth(1).fill('Clay is free.')
  await expect(di.getByText('The draft now has 2 changes')).toBeVisible()
  await expect(answerOf(di).nth(1)).toContainText('Clay is free.')
  await expect(ada.getByText('Draft saved')).toBeVisible()
  await submit(di, 'Both.')
  await expect(di.getByRole('heading', { name: '2 changes' })).toBeVisible()
})
