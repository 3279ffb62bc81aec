import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { t } from '../../domain/messages/message'
import { type Preset, readPreset, toPreset } from '../../formats/preset'
import { installation } from '../db/installation'

export async function listPresets(): Promise<{ name: string; title: string; prefix: string }[]> {
  return Promise.all(
    (await presetNames()).map(async (name) => {
      const { title, prefix } = await readNamed(name)
      return { name, title, prefix }
    }),
  )
}

export async function findPreset(name: string): Promise<Preset | null> {
  return (await presetNames()).includes(name) ? readNamed(name) : null
}

/** The preset that a ruleset began with, as far as its address or its id prefix tells. */
export async function presetWithPrefix(slug: string, prefix: string): Promise<Preset | null> {
  return findPreset((await listPresets()).find((preset) => preset.prefix === prefix)?.name ?? slug)
}

/** A ruleset needs one authority to file its rulings under. */
export function blankPreset(title: string, prefix: string): Preset {
  const authorities = [{ id: 'council', name: t('ruleset.rulesCouncil') }]
  return toPreset({ title, prefix, authority: 'council', authorities })
}

export function presetPath(...parts: string[]): string {
  return join(/* turbopackIgnore: true */ installation().root, 'presets', ...parts)
}

async function presetNames(): Promise<string[]> {
  const files = await readdir(presetPath())
  return files.flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []).sort()
}

/** By their text. Checking a vocabulary takes a third of a second. */
const parsed = new Map<string, Preset>()

async function readNamed(name: string): Promise<Preset> {
  const text = await readFile(presetPath(`${name}.yaml`), 'utf8')
  const preset = parsed.get(text) ?? readPreset(text)
  parsed.set(text, preset)
  return preset
}
