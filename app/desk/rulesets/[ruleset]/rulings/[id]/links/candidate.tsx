import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Answer } from '@/components/rulings/ruling-parts'
import { type Option, Select } from '@/components/ui/fields'
import { Muted, RowItem } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { rich } from '@/components/ui/rich'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { LinkSuggestion } from '@/lib/domain/precedent/suggest-links'
import { LINK_TYPES, OTHER_EDITION } from '@/lib/domain/rulings/content'
import { listed } from '@/lib/domain/text'

interface Props extends LinkSuggestion {
  /** The candidate's ruleset, which may be another edition. */
  view: View
  /** The id of the ruling that would get the link. */
  from: string
  isOtherEdition: boolean
}

export function Candidate({ view, from, ruling, shared, isOtherEdition }: Props): ReactNode {
  const options: Option[] = isOtherEdition
    ? [[OTHER_EDITION, t('ruling.matches', { id: ruling.id })]]
    : LINK_TYPES.map((type) => [type, `${t(`linkInSentence.${type}`)} ${ruling.id}`])
  return (
    <RowItem>
      <RulingLink view={view} ruling={ruling} href={paths.beside(from, ruling.id)} />
      {shared.length > 0 && <Muted>{t('ruling.both', { shared: listed(shared) })}</Muted>}
      <details>
        <summary>{rich('ruling.itsAnswer', { span: <span className={layout.hidden}>: {ruling.id}</span> })}</summary>
        <Answer view={view} content={ruling.content} />
      </details>
      <Select
        name={`link-${ruling.id}`}
        label={t('ruling.linkToRuling', { id: ruling.id })}
        options={[['', t('ruling.noLink')], ...options.map(([value, text]): Option => [value, `${from} ${text}`])]}
      />
    </RowItem>
  )
}
