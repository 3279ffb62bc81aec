import { colord } from 'colord'
import fc from 'fast-check'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { readableAccent } from '@/components/reader/club-look'
import { hasPublishedPicture } from '@/lib/domain/ledger/pictures'
import { latestChanges } from '@/lib/domain/precedent/news'
import { updateSettings } from '@/lib/server/rulesets/update-settings'
import { stampOf } from '@/lib/server/shown'
import { OPERATOR, refusal } from '../support/club'
import { reviewingClub } from '../support/review'

test('a club sets its name, logo and colour, and another admin’s older form overwrites none of them', async () => {
  const { ruleset, view } = await reviewingClub()
  const shown = stampOf((await view()).settings)
  const logo = await sharp({ create: { width: 900, height: 300, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer()
  await updateSettings(OPERATOR, { ruleset, shown, logo, club: { name: 'Kiln Club', accent: '#AA0000' } })
  const { club } = (await view()).settings
  expect(club).toEqual({ name: 'Kiln Club', accent: '#aa0000', picture: expect.stringMatching(/\.png$/) })
  expect(hasPublishedPicture(await view(), club.picture)).toBe(true)

  const stale = updateSettings(OPERATOR, { ruleset, shown, club: { name: '', accent: null } })
  await expect(stale).rejects.toMatchObject(refusal('conflict'))
  await expect(updateSettings(OPERATOR, { ruleset, club: { accent: 'red}*{x' } })).rejects.toMatchObject(
    refusal('invalid'),
  )
  await expect(updateSettings(OPERATOR, { ruleset, logo: Buffer.from('no picture') })).rejects.toMatchObject(
    refusal('invalid'),
  )
  await updateSettings(OPERATOR, { ruleset, title: 'Kiln', club: { picture: null } })
  expect((await view()).settings.club).toEqual({ ...club, picture: null })
})

test('text in any accent colour can be read in both schemes, and a colour that is fit stays as it is', () => {
  const channel = fc.nat(255)
  fc.assert(
    fc.property(channel, channel, channel, (r, g, b) => {
      const accent = colord({ r, g, b }).toHex()
      expect(colord(readableAccent(accent, 'light')).contrast('#faf7f0')).toBeGreaterThan(4.5)
      expect(colord(readableAccent(accent, 'dark')).contrast('#181715')).toBeGreaterThan(4.5)
    }),
    { seed: 1 },
  )
  expect(readableAccent('#7a1010', 'light')).toBe('#7a1010')
})

test('what is new gives an adopted archive one line, and leaves out a ruling that was only filed anew', async () => {
  const club = await reviewingClub()
  await club.adopt('Q: Who sweeps?\nA: All.\n\nQ: Who pays?\nA: None.')
  await club.enact(club.amend(2, { question: 'What cracks in the heat?' }))
  await club.enact(club.amend(3, { sections: [] }))
  expect(latestChanges(await club.view(), undefined, 4)).toMatchObject([
    { kind: 'changed', subject: { id: club.id(2) } },
    { kind: 'adopted', rulings: 4, errata: 0 },
  ])
})
