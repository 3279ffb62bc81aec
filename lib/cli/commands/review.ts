import { Command } from 'commander'
import { t } from '../../domain/messages/message'
import { REACHES, type Reach } from '../../domain/review/impact'
import { capitalise } from '../../domain/text'
import { type CommonOptions, callApi, withCommonOptions } from '../connect'

interface Options extends CommonOptions {
  ruleset: string
}

export const impactCommand = withCommonOptions(
  new Command('impact')
    .description('list the rulings that a correction of some pages, a rule or a term would touch')
    .argument(
      '<citation...>',
      'such as "Rulebook page 112" or "Rules 6.1.2a", a term, a whole publication, or an erratum’s id',
    )
    .requiredOption('--ruleset <slug>', 'the ruleset'),
).action(async (words: string[], options: Options) => {
  const query = new URLSearchParams({ q: words.join(' ') })
  const { reasons, ...impact }: Record<Reach, string[]> & { reasons: Record<string, string>; vague?: true } =
    JSON.parse(await callApi(options, `/rulesets/${encodeURIComponent(options.ruleset)}/impact?${query}`))
  const lines = REACHES.flatMap((reach) => [
    `${capitalise(reach)}: ${t('count.rulings', { count: impact[reach].length })}`,
    ...impact[reach].map((id) => `  ${id}  ${reasons[id]}`),
  ])
  if (impact.vague) lines.push(t('review.erratumHasNoPage'))
  console.log(options.json ? JSON.stringify(impact) : lines.join('\n'))
})

export const flagsCommand = withCommonOptions(
  new Command('flags')
    .description('list the review flags on the desk, the likeliest to matter first')
    .requiredOption('--ruleset <slug>', 'the ruleset'),
).action(async (options: Options) => {
  const json = await callApi(options, `/rulesets/${encodeURIComponent(options.ruleset)}/flags`)
  const { flags }: { flags: { ruling: string; reason: string; rank: number; confirmed: boolean }[] } = JSON.parse(json)
  const lines = flags
    .toSorted((a, b) => a.rank - b.rank)
    .map(
      ({ ruling, reason, confirmed }) => `${ruling}  ${reason}${confirmed ? ' Readers see it as under review.' : ''}`,
    )
  const total = t('cli.flagsOnRulings', {
    flags: flags.length,
    rulings: new Set(flags.map(({ ruling }) => ruling)).size,
  })
  console.log(options.json ? json : [...lines, total].join('\n'))
})

export const overlapsCommand = withCommonOptions(
  new Command('overlaps')
    .description('list the pairs of rulings that may answer the same question, likeliest first')
    .requiredOption('--ruleset <slug>', 'the ruleset')
    .option('--limit <n>', 'list only this many'),
).action(async (options: Options & { limit?: string }) => {
  const query = new URLSearchParams(options.limit === undefined ? {} : { limit: options.limit })
  const json = await callApi(options, `/rulesets/${encodeURIComponent(options.ruleset)}/overlaps?${query}`)
  const { pairs, total }: { pairs: { rulings: string[]; because: string[] }[]; total: number } = JSON.parse(json)
  const lines = pairs.map(({ rulings, because }) => `${rulings.join('  ')}  ${because.join(' ')}`)
  console.log(options.json ? json : [...lines, t('cli.overlapsListed', { count: pairs.length, total })].join('\n'))
})
