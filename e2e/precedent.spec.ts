import { expect } from '@playwright/test'
import { extractText } from 'unpdf'
import { THREAD } from '../tests/support/mail'
import { photo } from '../tests/support/photo'
import { appendToAnswer, approve, button, link, selectWords, submit, test, violations } from './support/site'

const PHONE = { width: 375, height: 740 }
const QUOTED = 'Glaze is scored before the pots are turned over'

const answerOf = (page) => page.getByRole('textbox', { name: 'Answer' })
const expectAccessible = async (page) => expect(await violations(page)).toEqual([])

/** A PDF's bytes are compressed: they hide its words, and now and then spell one by chance. */
async function wordsOf(response) {
  if (response.headers.get('content-type') !== 'application/pdf') return response.text()
  return (await extractText(new Uint8Array(await response.arrayBuffer()), { mergePages: true })).text
}

test('a referee’s note and a mail thread become a published precedent that shows only its approved excerpt', async ({
  club,
  site,
  visit,
}) => {
  test.slow()
  await site.cli.json(
    ['import', '-', '--ruleset', club.slug, '--as', 'source', '--publication', 'Rulebook', '--page', '14'],
    'Pots are turned over last. ZZbook',
  )
  const [ref, ada, eve] = [
    await club.member('Ref', 'referee'),
    await club.member('Ada', 'archivist'),
    await club.member('Eve', 'archivist'),
  ]
  const [bo, cy] = [await club.member('Bo', 'council'), await club.member('Cy', 'council')]

  await test.step('the referee logs the dispute from a phone', async () => {
    await ref.setViewportSize(PHONE)
    await link(ref, 'Log a dispute').click()
    await ref.getByLabel('What was in dispute?').fill('Does a cracked pot still score its glaze?')
    await ref.getByLabel('What was decided at the table?').fill('No points. ZZdecision')
    await ref.getByLabel('A coin toss or a die').check()
    await ref.getByLabel('Event').fill('ZZevent')
    await ref.getByText('Photos, another date, language').click()
    await ref
      .getByLabel('Photos', { exact: true })
      .setInputFiles({ name: 'ZZtable.jpg', mimeType: 'image/jpeg', buffer: await photo() })
    await ref.getByLabel('Date').fill('5.3.2011')
    await expectAccessible(ref)
    await button(ref, 'Log it').click()
    await expect(ref.getByText('Logged as case 1')).toBeVisible()
  })

  await test.step('an archivist imports the list, and adds its thread to the case', async () => {
    await ada.goto(`${club.desk}/evidence/new?kind=mail`)
    await ada.getByLabel('Mail files').setInputFiles({
      name: 'list.mbox',
      mimeType: 'application/mbox',
      buffer: Buffer.from(THREAD.replace('ZZaside', 'ZZaside https://pots.example/1')),
    })
    await button(ada, 'Import the mail').click()
    await link(ada, 'Cracked pots').click()
    await expect(ada.getByText('ZZsignature')).toBeHidden()
    await expectAccessible(ada)
    await link(ada, 'Add to a case').click()
    await button(ada, 'Add to case 1').click()
    await ada.waitForURL('**/cases/1')
    const picture = ada.getByRole('img', { name: /ZZtable/ })
    await picture.scrollIntoViewIfNeeded()
    await expect(picture).toHaveJSProperty('naturalWidth', 300)
    const address = await picture.getAttribute('src')
    await expect(ref.getByRole('img', { name: /which opens at full size/ })).toHaveJSProperty('naturalWidth', 300)
    const original = address.replace(/picture$/, 'original')
    expect([(await ref.request.get(original)).status(), (await fetch(site.url + address)).status]).toEqual([403, 401])
    await expectAccessible(ada)
    await button(ada, 'Draft a ruling from this').click()
  })

  await test.step('two archivists draft together', async () => {
    await button(ada, 'Use the best suggestions').click()
    await expect(ada.getByLabel('Question', { exact: true })).toHaveValue('Does a cracked pot still score its glaze?')
    await expect(ada.getByLabel('Source 1', { exact: true })).toHaveValue('Rulebook pages 12, 14')
    await expect(ada.getByLabel('Source 2', { exact: true })).toHaveValue('Mailing list, 10 March 2011')
    await expect(button(ada, 'Use: https://pots.example/1')).toBeVisible()
    await eve.goto(ada.url())
    await appendToAnswer(eve, ' Cracks come later.')
    await expect(answerOf(ada)).toContainText('only then is the pot discarded. Cracks come later.')
    await expect(answerOf(ada).locator('.collaboration-carets__label')).toHaveText('Eve')
    await expect(ada.getByRole('list', { name: 'Also editing' })).toHaveText('Eve: Answer')

    const evidence = eve.getByRole('complementary', { name: 'Evidence' })
    await selectWords(evidence, 'It scores nothing at all')
    await button(eve, 'Cite').click()
    await expect(ada.getByText('Otto Brenner wrote again later in the thread')).toBeVisible()
    await button(eve, 'Remove source 3').click()
    await button(eve, 'Remove source 2').click()
    await selectWords(evidence, QUOTED)
    await button(eve, 'Cite').click()
    await button(ada, `“${QUOTED}”`).click()
    await expect(ada.getByRole('complementary', { name: 'Evidence' }).locator('mark')).toHaveText(QUOTED)
    await expectAccessible(ada)
  })
  const proposal = await submit(ada, 'Asked at the table and on the list.')
  await expect(ada.getByText('by Ada and Eve')).toBeVisible()

  await test.step('a reviewer suggests wording, which makes a revised version', async () => {
    await bo.goto(proposal)
    await expect(bo.getByRole('article')).toContainText(QUOTED)
    await expect(button(bo, 'Comment on a passage')).toBeEnabled()
    await selectWords(bo.getByRole('article'), 'Cracks come later')
    await button(bo, 'Comment on a passage').click()
    await bo.getByLabel('Suggest other wording').check()
    await bo.getByLabel('Suggested wording').fill('Cracks are counted afterwards')
    await bo.getByLabel('Your comment').fill('ZZcomment')
    await bo.getByRole('article').getByLabel('Mention a member').selectOption('Eve')
    await expectAccessible(bo)
    await button(bo, 'Send the comment').click()
    await expect(bo.getByRole('region', { name: 'Discussion' })).toContainText('ZZcomment @Eve')

    await ada.goto('/desk')
    await ada.getByRole('link', { name: /^Inbox \(\d\)/ }).click()
    await link(ada, 'Bo commented on proposal 1').click()
    await button(ada, 'Apply to the draft').click()
    await expect(ada.getByText('Resolved by Ada')).toBeVisible()
    await expect(answerOf(eve)).toContainText('Cracks are counted afterwards.')
    await submit(eve, 'Asked at the table and on the list.')
    await expect(eve.getByText('version 2 · by')).toBeVisible()
  })

  await approve(bo, proposal)
  await approve(cy, proposal)
  await ref.reload()
  await expect(link(ref, `Its precedent is ${club.id(4)}`)).toBeVisible()

  const reader = await visit()
  await reader.goto(`/rulings/${club.id(4)}`)
  await expect(reader.locator('blockquote')).toHaveText([`“${QUOTED}”`])
  await expect(reader.getByRole('main')).toContainText(
    'Began as a dispute at the table in March 2011, was decided for the day by a coin toss, was discussed in 4 messages on the mailing list and was settled by the council.',
  )

  await test.step('nothing private is behind any public link', async () => {
    const api = `/api/v1/rulesets/${club.slug}`
    const paths = new Set([
      `/faq/${club.slug}`,
      `/faq/${club.slug}/search?q=glaze`,
      `${api}/search?q=glaze`,
      `${api}/export?format=csv`,
      `${api}/export?format=markdown`,
    ])
    for (const path of paths) {
      const response = await fetch(site.url + path)
      expect([path, response.status]).toEqual([path, 200])
      const text = await wordsOf(response)
      if (path.includes('format=pdf')) expect(text, path).toContain(club.slug)
      expect(text, path).not.toMatch(/ZZ[a-z]{4}|@kiln|Töpfer|Otto|scores nothing/)
      for (const [, href] of text.matchAll(/href="(\/[^"#]*)/g))
        if (href.toLowerCase().includes(club.slug) && !href.startsWith('/desk'))
          paths.add(href.replaceAll('&amp;', '&'))
    }
    expect([...paths]).toEqual(
      expect.arrayContaining([
        `/rulings/${club.id(4)}/history`,
        `${api}/dataset`,
        `/faq/${club.slug}/publications/rulebook`,
      ]),
    )
  })
})

test('a reader asks with no account and no script, and a name is redacted from the desk', async ({ club, visit }) => {
  const reader = await visit({ javaScriptEnabled: false, viewport: PHONE })
  await reader.goto(`/faq/${club.slug}`)
  await link(reader, 'Ask the council').first().click()
  await reader.getByLabel('Your question').fill('May two potters swap clay at any time? Thanks, Nora Vogt')
  await reader.getByLabel('Your name').fill('Nora Vogt')
  await reader.getByLabel('Your e-mail address').fill('nora')
  await button(reader, 'Send the question').click()
  await expect(reader.getByLabel('Your question')).toHaveValue(/swap clay at any time/)
  await reader.getByLabel('Your e-mail address').fill('nora@mail.example')
  await button(reader, 'Send the question').click()
  await expect(reader.getByText('Your question has been sent')).toBeVisible()

  const ada = await club.member('Ada', 'archivist')
  await ada.getByRole('link', { name: /swap clay at any time/ }).click()
  await button(ada, `${club.id(3)} settles it`).click()
  await expect(link(ada, `Its precedent is ${club.id(3)}`)).toBeVisible()
  await ada.getByRole('region', { name: 'Evidence' }).getByRole('link').click()
  await link(ada, 'Redact the sender').click()
  await button(ada, 'Preview').click()
  await expect(ada.getByRole('heading', { name: 'It would change 1 item of evidence and 1 case' })).toBeVisible()
  await expectAccessible(ada)
  await button(ada, 'Redact for good').click()
  await expect(ada.getByText('The name is redacted')).toBeVisible()
  await ada.goto(`${club.desk}/cases/1`)
  await expect(ada.getByRole('heading', { level: 1 })).toHaveText(/Thanks, \[redacted\]$/)
  expect(await ada.content()).not.toMatch(/nora/i)

  await reader.goto(`/rulings/${club.id(3)}`)
  await expect(reader.getByRole('main')).toContainText(
    /Came up as a reader’s question in \w+ \d{4} and was answered by this ruling/,
  )
})

test('notes are split and transcribed, and two printings are compared and searched', async ({ club }) => {
  const ada = await club.member('Ada', 'archivist')
  await ada.goto(`${club.desk}/evidence/new`)
  await ada
    .getByLabel('Text', { exact: true })
    .fill('Töpfertag, 5.3.11\n\nRound 1, table 2\nOfe z heiss?\n\nRound 2, table 7\nTon tuusche?')
  await ada.getByLabel('Language').selectOption('Swiss German')
  await button(ada, 'File it').click()
  await button(ada, 'Split it').click()
  await ada.getByRole('link', { name: /Round 2, table 7/ }).click()
  await expect(ada.getByText('Töpfertag · table 7 · 5 March 2011 · Swiss German')).toBeVisible()

  await ada.goto(`${club.desk}/evidence/new`)
  await ada
    .getByLabel('Files or photos')
    .setInputFiles({ name: 'note.jpg', mimeType: 'image/jpeg', buffer: await photo() })
  await ada.getByLabel('Date').fill('2009')
  await button(ada, 'File it').click()
  await link(ada, 'Transcribe or translate').click()
  await ada.getByLabel('Transcription').fill('Zwei Töpf im Ofe')
  await ada.getByLabel('Translation').fill('Two pots in the kiln')
  await button(ada, 'Save').click()
  await expect(ada.getByRole('article')).toContainText(
    /Transcription.*Zwei Töpf im Ofe.*Translation.*Two pots in the kiln/,
  )

  for (const [year, text] of [
    ['2001', 'A kiln holds three pots.'],
    ['2005', 'A kiln holds four pots.'],
  ]) {
    await ada.goto(`${club.desk}/library/new`)
    await ada.getByLabel('Its name').fill('Potter’s Handbook')
    await ada.getByLabel('Year').fill(year)
    await ada.getByLabel('Or paste the text').fill(text)
    await ada.getByLabel('It starts on page').fill('8')
    await button(ada, 'Add it to the library').click()
    await expect(ada.getByRole('heading', { name: 'Page 8' })).toBeVisible()
  }
  await link(ada, 'Compare with another printing').click()
  await expect(ada.locator('del, ins')).toHaveText(['four', 'three'])
  await expectAccessible(ada)

  await ada.goto(`${club.desk}/evidence?q=pot`)
  await expect(ada.getByRole('main').getByRole('listitem')).toHaveCount(3)
})
