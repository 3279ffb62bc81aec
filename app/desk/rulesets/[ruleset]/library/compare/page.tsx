import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { DiffLines } from '@/components/richtext/diff-lines'
import { StackedButton } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import { Columns, Heading, Muted, Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { Item } from '@/lib/domain/evidence/item'
import { t } from '@/lib/domain/messages/message'
import { diffRichText, isChanged } from '@/lib/domain/richtext/diff'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { fold, oneLine } from '@/lib/domain/text'
import { readHeldPage, readLibrary, type Shelved } from '@/lib/server/library/read-library'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { nameOf, pageIn } from '../shelf'
import styles from './compare.module.css'

export const generateMetadata = titled('library.compareTwoPrintings')

/** A blank line, or the end of a line of 120 characters or more, which is taken as a whole paragraph. */
const PARAGRAPH_END = /\n\s*\n|(?<=.{120})\n/

interface Side {
  name: 'left' | 'right'
  printing: Shelved
  at: string
  words: string
  item: Item | null
  /** Its paragraphs, or those of them that have the words. */
  passage: string[]
}

export default deskPage<'ruleset'>(async ({ actor, params: { ruleset }, query }) => {
  const library = await readLibrary(actor, { ruleset })
  const heading = (
    <Heading
      title={t('library.compareTwoPrintings')}
      above={<a href={deskPaths.library(ruleset)}>{t('library.library')}</a>}
    />
  )
  const first = library.find(({ id }) => id === query.left) ?? library[0]
  const others = library.filter((printing) => printing !== first)
  const second =
    library.find(({ id }) => id === query.right) ??
    others.find(({ publication }) => publication === first?.publication) ??
    others[0]
  if (!first || !second) {
    return (
      <>
        {heading}
        <p>{t('library.libraryNeedsTwo')}</p>
      </>
    )
  }

  const read = async (name: Side['name'], printing: Shelved, at = '', words = ''): Promise<Side> => {
    const page = pageIn(printing, at)
    const item = page ? await readHeldPage(actor, { ruleset, printing: printing.id, evidence: page.id }) : null
    const all = (item?.text ?? '').split(PARAGRAPH_END).map(oneLine)
    return {
      name,
      printing,
      item,
      words,
      at: item ? String(item.page ?? '') : at,
      passage: all.filter((text) => fold(text).includes(fold(oneLine(words)))),
    }
  }
  const left = await read('left', first, query.leftAt, query.leftWords)
  const right = await read('right', second, query.rightAt ?? (pageIn(second, left.at) ? left.at : ''), query.rightWords)
  const isComparable =
    first.language === second.language &&
    first.publication === second.publication &&
    left.passage.length > 0 &&
    right.passage.length > 0
  const lines = isComparable ? diffRichText(paragraphs(left.passage), paragraphs(right.passage)) : null

  return (
    <>
      {heading}
      <form className={layout.stack}>
        <Columns>
          {[left, right].map(({ name, printing, at, words }, index) => (
            <fieldset key={name} className={layout.tight} aria-label={t('library.theSide', { name })}>
              <Select
                name={name}
                label={index === 0 ? t('library.thisPrinting') : t('library.besideThisOne')}
                options={library.map((option) => [option.id, nameOf(option)])}
                defaultValue={printing.id}
              />
              <div className={layout.inline}>
                <TextField name={`${name}At`} label={t('library.page')} size={5} defaultValue={at} />
                <TextField name={`${name}Words`} label={t('library.onlyPassage')} defaultValue={words} />
              </div>
            </fieldset>
          ))}
        </Columns>
        <StackedButton type="submit" look="primary">
          {t('library.compare')}
        </StackedButton>
      </form>
      <Stack>
        {lines && !lines.some(isChanged) && <Notice tone="good">{t('library.twoSaySame')}</Notice>}
        <div className={styles.pair}>
          {[left, right].map(({ name, printing, at }) => (
            <h2 key={name} className={layout.label}>
              {at ? t('library.printingPage', { printing: nameOf(printing), page: at }) : nameOf(printing)}
            </h2>
          ))}
          {!lines && [left, right].map((side) => <Passage key={side.name} {...side} />)}
        </div>
        {lines && <DiffLines lines={lines} sideBySide />}
      </Stack>
    </>
  )
})

function Passage({ item, passage, printing }: Side): ReactNode {
  if (passage.length === 0) return <Muted>{item ? t('library.noParagraphPage') : t('library.thatPageIsNotHeld')}</Muted>
  return (
    <p className={styles.text} lang={printing.language || undefined}>
      {passage.join('\n\n')}
    </p>
  )
}
