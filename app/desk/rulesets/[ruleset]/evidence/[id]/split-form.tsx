import type { ReactNode } from 'react'
import { Choice, FieldGroup } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Disclosure } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { type Item, isNote } from '@/lib/domain/evidence/item'
import { cutNotes, paragraphsOf, suggestedStarts } from '@/lib/domain/evidence/notes'
import { t } from '@/lib/domain/messages/message'
import { oneLine, shorten } from '@/lib/domain/text'
import { splitNoteAction } from '../actions'

/** Offers to split a note into several. It starts open if the note's headings suggest that. */
export function SplitForm({ ruleset, item }: { ruleset: string; item: Item }): ReactNode {
  const paragraphs = paragraphsOf(item.text).slice(1)
  if (item.isSplit || paragraphs.length === 0 || !isNote(item)) return null
  const found = cutNotes(item.text, suggestedStarts(item.text)).length
  return (
    <Disclosure
      open={found > 1}
      className={layout.measure}
      summary={found > 1 ? t('evidence.seemsHoldNotes', { found }) : t('evidence.splitIntoSeveral')}
    >
      <Form action={splitNoteAction.bind(null, { ruleset, evidence: item.id, edits: item.edits })}>
        <FieldGroup name="starts" {...labelAndHint('evidence.newNoteBegins')}>
          {paragraphs.map(({ line, text, opensNote }) => (
            <Choice
              key={line}
              name="starts"
              value={line}
              label={shorten(oneLine(text), 110)}
              defaultChecked={opensNote}
            />
          ))}
        </FieldGroup>
        <Submit look="button">{t('evidence.splitIt')}</Submit>
      </Form>
    </Disclosure>
  )
}
