import { createContext, useContext } from 'react'
import type { Option } from '@/components/ui/fields'
import type { Register } from '@/lib/domain/register/items'
import type { Sources } from './evidence/use-sources'
import type { LiveDraft } from './live/live-draft'

/** What the fields of every change need to know of the ruleset. */
export interface RulesetContext {
  ruleset: string
  title: string
  register: Register
  errata: Option[]
  /** The ids of the terms that are bound to anything in the catalogues, and of those that are armies. */
  bound: string[]
  armies: string[]
  /** The headlines of the rulings that this page's changes name, by id. */
  headlines: Record<string, string>
}

interface EditorContext extends RulesetContext {
  live: LiveDraft
  sources: Sources
}

export const Context = createContext<EditorContext | null>(null)

export function useEditorContext(): EditorContext {
  const context = useContext(Context)
  if (!context) throw new Error('A field of the editor stands outside it.')
  return context
}
