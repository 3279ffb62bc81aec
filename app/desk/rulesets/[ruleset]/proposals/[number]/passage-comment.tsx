'use client'

import { MessageSquareQuote } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Choice, TextArea } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { oneLine } from '@/lib/domain/text'
import type { FormAction } from '@/lib/web/forms/action'
import { CommentBox } from './comment-box'

/** Comments on the words that are selected in the card that it stands in. */
export function PassageComment({ action, names }: { action: FormAction; names: string[] }): ReactNode {
  const anchor = useRef<HTMLDivElement>(null)
  const [quote, setQuote] = useState('')
  const [step, setStep] = useState<'closed' | 'comment' | 'suggest' | 'sent'>('closed')

  useEffect(() => {
    const follow = (): void => {
      const words = selectedWords(anchor.current)
      if (words) setQuote(words)
    }
    // Words may have been selected before the page's script ran.
    follow()
    document.addEventListener('selectionchange', follow)
    return () => document.removeEventListener('selectionchange', follow)
  }, [])

  const send: FormAction = async (form) => {
    const result = await action(form)
    if (result.ok) setStep('sent')
    return result
  }

  return (
    <div ref={anchor}>
      {step === 'closed' || step === 'sent' ? (
        <Cluster>
          <Button look="quiet" onClick={() => setStep('comment')}>
            <MessageSquareQuote size={17} aria-hidden /> {t('proposal.commentPassage')}
          </Button>
          <span role="status">
            {step === 'sent' && <a href="#discussion">{t('proposal.yourCommentDiscussion')}</a>}
          </span>
        </Cluster>
      ) : (
        <Form action={send}>
          <TextArea
            name="passage.quote"
            {...labelAndHint('proposal.passage')}
            rows={2}
            value={quote}
            onValue={setQuote}
          />
          <Choice
            name="suggests"
            {...labelAndHint('proposal.suggestOtherWording')}
            checked={step === 'suggest'}
            onChange={(event) => setStep(event.target.checked ? 'suggest' : 'comment')}
          />
          {step === 'suggest' && (
            <TextArea name="passage.suggestion" label={t('proposal.suggestedWording')} rows={2} defaultValue={quote} />
          )}
          <CommentBox label={t('proposal.yourComment')} names={names} />
          <Cluster>
            <Submit>{t('proposal.sendTheComment')}</Submit>
            <Button look="quiet" onClick={() => setStep('closed')}>
              {t('proposal.cancel')}
            </Button>
          </Cluster>
        </Form>
      )}
    </div>
  )
}

/** The words of one side of a diff, without its notes and signs: the old side if only that has a selected edit. */
function selectedWords(anchor: HTMLElement | null): string {
  const selection = getSelection()
  const node = selection?.anchorNode ?? null
  if (!selection || selection.isCollapsed || !anchor?.closest('article')?.contains(node) || anchor.contains(node))
    return ''
  const copy = selection.getRangeAt(0).cloneContents()
  const selects = (tag: string): boolean =>
    [...copy.querySelectorAll(tag)].some(({ textContent }) => textContent.trim())
  const otherSide = selects('del') && !selects('ins') ? 'ins' : 'del'
  for (const added of copy.querySelectorAll(`${otherSide}, dt, [data-aside]`)) added.remove()
  for (const block of copy.querySelectorAll('p')) block.append(' ')
  return oneLine((copy.textContent ?? '').replace(/[↵␣]/g, ' '))
}
