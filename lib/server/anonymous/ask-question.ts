import { z } from 'zod'
import { MAX_QUESTION, MIN_QUESTION } from '@/lib/domain/evidence/question-length'
import { currentLanguage, DEFAULT_LANGUAGE } from '@/lib/domain/messages/locale'
import { dayOf } from '../../domain/dates/days'
import { line, lines, parseInput, zodError } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { caseOfKey, createCase } from '../cases/case'
import { db, transaction } from '../db/installation'
import { loadItem } from '../evidence/item'
import { keyOf, storeEvidence } from '../evidence/store'
import { emailSchema } from '../members/credentials'
import { countAttempt } from '../members/throttle'
import { lockRuleset } from '../scope'
import { loadRulesetView } from '../views/load-view'

/** A whole hall may share one address. */
const MAX_PER_HOUR_AND_ADDRESS = 60
/** More than a large event asks, and few enough to clear away after a flood. */
const MAX_PER_DAY = 300

const schema = z.strictObject({
  ruleset: z.string(),
  question: lines('label.question', MAX_QUESTION).min(MIN_QUESTION, zodError('ask.writeOutYour')),
  name: line('label.yourName', 100).default(''),
  email: z
    .string()
    .trim()
    .default('')
    .transform((text) => text || null)
    .pipe(emailSchema.nullable()),
  /** The network address. */
  client: z.string(),
})

/** Opens a case for a reader with no account. Nothing of it is public. */
export async function askQuestion(input: z.input<typeof schema>): Promise<void> {
  const { ruleset, question, name, email, client } = parseInput(schema, input)
  const { view } = await loadRulesetView(db(), ruleset)
  if (view.isPrivate) throw new Refusal('not-found', msg('ruleset.noRuleset', { slug: ruleset }))
  await countAttempt(
    [
      { key: `question from ${client}`, attempts: MAX_PER_HOUR_AND_ADDRESS, minutes: 60 },
      { key: `question for ${view.slug}`, attempts: MAX_PER_DAY, minutes: 24 * 60 },
    ],
    msg('ask.tooManyQuestions'),
  )
  await transaction(async (tx) => {
    const scope = await lockRuleset(tx, { kind: 'system' }, view.slug)
    const date = dayOf(scope.now)
    const key = keyOf('question', date, name, email ?? '', question)
    if (await caseOfKey(scope, key)) return
    const original = Buffer.from(question)
    // Someone who chose a language to read in is taken to write it, and gets their answer in it.
    const language = currentLanguage() === DEFAULT_LANGUAGE ? '' : currentLanguage()
    const [evidence = ''] = await storeEvidence(scope, [
      { kind: 'question', key, date, author: name, address: email ?? '', text: question, language, original },
    ])
    await createCase(scope, { origin: 'reader', question: (await loadItem(scope, evidence)).text, evidence })
  })
}
