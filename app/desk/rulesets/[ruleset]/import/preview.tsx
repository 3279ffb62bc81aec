'use client'

import { type ReactNode, useEffect, useRef } from 'react'
import { Button } from '@/components/ui/button'
import { Choice } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { rich } from '@/components/ui/rich'
import { describeOutcome } from '@/lib/domain/imports/summary'
import { t } from '@/lib/domain/messages/message'
import { listed } from '@/lib/domain/text'
import { Books } from './books'
import type { Correcting } from './corrections'
import { Files } from './files'
import { Headings } from './headings'
import { Missing } from './missing'
import { Passages } from './passages'
import { RulePreview, RuleSettings } from './rules'
import { Spellings } from './spellings'
import { Symbols, TermList, TermSettings } from './terms'
import { ToCheck } from './to-check'
import { LanguageSetting, TranslationList } from './translations'

interface Props extends Correcting {
  sections: string[]
  isLocked: boolean
  /** Confirms it. */
  children: ReactNode
}

/** What an import would do, the corrections that apply to many entries at once, and then each entry. */
export function Preview({ sections, isLocked, children, ...correcting }: Props): ReactNode {
  const { preview, corrections, onCorrect } = correcting
  const { report } = preview
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])
  const hasStale = report.files.some(
    (file) =>
      [...file.entries, ...(file.terms ?? [])].some(({ outcome }) => outcome === 'stale') ||
      file.warnings.some(({ code }) => code === 'translation.isOlder'),
  )

  const onNew = isLocked ? undefined : (id: string): void => onCorrect({ asNew: [...(corrections.asNew ?? []), id] })
  return (
    <section className={layout.stack}>
      <fieldset className={layout.card} disabled={isLocked} aria-labelledby="preview">
        <h2 id="preview" ref={heading} tabIndex={-1}>
          {t('import.preview')}
        </h2>
        <ToCheck files={report.files} />
        <TermSettings {...correcting} />
        <RuleSettings {...correcting} />
        <Files {...correcting} />
        <LanguageSetting {...correcting} />
        <Symbols {...correcting} />
        {preview.catalogues && (
          <p>
            {rich('import.cataloguesListBuilder', {
              strong: <strong />,
              count: preview.catalogues.names.length,
              isChanged: preview.catalogues.isChanged,
              names: listed(preview.catalogues.names),
            })}{' '}
            {preview.catalogues.warnings.join(' ')}
          </p>
        )}
        <TightStack>
          <Books {...correcting} />
          <Headings sections={sections} {...correcting} />
          <Spellings {...correcting} />
          <Missing {...correcting} />
        </TightStack>
        {(hasStale || corrections.stale) && (
          <Choice
            name="stale"
            {...labelAndHint('import.takeOlderWording')}
            checked={corrections.stale ?? false}
            onChange={(event) => onCorrect({ stale: event.target.checked })}
          />
        )}
        {(report.files.some(({ remembered }) => remembered) || corrections.forget) && (
          <Choice
            name="forget"
            label={t('import.forget')}
            checked={corrections.forget ?? false}
            onChange={(event) => onCorrect({ forget: event.target.checked })}
          />
        )}
        {corrections.asNew?.map((ruling, _, all) => (
          <p key={ruling} className={layout.spread}>
            {t('import.takenAsNew', { ruling })}
            <Button
              look="quiet"
              aria-label={t('import.undoItem', { label: ruling })}
              onClick={() => onCorrect({ asNew: all.filter((id) => id !== ruling) })}
            >
              {t('import.undo')}
            </Button>
          </p>
        ))}
        {preview.files.length > 0 && !preview.files.some(({ problem }) => problem) && (
          <p role="status">
            <strong>{describeOutcome(report)}</strong>
          </p>
        )}
        {children}
      </fieldset>
      <TermList preview={preview} />
      <RulePreview preview={preview} />
      <TranslationList preview={preview} onNew={onNew} />
      {report.files.some((file) => !file.terms && !file.rules) && <Passages preview={preview} onNew={onNew} />}
    </section>
  )
}
