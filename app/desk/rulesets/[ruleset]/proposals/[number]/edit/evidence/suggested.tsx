'use client'

import { Lightbulb } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Muted, RowList, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { addressIn } from '@/lib/domain/citations/names'
import { resolveCitation } from '@/lib/domain/citations/resolve'
import { hasText } from '@/lib/domain/live/fields'
import { t } from '@/lib/domain/messages/message'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import type { Wording } from '@/lib/domain/rulings/content'
import type { DraftedCase } from '@/lib/server/cases/read-drafted-cases'
import { useEditorContext } from '../context'
import styles from '../editor.module.css'

interface Offer {
  label: string
  text: string
  /** It could stand in place of the one before it. */
  isSecond?: boolean
  /** An address that someone pasted, which may be no source at all. */
  isDoubtful?: boolean
  use(): unknown
  /** Shows where it comes from. */
  show?(): void
}

interface Props {
  drafted: DraftedCase
  wording: Wording
}

/** What the case's evidence seems to ask, conclude and cite. None of it is in the draft until someone takes it. */
export function Suggested({ drafted: { key, number, suggestions }, wording }: Props): ReactNode {
  const { live, sources, register } = useEditorContext()
  const [failure, setFailure] = useState('')
  const [startsOpen] = useState(() => !wording.question || !hasText(wording.answer))
  const { questions, conclusions, citations } = suggestions
  const edit = (fields: (latest: Wording) => Partial<Wording>): void =>
    live.editChange(key, (change) =>
      'wording' in change ? { ...change, wording: { ...change.wording, ...fields(change.wording) } } : change,
    )

  const offers: Offer[] = []
  for (const [index, question] of wording.question ? [] : questions.entries()) {
    offers.push({ label: t('editor.asks'), isSecond: index > 0, text: question, use: () => edit(() => ({ question })) })
  }
  for (const [index, { answer, verdict, passage }] of hasText(wording.answer) ? [] : conclusions.entries()) {
    offers.push({
      label: t('editor.concludes'),
      isSecond: index > 0,
      text: answer,
      show: () => sources.show(passage.evidence, passage),
      async use() {
        edit((latest) => ({ answer: paragraphs([answer]), verdict: latest.verdict ?? verdict }))
        setFailure((await sources.cite(passage, { key }))?.message ?? '')
      },
    })
  }
  for (const text of citations.filter((found) => !wording.citations.some((cited) => cited.text === found))) {
    const isDoubtful = Boolean(addressIn(text)) && !resolveCitation(register, text).publication
    offers.push({
      label: isDoubtful ? t('editor.linksTo') : t('editor.cites'),
      isDoubtful,
      text,
      use: () => edit((latest) => ({ citations: [...latest.citations, { text }] })),
    })
  }
  if (offers.length === 0) return failure && <p role="alert">{failure}</p>

  return (
    <details className={styles.suggested} open={startsOpen}>
      <summary>
        <Badge tone="info" icon={Lightbulb}>
          {t('editor.suggestions')}
        </Badge>{' '}
        {t('editor.fromCase', { number })}
      </summary>
      <TightStack>
        <div className={styles.offer}>
          <Muted>{t('editor.foundSimpleRules')}</Muted>
          {offers.length > 1 && (
            <Button
              onClick={() =>
                Promise.all(offers.map(({ use, isSecond, isDoubtful }) => isSecond || isDoubtful || use()))
              }
            >
              {t('editor.useFirstEach')}
            </Button>
          )}
        </div>
        <RowList>
          {offers.map(({ label, isSecond, text, use, show }) => (
            <li key={label + text} className={styles.offer}>
              <p>
                <span className={layout.label}>{isSecond ? t('editor.or') : label}</span>{' '}
                {show ? (
                  <button type="button" className={styles.textButton} onClick={show}>
                    {text}
                  </button>
                ) : (
                  text
                )}
              </p>
              <Button aria-label={t('editor.useText', { text })} onClick={use}>
                {t('editor.use')}
              </Button>
            </li>
          ))}
        </RowList>

        {failure && <p role="alert">{failure}</p>}
      </TightStack>
    </details>
  )
}
