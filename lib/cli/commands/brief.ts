import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { Command } from 'commander'
import { describeChecks } from '../../domain/builder/briefing'
import type { BriefingReport } from '../../domain/builder/report'
import { MAX_ROSTER_BYTES, ROSTER_TOO_LARGE } from '../../domain/builder/roster'
import { msg, t } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { listed, oneLine } from '../../domain/text'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'
import { whileReading } from '../files'

interface Options extends CommonOptions {
  ruleset: string
  event?: string
}

export const briefCommand = withCommonOptions(
  new Command('brief')
    .description('list the rulings that matter for a game, and check the army lists; nothing is stored')
    .argument('<roster...>', 'one or two army lists: .ros, .rosz or JSON')
    .requiredOption('--ruleset <slug>', 'the ruleset')
    .option('--event <code>', 'follow an event pack, by its number or the end of its short address'),
).action(async (paths: string[], options: Options) => {
  const form = new FormData()
  for (const path of paths) {
    if ((await whileReading(path, () => stat(path))).size > MAX_ROSTER_BYTES)
      throw new Refusal('too-large', msg('cli.cannotRead', { path, cause: ROSTER_TOO_LARGE }))
    const bytes = await whileReading(path, () => readFile(path))
    form.append('file', new File([new Uint8Array(bytes)], basename(path)))
  }
  const query = new URLSearchParams(options.event ? { event: options.event } : {})
  const route = `/rulesets/${encodeURIComponent(options.ruleset)}/briefing?${query}`
  const json = await callApi({ ...options, isPublic: true }, route, form)
  console.log(options.json ? json : describe(JSON.parse(json)))
})

function describe(report: BriefingReport): string {
  const { rosters, rulings, houseRules, violations, unchecked, checked, warnings, note } = report
  const findings = (lead: string, all: typeof violations): string[] =>
    all.map(({ id, roster, message }) => `  ${lead} ${id}, in “${rosters[roster]?.name}”: ${message}`)
  return [
    rosters.map(({ name, armies }) => `${name} (${listed(armies)})`).join(' against '),
    ...warnings,
    ...houseRules.map(({ id, question, answer }) => `House rule ${id}: ${oneLine(`${question ?? ''} ${answer}`)}`),
    '',
    describeChecks(checked, violations.length, unchecked.length),
    ...findings('Breaks', violations),
    ...findings('Could not check', unchecked),
    '',
    `${t('count.rulings', { count: rulings.length })}. ${note}`,
    ...rulings.flatMap(({ id, because, bothArmies, question, answer }) => [
      '',
      `${id}${bothArmies ? ', both armies' : ''}: ${listed(because)}`,
      ...(question ? [`  Q: ${oneLine(question)}`] : []),
      `  ${question ? 'A: ' : ''}${oneLine(answer)}`,
    ]),
  ].join('\n')
}
