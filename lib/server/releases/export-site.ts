import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { toSiteZip } from '../../formats/export/site'
import { reportProgress } from '../progress'
import { builtPath } from '../published/assets'
import { datasetText } from '../published/dataset'
import { asOf, whenSchema } from '../published/past'
import { copyText, type MadeFile, stemOf } from '../published/print'
import { releasePieces } from '../published/releases'
import { readRuleset } from '../scope'

const schema = whenSchema.extend({ ruleset: z.string() })

/** The public pages as a zip of static files. It holds only what is public, but is too much work to do for anyone. */
export async function exportSite(actor: Actor, input: z.input<typeof schema>): Promise<MadeFile> {
  const { ruleset, ...when } = parseInput(schema, input)
  const { view: latest, now } = await readRuleset(actor, ruleset, 'read-proposals')
  const view = await asOf(latest, when)
  const { release, pack } = view.past ?? {}
  const dataset = release && !pack ? String(Buffer.concat(await releasePieces(latest, release))) : datasetText(view)
  const madeAt = now.toISOString()
  reportProgress('writing')
  const bytes = await toSiteZip({ copy: copyText(view), dataset, madeAt, assets: builtPath('assets') })
  return { name: `${stemOf(view)}-site.zip`, bytes: new Uint8Array(bytes) }
}
