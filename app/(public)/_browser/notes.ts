import { t } from '@/lib/domain/messages/message'
import { flush, keep, type Note, remove, waiting } from './outbox'
import { BACK_ONLINE } from './protocol'

const RETRY_MS = 20_000
/** How many characters of its question name a note. */
const QUOTED_LENGTH = 40

/** Files a referee's note through the outbox. Every page sends what waits there, and says so. */
export function enableNotes(): void {
  const form = document.querySelector<HTMLFormElement>('form[data-note]')
  const sent: string[] = []
  const panel = Object.assign(document.createElement('aside'), {
    className: 'outbox',
    ariaLabel: t('script.notesDevice'),
    ariaLive: 'polite',
  })

  const show = (): void => {
    const lines = [...sent.map((text) => paragraph(text)), ...waiting().map((note) => describe(note, show))]
    panel.replaceChildren(...lines)
    if (lines.length > 0) document.body.append(panel)
    else panel.remove()
  }
  const send = async (): Promise<void> => {
    if (waiting().length === 0) return
    show()
    await flush((number) => sent.push(t('script.yourNoteSent', { number })))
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
    const eventField = form.elements.namedItem('event') as HTMLInputElement
    eventField.value = fields.event ?? ''
    void send()
  })
  for (const event of ['online', BACK_ONLINE]) addEventListener(event, send)
  setInterval(send, RETRY_MS)
  void send()
}

function paragraph(...parts: (string | Node)[]): HTMLElement {
  const element = document.createElement('p')
  element.append(...parts)
  return element
}

function describe(note: Note, onRemove: () => void): HTMLElement {
  const { question = '', decision = '' } = note.fields
  const start = `“${question.slice(0, QUOTED_LENGTH)}${question.length > QUOTED_LENGTH ? '…' : ''}”`
  if (!note.refusal) return paragraph(t('script.noteKeptDevice', { start }))
  if (note.refusal.code === 'unauthenticated') {
    const signIn = Object.assign(document.createElement('a'), { href: '/sign-in', textContent: t('script.signIn') })
    return paragraph(signIn, ' ', t('script.sendNoteKept', { start }))
  }
  const discard = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: t('script.discardIt'),
  })
  discard.addEventListener('click', () => {
    if (confirm(t('script.discardNoteGood'))) remove(note)
    onRemove()
  })
  return paragraph(t('script.noteRefusedSays', { message: note.refusal.message, question, decision }), ' ', discard)
}
