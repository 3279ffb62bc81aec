'use client'

import { Search } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { HitDetails } from '@/components/evidence/hit'
import { deskPaths, withQuery } from '@/components/paths'
import { Button } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import { Muted, NewTabLink, RowList } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { t } from '@/lib/domain/messages/message'
import type { Page } from '@/lib/domain/paging'
import { isNumbered } from '@/lib/domain/register/edit'
import { liveItems } from '@/lib/domain/register/lookup'
import type { EvidenceHit } from '@/lib/server/evidence/search-evidence'
import type { Result } from '@/lib/web/forms/action'
import { useEditorContext } from '../context'
import styles from '../editor.module.css'
import { searchAction } from './actions'

export function EvidenceSearch({ onPick }: { onPick(hit: EvidenceHit): void }): ReactNode {
  const { ruleset, register } = useEditorContext()
  const [query, setQuery] = useState('')
  const [result, setResult] = useState<Result<Page<EvidenceHit>> | null>(null)
  const search = async (page: number): Promise<void> =>
    setResult(query.trim() ? await callAction(() => searchAction(ruleset, query, page)) : null)

  return (
    <>
      <form
        className={layout.inline}
        onSubmit={(event) => {
          event.preventDefault()
          void search(1)
        }}
      >
        <input
          type="search"
          aria-label={t('editor.searchEvidenceHeld')}
          placeholder={t('editor.searchEvidenceHeld')}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <Button type="submit">
          <Search size={18} aria-hidden /> {t('editor.find')}
        </Button>
      </form>
      <div aria-live="polite" hidden={!result}>
        {result?.ok === false && <p>{result.message}</p>}
        {result?.ok && result.value.total === 0 && <Muted>{t('editor.noEvidenceMatches')}</Muted>}
        {liveItems(register.publications)
          .filter(isNumbered)
          .map(({ id, name }) => (
            <p key={id}>
              <NewTabLink href={withQuery(deskPaths.rules(ruleset, id), { q: query })}>
                {t('editor.searchRulesOf', { name })}
              </NewTabLink>
            </p>
          ))}
        {result?.ok && result.value.total > 0 && (
          <>
            <RowList>
              {result.value.items.map((hit) => (
                <li key={hit.id}>
                  <button
                    type="button"
                    className={styles.textButton}
                    onClick={() => {
                      setResult(null)
                      onPick(hit)
                    }}
                  >
                    <strong>{hit.heading}</strong>
                  </button>
                  <HitDetails hit={hit} />
                </li>
              ))}
            </RowList>
            <Pager page={result.value} onTurn={search} />
          </>
        )}
      </div>
    </>
  )
}
