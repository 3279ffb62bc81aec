import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { proposeEdits } from '@/lib/domain/destinations/edits'
import { wordingOf } from '@/lib/domain/rulings/content'
import { filesFor } from '@/lib/formats/destinations/files'
import { findMarkdownEdits } from '@/lib/formats/destinations/markdown-edits'
import { faqParts } from '@/lib/formats/export/markdown'
import { importFiles } from '@/lib/server/imports/import-files'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { OPERATOR } from '../support/club'
import { corpusPath } from '../support/corpus'

const ruleset = 'whfb-6'
const files = ['core-mechanics-faq.md', 'army-specific-faq.md'].map((name) => ({
  name,
  bytes: readFileSync(corpusPath(`club-archive/${name}`)),
}))

test.each(['one', 'sections', 'terms'])(
  'a word replaced throughout the club’s Markdown (%s) changes that word, and nothing else',
  async (layout) => {
    await importFiles(OPERATOR, { ruleset, adopt: true, files })
    const view = await publishedRuleset(ruleset)
    const edit = (text) => text.replace(/^\*\*(Q|Ruling):.*/gm, (line) => line.replaceAll(' the ', ' thy '))
    const written = filesFor(view, { format: 'markdown', layout, language: null }, 'https://faq.example')
    const edited = [...written].map(([path, write]) => ({
      path,
      ours: write(),
      theirs: edit(write()),
    }))
    const { changes, leftOut } = proposeEdits(view, { view, language: null }, findMarkdownEdits(view, edited))

    expect(leftOut).toEqual([])
    const touched = faqParts(view, {}).flatMap(({ text, ruling }) => (edit(text) === text ? [] : ruling))
    expect(changes.map(({ ruling }) => ruling).sort()).toEqual([...new Set(touched)].sort())
    for (const { ruling, wording } of changes) {
      const undone = JSON.parse(JSON.stringify(wording).replace(/\bthy\b/g, 'the'))
      expect(undone, ruling).toEqual(wordingOf(view.rulings.get(ruling).content))
    }
  },
)
