'use client'

import { Check, CircleHelp, X } from 'lucide-react'
import { type ReactNode, useId, useRef, useState } from 'react'
import { CitationWarnings } from '@/components/evidence/warnings'
import { Button } from '@/components/ui/button'
import { FieldGroup } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { resolveCitation } from '@/lib/domain/citations/resolve'
import { citationWarnings } from '@/lib/domain/evidence/citation-warnings'
import { newRowId, ROW_ID, rowIdOf } from '@/lib/domain/live/row-id'
import { describeLocator } from '@/lib/domain/locator'
import { t } from '@/lib/domain/messages/message'
import { takePages } from '@/lib/domain/pages'
import { missingRules } from '@/lib/domain/precedent/citation-remarks'
import { isNumbered } from '@/lib/domain/register/edit'
import { liveItems } from '@/lib/domain/register/lookup'
import type { Wording } from '@/lib/domain/rulings/content'
import { useEditorContext } from './context'
import { PinnedPassage } from './evidence/pinned'

interface Props {
  /** The change's key. */
  change: string
  wording: Wording
  onChange(citations: Wording['citations']): void
}

/** One line for each source, and always an empty one for the next. Each shows what it resolves to as it is typed. */
export function CitationsField({ change, wording, onChange }: Props): ReactNode {
  const { ruleset, title, register, numberings, sources } = useEditorContext()
  const prefix = useId()
  const blankInput = useRef<HTMLInputElement>(null)
  const { citations } = wording
  // The empty row has its id already, so it keeps the focus when it becomes a source, or another is added before it.
  const [blank, setBlank] = useState(newRowId)
  if (citations.some((citation) => rowIdOf(citation) === blank)) setBlank(newRowId())
  const empty = { text: '', [ROW_ID]: blank }
  const rows: Wording['citations'] = [...citations, empty]
  const set = (index: number, text: string): void => onChange(citations.toSpliced(index, 1, { ...rows[index], text }))
  const remove = (index: number): void => onChange(citations.toSpliced(index, 1))

  return (
    <>
      <FieldGroup
        name={`changes.${change}.citations`}
        label={t('editor.sources')}
        hint={
          citations.length === 0 &&
          t('editor.sources.hint', { isNumbered: liveItems(register.publications).some(isNumbered) })
        }
      >
        {rows.map((row, index) => {
          const { text, excerpt } = row
          const cited = resolveCitation(register, text, wording.sections, wording.authority)
          const { publication, pages, printing } = cited
          const isDoubtful = missingRules({ register, numberings }, cited).length > 0
          const meaning = publication && [publication.name, describeLocator(cited)].filter(Boolean).join(' ')
          // Shorthand such as "rb 52, 127" is written out, since readers see a citation as it is typed.
          const isShorthand = pages.length > 0 && !printing && takePages(text).pages.length === 0
          const isLast = index === citations.length
          const pin = sources.pins[excerpt ?? '']
          return (
            <div key={rowIdOf(row) ?? index}>
              <div className={layout.inline}>
                <input
                  aria-label={isLast ? t('editor.addASource') : t('editor.source', { index: index + 1 })}
                  aria-describedby={`${prefix}-${index}`}
                  placeholder={isLast ? t('editor.addASource') : undefined}
                  ref={isLast ? blankInput : undefined}
                  onKeyDown={({ key }) => key === 'Enter' && blankInput.current?.focus()}
                  value={text}
                  onChange={(event) => set(index, event.target.value)}
                  onBlur={() => isShorthand && meaning && set(index, meaning)}
                />
                {!isLast && (
                  <Button
                    look="quiet"
                    aria-label={t('editor.removeSource', { index: index + 1 })}
                    onClick={() => remove(index)}
                  >
                    <X size={16} aria-hidden /> {t('editor.remove')}
                  </Button>
                )}
              </div>
              {/* A source that is written just as it resolves needs no second line. */}
              <p id={`${prefix}-${index}`} className={meaning === text && !isDoubtful ? layout.hidden : layout.muted}>
                {meaning && isDoubtful && (
                  <>
                    <CircleHelp size={14} aria-hidden /> {t('editor.ruleNotInBook', { name: publication.name })}
                  </>
                )}
                {meaning && !isDoubtful && (
                  <>
                    <Check size={14} aria-hidden /> {t('editor.resolvesTo', { meaning })}
                  </>
                )}
                {!meaning && !excerpt && text.trim() && (
                  <>
                    <CircleHelp size={14} aria-hidden /> {t('editor.matchesNoPublication')}
                  </>
                )}
              </p>
              {pin && <PinnedPassage pin={pin} change={change} position={index + 1} />}
            </div>
          )
        })}
      </FieldGroup>
      {/* An empty form needs no warning yet. The council's page has it if it stays empty. */}
      {citations.length > 0 && (
        <CitationWarnings
          ruleset={ruleset}
          warnings={citationWarnings({ title, register, numberings }, wording, sources.pins)}
        />
      )}
    </>
  )
}
