import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import { WordsIn } from '@/components/rulings/translation-notes'
import { Form, Submit } from '@/components/ui/form'
import { Card, Cluster, Heading, Muted, NewTabLink, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { isEqual } from '@/lib/domain/canonical-json'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import type { Original } from '@/lib/domain/ledger/translations'
import {
  languageOfOriginal,
  originalIn,
  revisionOfOriginal,
  translationOf,
  translationState,
  wordsOfOriginal,
} from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { msg, t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import { languageTag } from '@/lib/domain/register/items'
import { changesToFollow, originalsFor, termsUsedBy } from '@/lib/domain/review/translation-progress'
import { EMPTY_TEXT } from '@/lib/domain/richtext/nodes'
import { isErratumId } from '@/lib/domain/rulings/ids'
import type { Translatable } from '@/lib/domain/rulings/translatable'
import { haveSameWords } from '@/lib/domain/rulings/translatable'
import { readDraftedTranslations } from '@/lib/server/drafting/save-translation'
import { found, titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../../desk-page'
import { saveTranslationAction } from '../../actions'
import { SavedNotice } from '../../saved-notice'
import styles from '../../translations.module.css'
import { TranslationFields } from './translation-fields'

export const generateMetadata = titled('translation.translate')

const NO_WORDS: Translatable = { question: null, answer: EMPTY_TEXT }

/** An original beside its translation. */
export default rulesetPage<'language' | 'id'>('draft', async ({ actor, view, rights, ruleset, params, query }) => {
  const language = await found(() => languageTag.safeParse(params.language).data)
  const original = originalIn(view, params.id)
  const { id } = original
  const source = languageOfOriginal(view, original)
  if (source === language) throw new Refusal('invalid', msg('translation.sameLanguage', { id }))
  const all = await readDraftedTranslations(actor, { ruleset, language })
  const drafted = all.get(id)
  const published = translationOf(view, original, language)
  const words = wordsOfOriginal(original)
  const replaces = published?.sequence ?? 0
  const translating = {
    ruleset,
    id,
    language,
    revision: revisionOfOriginal(original),
    replaces,
    drafted: drafted?.stamp ?? '',
  }
  const lacking = originalsFor(view, language).filter(
    (one) => one === original || (!all.has(one.id) && translationState(view, one, language) !== 'current'),
  )
  const next = (lacking[lacking.indexOf(original) + 1] ?? lacking.find((one) => one !== original))?.id
  const saved = all.get(query.saved ?? '')
  const isOvertaken = drafted && !isEqual(drafted.change.before, published?.words ?? null)
  return (
    <>
      <Heading
        title={t('translation.translateId', { id, language: languageName(language) })}
        above={<a href={withQuery(deskPaths.translations(ruleset), { language })}>{t('translation.translations')}</a>}
      />
      {saved && <SavedNotice ruleset={ruleset} saved={saved} />}
      {drafted && (
        <Notice>
          {rich('translation.waitsIn', {
            ...drafted.proposal,
            link: linkTo(deskPaths.proposal(ruleset, drafted.proposal.number)),
          })}
        </Notice>
      )}
      <ToFollow original={original} translated={drafted ? drafted.change.original : published?.original} />
      <div className={styles.sides}>
        <section className={layout.stack}>
          <h2 className={layout.label}>{t('translation.original', { language: languageName(source) })}</h2>
          <WordsIn view={view} words={words} language={source} />
          <TermNames view={view} original={original} language={language} mayEdit={may(rights, 'edit-register')} />
          {isOvertaken && published && (
            <Notice tone="warn" title={t('translation.publishedMeanwhile')}>
              <WordsIn view={view} words={published.words} language={language} />
            </Notice>
          )}
        </section>
        <section className={layout.stack}>
          <h2 className={layout.label}>{t('translation.translationInto', { language: languageName(language) })}</h2>
          <Form action={saveTranslationAction.bind(null, { ...translating, next })} warnsOnLeave>
            <TranslationFields
              ruleset={ruleset}
              language={language}
              original={words}
              initial={drafted?.change.words ?? published?.words ?? NO_WORDS}
              isErratum={isErratumId(id)}
            />
            <Cluster>
              <Submit name="step" value="next">
                {t('translation.saveAndGoOn', { hasNext: Boolean(next) })}
              </Submit>
              <Submit name="step" value="submit" look="button">
                {t('translation.saveAndSubmit')}
              </Submit>
              {published && (
                <Submit name="step" value="remove" look="quiet">
                  {t('translation.proposeRemoval')}
                </Submit>
              )}
            </Cluster>
            <Muted>
              {t('translation.howItIsPublished', { needsFullVote: Boolean(view.settings.translationsNeedFullVote) })}{' '}
              {writingCostsVote(rights, view.settings.policy) && t('council.writingCostsVote')}
            </Muted>
          </Form>
        </section>
      </div>
    </>
  )
})

/** What has changed in the original since `translated` was. That is null where those words are not known. */
function ToFollow({
  original,
  translated,
}: {
  original: Original
  translated: Translatable | null | undefined
}): ReactNode {
  if (translated === undefined || (translated && haveSameWords(translated, wordsOfOriginal(original)))) return null
  return (
    <Card title={t('translation.changesToFollow')}>
      {translated ? (
        <FieldDiffs fields={changesToFollow(original, translated)} />
      ) : (
        <p>{t('translation.changesUnknown')}</p>
      )}
    </Card>
  )
}

/** The register's names for the terms that the original uses. */
function TermNames({
  view,
  original,
  language,
  mayEdit,
}: {
  view: View
  original: Original
  language: string
  mayEdit: boolean
}): ReactNode {
  const terms = termsUsedBy(view, original)
  if (terms.length === 0) return null
  return (
    <TightStack>
      <h3 className={layout.label}>{t('translation.termNames')}</h3>
      <ul className={layout.bare}>
        {terms.map(({ id, name, aliases, translations }) => (
          <li key={id}>
            {mayEdit ? <NewTabLink href={deskPaths.registerItem(view.slug, 'terms', id)}>{name}</NewTabLink> : name}:{' '}
            {translations?.[language] ? (
              <strong lang={language}>{translations[language].name}</strong>
            ) : (
              <span className={layout.muted}>
                {t('translation.noName', { count: aliases.length, aliases: aliases.join(', ') })}
              </span>
            )}
          </li>
        ))}
      </ul>
    </TightStack>
  )
}
