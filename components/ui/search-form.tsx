import { Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { MAX_QUERY_LENGTH } from '@/lib/domain/search/search'
import { Button } from './button'
import { Icon } from './icon'
import layout from './layout.module.css'

interface Props {
  action: string
  label: string
  placeholder?: string
  query?: string
  /** Its id, for fields that stand outside it. The page's script shows results in `#results` as one types in such a form. */
  live?: string
  /** More fields of the same form. */
  children?: ReactNode
}

/** A plain GET form, so it works with no script. */
export function SearchForm({ action, label, placeholder = label, query, live, children }: Props): ReactNode {
  return (
    <search>
      <form id={live} data-live={live} action={action} className={layout.tight}>
        <div className={layout.inline}>
          <input
            type="search"
            name="q"
            aria-label={label}
            placeholder={placeholder}
            autoComplete={live && 'off'}
            autoCapitalize="off"
            defaultValue={query}
            maxLength={MAX_QUERY_LENGTH}
          />
          <Button type="submit" look="primary">
            <Icon shape={Search} size={18} /> {t('ui.search')}
          </Button>
        </div>
        {/* A browser drops the query of a form's address. */}
        {[...new URLSearchParams(action.split('?')[1])].map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        {children}
      </form>
    </search>
  )
}
