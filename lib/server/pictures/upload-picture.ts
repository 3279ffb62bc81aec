import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { PICTURE_USES, toStoredPicture } from '../../formats/picture'
import { log } from '../audit'
import { readRuleset, writeRuleset } from '../scope'
import { storePictures } from './store'

const schema = z.strictObject({
  ruleset: z.string(),
  use: z.enum(PICTURE_USES),
  bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
})

/** Stores a picture for a draft or the register, and gives its name. Only members see it until it is published. */
export async function uploadPicture(actor: Actor, input: z.input<typeof schema>): Promise<{ picture: string }> {
  const { ruleset, use, bytes } = parseInput(schema, input)
  // Decoding takes a moment, so it is done with no lock held.
  await readRuleset(actor, ruleset, 'edit-register')
  const picture = await toStoredPicture(bytes, use)
  return writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    await storePictures(scope, [picture])
    await log(scope, 'picture.upload', { picture: picture.name })
    return { picture: picture.name }
  })
}
