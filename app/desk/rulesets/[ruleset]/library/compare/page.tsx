import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { DiffLines } from '@/components/richtext/diff-lines'
import { Button } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import { Heading } from '@/components/ui/heading'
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
    const all = (item?.text ?? '').split(/\n\s*\n|(?<=.{120})\n/).map(oneLine)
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
        <div className={layout.columns}>
          {[left, right].map(({ name, printing, at, words }, index) => (
            <fieldset key={name} className={layout.tight} aria-label={t('library.theSide', { name })}>
              <Select
                name={name}
                label={index === 0 ? t('library.thisPrinting') : t('library.besideThisOne')}
                options={library.map((own) => [own.id, nameOf(own)])}
                defaultValue={printing.id}
              />
              <div className={layout.inline}>
                <TextField name={`${name}At`} label={t('library.page')} size={5} defaultValue={at} />
                <TextField name={`${name}Words`} label={t('library.onlyPassage')} defaultValue={words} />
              </div>
            </fieldset>
          ))}
        </div>
        <span>
          <Button type="submit" look="primary">
            {t('library.compare')}
          </Button>
        </span>
      </form>
      <div className={layout.stack}>
        {lines && !lines.some(isChanged) && <Notice tone="good">{t('library.twoSaySame')}</Notice>}
        <div className={styles.pair}>
          {[left, right].map(({ name, printing, at }) => (
            <h2 key={name} className={layout.label}>
              {nameOf(printing)}
              {at && t('library.page3', { at })}
            </h2>
          ))}
          {!lines && [left, right].map((side) => <Passage key={side.name} {...side} />)}
        </div>
        {lines && <DiffLines lines={lines} sideBySide />}
      </div>
    </>
  )
})

function Passage({ item, passage, printing }: Side): ReactNode {
  if (passage.length === 0)
    return <p className={layout.muted}>{item ? t('library.noParagraphPage') : t('library.thatPageIsNotHeld')}</p>
  return (
    <p className={styles.text} lang={printing.language || undefined}>
      {passage.join('\n\n')}
    </p>
  )
}
