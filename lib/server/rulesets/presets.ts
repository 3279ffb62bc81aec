import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Preset, readPreset, toPreset } from '../../formats/preset'
import { installation } from '../installation'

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

/** A ruleset needs one authority to file its rulings under. */
export function blankPreset(title: string, prefix: string): Preset {
  return toPreset({ title, prefix, authority: 'council', authorities: [{ id: 'council', name: 'Rules council' }] })
}

export function presetPath(...parts: string[]): string {
  return join(/* turbopackIgnore: true */ installation().root, 'presets', ...parts)
}

async function presetNames(): Promise<string[]> {
  const files = await readdir(presetPath())
  return files.flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []).sort()
}

async function readNamed(name: string): Promise<Preset> {
  return readPreset(await readFile(presetPath(`${name}.yaml`), 'utf8'))
}
