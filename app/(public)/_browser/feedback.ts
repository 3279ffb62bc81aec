import { t } from '@/lib/domain/messages/message'
import { post } from './post'

/** Sends a reader's word on a search result in place. The forms come and go with the live results. */
export function enableFeedback(): void {
  document.addEventListener('submit', async (event) => {
    const form = event.target as HTMLFormElement
    const status = form.querySelector('[role=status]')
    if (!form.matches('[data-feedback]') || !status) return
    event.preventDefault()
    const fields = Object.fromEntries(new FormData(form, event.submitter)) as Record<string, string>
    const buttons = [...form.querySelectorAll('button')]
    for (const button of buttons) button.disabled = true
    const result = await post(form.action, fields).catch(() => null)
    for (const button of buttons) Object.assign(button, { disabled: false, hidden: Boolean(result?.ok) })
    status.textContent = result?.ok ? t('script.thanksForFeedback') : (result?.message ?? t('script.feedbackNotSent'))
    if (fields.answered !== 'no') return
    form.querySelector('[data-instead]')?.removeAttribute('hidden')
    document.querySelector('[data-others]')?.setAttribute('open', '')
  })
}
