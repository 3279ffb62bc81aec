// An invented card game.
import sharp from 'sharp'
import { importFiles } from '@/lib/server/imports/import-files'
import { file, OPERATOR } from './club'
import { reviewingClub } from './review'

export const jsonFile = (value, name = 'cards.json') => file(JSON.stringify(value, null, 1), name)

export const drawing = (background = '#1d3f6b', width = 120) =>
  sharp({ create: { width, height: 80, channels: 3, background } })
    .png()
    .toBuffer()

/** A club with three rulings on pottery, that can import cards and rules. */
export async function cardClub(policy = {}) {
  const club = await reviewingClub(policy)
  const bring = (files, options = {}) =>
    importFiles(OPERATOR, { ruleset: club.ruleset, files: [files].flat(), adopt: true, ...options })
  return {
    ...club,
    bring,
    list: (cards, options = {}) => bring(jsonFile(cards), { kind: 'terms', ...options }),
    print: (text, printing, options = {}) =>
      bring(file(text, 'rules.txt'), {
        kind: 'rules',
        printing,
        evidence: { publication: 'Harbour Comprehensive Rules' },
        ...options,
      }),
    term: async (name) => (await club.dataset()).terms.find((term) => term.name === name),
  }
}
