import type { ReactNode } from 'react'
import { FieldGroup } from '@/components/ui/fields'
import fields from '@/components/ui/fields.module.css'
import { NewTabLink, RowList } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { indexBy } from '@/lib/domain/index-by'
import { t } from '@/lib/domain/messages/message'
import type { RedactionReport } from '@/lib/server/redaction/redaction-run'

/** Every hit in its context, by place, each with a box that spares it. */
export function Hits({ hits }: Pick<RedactionReport, 'hits'>): ReactNode {
  if (hits.length === 0) return null
  return (
    <FieldGroup name="spare" label={t('redaction.tickWhatNot')}>
      <RowList>
        {[...indexBy(hits, ({ place, path }) => [`${place} ${path}`])].map(([key, here]) => (
          <li key={key}>
            {here[0] && <Place {...here[0]} />}
            {here.map(({ id, contexts }) => (
              <label key={id} className={fields.choice}>
                <input type="checkbox" name="spare" value={id} />
                <span>
                  <span className={layout.hidden}>{t('redaction.spare')} </span>
                  {contexts.map(({ before, text, after }) => (
                    <span key={before + text + after} className={layout.block}>
                      {before}
                      <mark>{text}</mark>
                      {after}
                    </span>
                  ))}
                </span>
              </label>
            ))}
          </li>
        ))}
      </RowList>
    </FieldGroup>
  )
}

/** Where the name stays, and why. */
export function Stays({ stays }: Pick<RedactionReport, 'stays'>): ReactNode {
  const groups = [
    { title: t('redaction.whereReadersCan'), places: stays.filter(({ isPublic }) => isPublic) },
    { title: t('redaction.whereStaysOut'), places: stays.filter(({ isPublic }) => !isPublic) },
  ]
  return (
    <>
      {groups.map(
        ({ title, places }) =>
          places.length > 0 && (
            <section key={title} className={layout.tight} aria-label={title}>
              <h3>{title}</h3>
              <RowList>
                {places.map((stay) => (
                  <li key={`${stay.place} ${stay.path}`}>
                    <Place {...stay} />
                    <p>{stay.why}</p>
                  </li>
                ))}
              </RowList>
            </section>
          ),
      )}
      <p>{t('redaction.olderBackupsKeep')}</p>
    </>
  )
}

function Place({ place, path }: { place: string; path: string | null }): ReactNode {
  if (!path) return <strong>{place}</strong>
  return (
    <NewTabLink href={path}>
      <strong>{place}</strong>
    </NewTabLink>
  )
}
