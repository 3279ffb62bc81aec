import { z } from 'zod'
import { commitMessage } from '@/lib/domain/destinations/bulletin'
import type { Trigger } from '@/lib/domain/destinations/settings'
import { localeOf } from '@/lib/domain/destinations/settings'
import { stopsAfter } from '@/lib/domain/destinations/stops'
import { parseInput } from '@/lib/domain/input'
import type { View } from '@/lib/domain/ledger/view'
import { inLocale } from '@/lib/domain/messages/locale'
import { shorten } from '@/lib/domain/text'
import type { DiscordMessage } from '@/lib/formats/destinations/discord-message'
import type { Actor } from '../../domain/permissions'
import { readRuleset } from '../scope'
import { bulletinFor, channelMessages } from './bulletins'
import { destinationRef, loadDestination } from './destination'
import { textFilesAt } from './git-files'
import { webhookPayload } from './send-webhook'

/** Enough to judge a layout by. */
const MAX_CHARACTERS = 6000

const schema = destinationRef.extend({ origin: z.string(), file: z.string().optional() })

export const previewSchema = z.object({
  isDue: z
    .boolean()
    .describe('This is the next delivery. Otherwise nothing is due, and it shows the latest state as if it were.'),
  message: z.string().nullable().describe('A commit’s message.'),
  files: z.array(z.string()).describe('The paths of a repository’s files. A static site’s are not listed.'),
  texts: z.array(z.string()).describe('One of those files, a webhook’s body, or each message for a channel.'),
  isCut: z.boolean().describe('Only the start of a text is given.'),
})
export type Preview = z.output<typeof previewSchema>

/** Shows what a destination gets, without sending or fetching anything. It works for a private ruleset too. */
export async function previewDestination(actor: Actor, input: z.input<typeof schema>): Promise<Preview> {
  const { ruleset, destination: id, origin, file } = parseInput(schema, input)
  const scope = await readRuleset(actor, ruleset, 'deliver')
  const { view } = scope
  const { settings, cursor, aim } = await loadDestination(scope, id)
  const [due] = aim === null ? stopsAfter(view, settings.trigger, cursor) : [aim]
  const stop = due ?? stopsAfter(view, settings.trigger, null)[0] ?? view.sequence
  const from = {
    settings,
    cursor: due === undefined && cursor !== null ? stopBefore(view, settings.trigger, stop) : cursor,
  }
  const shown = (texts: string[], more: Partial<Preview> = {}): Preview => ({
    isDue: due !== undefined,
    message: null,
    files: [],
    texts: texts.map((text) => shorten(text, MAX_CHARACTERS)),
    isCut: texts.some((text) => text.length > MAX_CHARACTERS),
    ...more,
  })

  if (settings.kind === 'webhook')
    return shown([JSON.stringify(JSON.parse(await webhookPayload(view, from, stop)), null, 2)])
  if (settings.kind === 'discord') return { ...shown([]), texts: channelMessages(view, from, stop, origin).map(asText) }
  const message = inLocale(localeOf(view, settings), () => commitMessage(bulletinFor(view, from, stop)))
  if (settings.format === 'site') return shown([], { message })
  const files = textFilesAt(view, settings, stop, origin)
  const write = files.get(file ?? '') ?? [...files.values()][0]
  return shown(write ? [write()] : [], { message, files: [...files.keys()] })
}

function stopBefore(view: View, trigger: Trigger, stop: number): number | null {
  return stopsAfter(view, trigger, 0).findLast((earlier) => earlier < stop) ?? null
}

function asText({ content, embeds }: DiscordMessage): string {
  const cards = embeds.map(({ title, description, footer }) =>
    [title, description, footer?.text].filter(Boolean).join('\n'),
  )
  return [content, ...cards]
    .filter(Boolean)
    .join('\n\n────\n\n')
    .replace(/\\(.)|\*\*/g, '$1')
}
