import { readFileSync, rmSync } from 'node:fs'
import { afterAll, expect, test } from 'vitest'
import { corpusPath } from '../support/corpus'
import { program, scratchFolder } from '../support/program'

const folder = scratchFolder()
afterAll(() => rmSync(folder, { recursive: true }))

const EXPECTED = JSON.parse(readFileSync(corpusPath('evidence/expected-mail.json'), 'utf8'))
/** Each message's thread as the position of the thread's first message. */
const threadsOf = (messages) => messages.map(({ thread }) => messages.findIndex((other) => other.thread === thread))

test.each(Object.entries(EXPECTED))('%s gives the listed messages, once', async (name, expected) => {
  const run = async () =>
    (await program({ LAWSPEAKER_DATA: folder }).json(['import', corpusPath(`evidence/${name}`), '--ruleset', 'whfb-6']))
      .files[0]
  const { kind, messages, added } = await run()
  expect([kind, added]).toEqual(['mail', expected.length])
  expect(messages).toMatchObject(expected.map(({ messageId, subject }) => ({ messageId, subject })))
  expect(threadsOf(messages)).toEqual(threadsOf(expected))
  for (const [index, { textHas, textLacks }] of expected.entries()) {
    for (const words of textHas) expect(messages[index].text).toContain(words)
    for (const words of textLacks) expect(messages[index].text).not.toContain(words)
  }
  expect((await run()).added).toBe(0)
})
