import { z } from 'zod'
import { line, requiredLine, wholeNumber, zodError } from '../input'

/** These are stored, so a value is never renamed. */
export const mailboxSettingsSchema = z.strictObject({
  host: requiredLine('label.mailServer', 253).regex(/^[\w.:[\]-]*$/, zodError('mailbox.notAHost')),
  port: wholeNumber('label.port', 1, 65_535)
    .nullable()
    .default(null)
    .describe('Null for the usual one: 993, or 143 with STARTTLS.'),
  security: z.enum(['tls', 'starttls']).default('tls'),
  user: requiredLine('label.userName', 320),
  folder: requiredLine('label.folder', 500).default('INBOX'),
  list: line('label.listAddress', 320)
    .regex(/^(?:[^\s@]+@[^\s@]+)?$/, zodError('members.notOneAddress'))
    .default('')
    .describe('Only the messages to this address. Empty for all that are in the folder.'),
  since: z.iso
    .date(zodError('mailbox.notADay'))
    .nullable()
    .default(null)
    .describe('Only those that arrived on this day or later.'),
})
export type MailboxSettings = z.output<typeof mailboxSettingsSchema>

export const mailboxSchema = z.object({
  settings: mailboxSettingsSchema,
  saves: z.int(),
  state: z
    .enum(['working', 'waiting', 'failing', 'paused', 'noSecret'])
    .describe('With "waiting", it has yet to be read.'),
  isFetching: z.boolean(),
  reachedAt: z.string().nullable().describe('When all that it then held had been fetched.'),
  lastError: z.string().nullable(),
  added: z.int().describe('How many messages it has brought in.'),
  skipped: z
    .array(z.object({ arrivedAt: z.string(), reason: z.string() }))
    .describe('The latest messages that it could not.'),
})
export type MailboxStatus = z.output<typeof mailboxSchema>
