import { firstOffered } from '@/lib/domain/messages/languages'
import { currentLocale, inLocale } from '@/lib/domain/messages/locale'
import { languageTag } from '@/lib/domain/register/items'
import type { Dataset } from '../../domain/dataset/schema'
import { type Preset, toPreset } from '../../formats/preset'
import { type Founding, suggestPrefix } from '../rulesets/found'
import { blankPreset, findPreset } from '../rulesets/presets'
import { importing } from './read-files'
import type { OpenFile } from './recall'

/** An unknown ruleset is made like the dataset that is imported into it, else from the preset of its name, else blank. */
export async function foundingFor(
  slug: string,
  prefix: string | undefined,
  files: OpenFile[],
  given?: string,
): Promise<Founding> {
  const file = files.find((opened) => opened.holds === 'dataset')
  const named = file ? null : await findPreset(slug)
  const preset = file
    ? importing(file.name, () => presetOf(file.dataset, slug))
    : (named ?? inLocale(firstOffered([given]) ?? currentLocale(), () => blankPreset(slug, suggestPrefix(slug))))
  // A preset's own words are English.
  const language = file ? languageTag.safeParse(file.dataset.ruleset.language).data : named ? undefined : given
  return { slug, language, preset: { ...preset, prefix: prefix ?? preset.prefix }, presetName: named ? slug : null }
}

function presetOf({ ruleset, authorities, rulings, errata }: Dataset, slug: string): Preset {
  return toPreset({
    title: ruleset.title,
    prefix: (rulings[0] ?? errata[0])?.id.replace(/-E?\d+$/i, '') ?? suggestPrefix(slug),
    authority: (authorities.find((authority) => authority.own) ?? authorities.at(-1))?.id,
    authorities: authorities.map(({ id, name }) => ({ id, name })),
  })
}
