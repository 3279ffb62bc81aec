import { createContext, useContext } from 'react'
import type { Option } from '@/components/ui/fields'
import type { Feature } from '@/lib/domain/ledger/settings'
import type { View } from '@/lib/domain/ledger/view'
import type { Register } from '@/lib/domain/register/items'
import type { Sources } from './evidence/use-sources'
import type { LiveDraft } from './live/live-draft'

/** What the fields of every change need to know of the ruleset. */
export interface RulesetContext {
  ruleset: string
  title: string
  register: Register
  numberings: View['numberings']
  /** The ruleset's. */
  language: string
  errata: Option[]
  features: Record<Feature, boolean>
  /** The ids of the terms that are bound to anything in the catalogues, and of those that are armies. */
  bound: string[]
  armies: string[]
  /** The headlines of the rulings that this page's changes name, by id. */
  headlines: Record<string, string>
}

interface EditorContext extends RulesetContext {
  live: LiveDraft
  sources: Sources
  /** Saves the draft, and turns one of its new rulings into an amendment of a published one. */
  amendInstead(change: string, ruling: string): void
  /** The names of the colleagues who have the draft open. */
  colleagues: string[]
}

export const Context = createContext<EditorContext | null>(null)

export function useEditorContext(): EditorContext {
  const context = useContext(Context)
  if (!context) throw new Error('A field of the editor stands outside it.')
  return context
}
