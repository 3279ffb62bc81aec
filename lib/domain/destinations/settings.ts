// What a destination is, and what it gets. These settings are stored, so a value is never renamed.

import { z } from 'zod'
import { line, requiredLine, zodError } from '../input'
import { readingLocale, rulesetLanguage } from '../ledger/reading-locale'
import type { View } from '../ledger/view'
import { languageName } from '../messages/languages'
import { t } from '../messages/message'
import type { Authority } from '../register/items'
import { languageTag } from '../register/items'
import { findItem, requireAuthority } from '../register/lookup'

export const DESTINATION_KINDS = ['git', 'webhook', 'discord'] as const
export const TRIGGERS = ['release', 'decision'] as const
export const FORMATS = ['markdown', 'json', 'site'] as const
export const LAYOUTS = ['one', 'sections', 'terms'] as const

export type DestinationKind = (typeof DESTINATION_KINDS)[number]
export type Trigger = (typeof TRIGGERS)[number]

/** A whole web address. Credentials have a field of their own, since an address is shown again. */
export const webAddress = requiredLine('label.webAddress', 2000).superRefine((text, context) => {
  const url = URL.parse(text)
  if (text === '') return
  if (!url || !/^https?:$/.test(url.protocol)) context.addIssue(zodError('destination.notAWebAddress'))
  else if (url.username || url.password) context.addIssue(zodError('destination.addressHasPassword'))
})

/** Names that are parted by "/". None starts with a dot, which keeps out "..", ".git" and a host's own folders. */
const PATH = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/
/** What git forbids in the name of a branch, among those. */
const BAD_REF = /\.\.|\.(?:lock)?(?:\/|$)|^HEAD$|^refs\//

const common = {
  trigger: z.enum(TRIGGERS).default('release').describe('With "decision", it follows every entry of the ledger.'),
  authority: z.string().nullable().default(null).describe('Only the rulings of this authority.'),
}
const language = languageTag.nullable().default(null).describe('With the translations into this language.')

const gitSchema = z.strictObject({
  kind: z.literal('git'),
  ...common,
  language,
  address: webAddress,
  user: line('label.userName', 200).default(''),
  branch: requiredLine('label.branch', 200)
    .refine((name) => name === '' || (PATH.test(name) && !BAD_REF.test(name)), zodError('destination.notABranch'))
    .default('main'),
  folder: line('label.folder', 200)
    .overwrite((path) => path.replace(/^\/+|\/+$/g, ''))
    .refine((path) => path === '' || PATH.test(path), zodError('destination.notAFolder'))
    .default(''),
  format: z.enum(FORMATS).default('markdown'),
  layout: z.enum(LAYOUTS).default('one').describe('One file, one for each top section, or one for each term.'),
})

const webhookSchema = z.strictObject({ kind: z.literal('webhook'), ...common, address: webAddress })

const discordSchema = z.strictObject({
  kind: z.literal('discord'),
  ...common,
  language,
  publicKey: line('label.publicKey', 100)
    .regex(/^(?:[\dA-Fa-f]{64})?$/, zodError('destination.notAPublicKey'))
    .default('')
    .describe('Of the Discord application that answers /ruling. A channel’s address is its secret.'),
})

export const destinationSettingsSchema = z.discriminatedUnion('kind', [gitSchema, webhookSchema, discordSchema])

export type DestinationSettings = z.output<typeof destinationSettingsSchema>
export type GitSettings = z.output<typeof gitSchema>

/** Says what a destination gets, as a few short facts. */
export function describeSettings({ register }: View, settings: DestinationSettings): string[] {
  const isFiles = settings.kind === 'git'
  return [
    t(`destinationKind.${settings.kind}`),
    t(`destinationTrigger.${settings.trigger}`),
    isFiles && t(`destinationFormat.${settings.format}`),
    isFiles && settings.format !== 'site' && t(`destinationLayout.${settings.layout}`),
    findItem(register.authorities, settings.authority ?? '')?.name,
    'language' in settings && settings.language && languageName(settings.language),
  ].filter((fact): fact is string => Boolean(fact))
}

/** The locale of the words around the rulings. It never depends on who asked for a delivery. */
export function localeOf(view: View, settings: DestinationSettings): string {
  return readingLocale(view, ('language' in settings && settings.language) || rulesetLanguage(view))
}

export function authorityIn({ register }: View, { authority }: DestinationSettings): Authority | undefined {
  return authority === null ? undefined : requireAuthority(register, authority)
}
