import { z } from 'zod'
import { readingLocale } from '@/lib/domain/ledger/reading-locale'
import type { View } from '@/lib/domain/ledger/view'
import { currentLanguage, inLocale, interfaceLanguages } from '@/lib/domain/messages/locale'
import type { Site } from '@/lib/formats/export/site'
import { parseInput } from '../../domain/input'
import { picturesShown } from '../../domain/ledger/pictures'
import type { Actor } from '../../domain/permissions'
import { toSiteZip } from '../../formats/export/site'
import type { Db } from '../db/installation'
import { loadPictures } from '../pictures/store'
import { reportProgress } from '../progress'
import { builtPath } from '../published/assets'
import { datasetText } from '../published/dataset'
import { asOf, whenSchema } from '../published/past'
import { copyText, type MadeFile, stemOf } from '../published/print'
import { releasePieces } from '../published/releases'
import { readRuleset } from '../scope'

const schema = whenSchema.extend({ ruleset: z.string(), language: z.enum(interfaceLanguages()).optional() })

/** The public pages as a zip of static files. It holds only what is public, but is too much work to do for anyone. */
export async function exportSite(actor: Actor, input: z.input<typeof schema>): Promise<MadeFile> {
  const { ruleset, language = currentLanguage(), ...when } = parseInput(schema, input)
  const { tx, view: latest, now } = await readRuleset(actor, ruleset, 'read-proposals')
  const view = await inLocale(readingLocale(latest, language), () => asOf(latest, when))
  const { release, pack } = view.past ?? {}
  const dataset = release && !pack ? String(Buffer.concat(await releasePieces(latest, release))) : datasetText(view)
  const madeAt = now.toISOString()
  reportProgress('writing')
  const bytes = await toSiteZip(await siteOf(tx, view, { dataset, madeAt, language }))
  return { name: `${stemOf(view)}-site.zip`, bytes: new Uint8Array(bytes) }
}

/** Gathers all that a view's static site is made from. */
export async function siteOf(tx: Db, view: View, facts: Pick<Site, 'dataset' | 'madeAt' | 'language'>): Promise<Site> {
  const pictures = await loadPictures(tx, view.slug, Object.values(picturesShown(view)).flat())
  return { ...facts, copy: copyText(view), pictures, assets: builtPath('assets') }
}
