import { expect } from '@playwright/test'
import { appendToAnswer, button, submit, test } from './support/site'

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
