import { inQuotes, t } from '@/lib/domain/messages/message'
import { flush, isQuestion, keep, type Note, remove, waiting } from './outbox'
import { BACK_ONLINE, OUTBOX_CHANGED } from './protocol'

const RETRY_MS = 20_000
/** How many characters of its question name a note. */
const QUOTED_LENGTH = 40

/** Sends a referee's note or a reader's question through the outbox. Every page sends what waits there, and says so. */
export function enableOutbox(): void {
  const form = document.querySelector<HTMLFormElement>('form[data-outbox]')
  const sent: string[] = []
  const panel = Object.assign(document.createElement('aside'), {
    className: 'outbox',
    ariaLabel: t('script.notesDevice'),
    ariaLive: 'polite',
  })
  const show = (): void => {
    const lines = [...sent.map((text) => paragraph(text)), ...waiting().map(describe)]
    panel.replaceChildren(...lines)
    if (lines.length > 0) document.body.append(panel)
    else panel.remove()
  }
  const send = async (): Promise<void> => {
    if (waiting().length === 0 && !panel.isConnected) return
    show()
    await flush((filed) =>
      sent.push(filed ? t('script.yourNoteSent', { number: filed.case }) : t('script.yourQuestionSent')),
    )
    show()
  }

  form?.addEventListener('submit', (event) => {
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>
    // The day is fixed now, so a note that is sent twice is the same note.
    const date = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
    // Where the browser refuses storage, the form is posted as it is.
    if (!keep({ action: form.action, fields: { ...fields, date } })) return
    event.preventDefault()
    form.reset()
    const eventField = form.elements.namedItem('event') as HTMLInputElement | null
    const questionField = form.elements.namedItem('question') as HTMLTextAreaElement
    if (eventField) eventField.value = fields.event ?? ''
    questionField.value = ''
    dispatchEvent(new Event(OUTBOX_CHANGED))
  })
  addEventListener(OUTBOX_CHANGED, () => {
    void send()
    panel.scrollIntoView()
  })
  for (const event of ['online', BACK_ONLINE]) addEventListener(event, send)
  setInterval(() => waiting().length > 0 && send(), RETRY_MS)
  void send()
}

function paragraph(...parts: (string | Node)[]): HTMLElement {
  const element = document.createElement('p')
  element.append(...parts)
  return element
}

function button(text: string, change: () => void): HTMLElement {
  const element = Object.assign(document.createElement('button'), { type: 'button', textContent: text })
  element.addEventListener('click', () => {
    change()
    dispatchEvent(new Event(OUTBOX_CHANGED))
  })
  return element
}

function describe(note: Note): HTMLElement {
  const { refusal, fields } = note
  const { question = '', decision = '' } = fields
  const start = inQuotes(`${question.slice(0, QUOTED_LENGTH)}${question.length > QUOTED_LENGTH ? '…' : ''}`)
  const discard = button(t('script.discardIt'), () => confirm(t('script.discardNoteGood')) && remove(note))
  if (isQuestion(note)) {
    const state = refusal
      ? t('script.questionRefused', { message: refusal.message, question })
      : t('script.questionKept', { start })
    return paragraph(state, ' ', discard)
  }
  if (!refusal) return paragraph(t('script.noteKeptDevice', { start }), ' ', discard)

  const ask = button(t('script.askInstead'), () => keep(asQuestion(note), note.key))
  if (refusal.code === 'unauthenticated') {
    const signIn = Object.assign(document.createElement('a'), { href: '/sign-in', textContent: t('script.signIn') })
    return paragraph(signIn, ' ', t('script.sendNoteKept', { start }), ' ', ask, discard)
  }
  const refused = t('script.noteRefusedSays', { message: refusal.message, question, decision })
  return paragraph(refused, ' ', refusal.code === 'forbidden' ? ask : '', discard)
}

/** Turns a note into a question that anyone may send. It keeps all that was typed. */
function asQuestion({ action, fields }: Note): Omit<Note, 'key'> {
  const { question, decision, event, table } = fields
  const details = [
    decision && t('script.atTableDecided', { decision }),
    [event, table && t('script.table', { table })].filter(Boolean).join(', '),
  ]
  return {
    action: action.replace(/\/desk\/rulesets\/([^/]+)\/notes$/, '/faq/$1/questions'),
    fields: { question: [question, ...details].filter(Boolean).join('\n\n') },
  }
}
