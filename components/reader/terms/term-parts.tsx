import type { ReactNode } from 'react'
import { pathsIn } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { wasReworded } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import type { Term } from '@/lib/domain/register/items'
import { diffRichText } from '@/lib/domain/richtext/diff'
import type { RichText } from '@/lib/domain/richtext/nodes'
import { EMPTY_TEXT, isEmpty } from '@/lib/domain/richtext/nodes'
import { pictureAddress } from '@/lib/domain/richtext/pictures'
import { errataByTerm } from '@/lib/domain/terms/term-errata'
import { withCount } from '@/lib/domain/text'
import { langOf, readersLanguage } from '../../reading'
import { ErrataWithWording } from '../../review/erratum-parts'
import { DiffLines } from '../../richtext/diff-lines'
import { Prose } from '../../richtext/prose'
import { linksIn, termLinksIn } from '../../rulings/text-links'
import { Disclosure, Muted, RowItem, RowList } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import styles from './term.module.css'

interface Props {
  view: View
  term: Term
}

/** The origin of a term's picture, if that is on another site. */
export function pictureOrigin({ picture = '' }: Term): string | undefined {
  return picture.startsWith('https:') ? URL.parse(picture)?.origin : undefined
}

/** A term's picture and its current text. */
export function TermFace({ view, term }: Props): ReactNode {
  const picture = pictureAddress(term.picture)
  const translated = translatedText(view, term)
  if (!picture && !term.text) return null
  return (
    <div className={styles.face}>
      {picture && <img src={picture} alt={t('reader.pictureOf', { name: term.name })} referrerPolicy="no-referrer" />}
      {term.text && (
        <div className={styles.text}>
          <Prose
            text={translated ?? term.text}
            links={termLinksIn(view, { here: term })}
            lang={translated ? undefined : langOf(rulesetLanguage(view))}
          />
          {translated && <Muted>{t('reader.translationMayLag')}</Muted>}
        </div>
      )}
    </div>
  )
}

/**
 * Its text in the reader's language, if that may stand first. A term's translation does not say which text it is of, so
 * it may not once the text has been reworded.
 */
function translatedText(view: View, { id, translations }: Term): RichText | undefined {
  const text = translations?.[readersLanguage() ?? '']?.text
  return text && !isEmpty(text) && !wasReworded(view, id) ? text : undefined
}

/** Warns, above its text, that an erratum may have overtaken that. An erratum never edits the text itself. */
export function ErrataNotice({ view, term }: Props): ReactNode {
  const count = errataByTerm(view).get(term)?.length
  if (!count || !(term.text || term.picture)) return null
  const errata = linkTo(`${pathsIn(view).term(view.slug, term.id)}#errata`)
  return (
    <Notice tone="warn">
      <p>{rich('reader.termHasErrata', { count, errata })}</p>
    </Notice>
  )
}

/** Its errata with their wording, under a heading. */
export function TermErrata({ view, term }: Props): ReactNode {
  const errata = errataByTerm(view).get(term) ?? []
  if (errata.length === 0) return null
  return (
    <section id="errata" className={layout.tight}>
      <h2 className={layout.label}>{withCount(t('reader.errata'), errata.length)}</h2>
      <ErrataWithWording view={view} errata={errata} here={term} />
    </section>
  )
}

/** The translations that the reader was not given, after the original if they were given one. */
export function TermTranslations({ view, term }: Props): ReactNode {
  const isTranslated = term.text && translatedText(view, term)
  const others = Object.entries(term.translations ?? {}).filter(
    ([language, { text }]) => language !== readersLanguage() || (text && !isTranslated),
  )
  const source = rulesetLanguage(view)
  return (
    <>
      {isTranslated && term.text && (
        <Disclosure summary={t('translation.showOriginal', { language: languageName(source) })}>
          <Prose text={term.text} links={linksIn(view)} lang={langOf(source)} />
        </Disclosure>
      )}
      {others.map(([language, { name, text }]) => (
        <details key={language}>
          <summary>
            {languageName(language)}: <span lang={language}>{name}</span>
          </summary>
          {text ? (
            <>
              <div lang={language}>
                <Prose text={text} links={linksIn(view)} />
              </div>
              <Muted>{t('reader.translationMayLag')}</Muted>
            </>
          ) : (
            <Muted>{t('reader.onlyNameTranslated')}</Muted>
          )}
        </details>
      ))}
    </>
  )
}

/** Each change of its text as a diff, the latest first. */
export function TermHistory({ view, term }: Props): ReactNode {
  const history = view.termHistories.get(term.id) ?? []
  if (history.length === 0) return null
  const changes = history.map((former, index) => ({
    ...former,
    after: history[index + 1]?.text ?? term.text ?? EMPTY_TEXT,
  }))
  return (
    <Disclosure id="history" summary={t('reader.textHistory', { count: history.length })}>
      <RowList>
        {changes.toReversed().map(({ text, after, replaced, date, isReworded }) => (
          <RowItem key={replaced.sequence}>
            <Muted>
              {t('reader.textChanged', {
                isReworded: isReworded || isEmpty(after),
                date: describeDate(replaced.recordedAt),
              })}
              {date && ` ${t('reader.listIssued', { date: describeDate(date) })}`}
            </Muted>
            <DiffLines lines={diffRichText(text, after)} />
          </RowItem>
        ))}
      </RowList>
    </Disclosure>
  )
}
