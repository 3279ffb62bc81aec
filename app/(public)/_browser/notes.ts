import { flush, keep, type Note, remove, waiting } from './outbox'
import { BACK_ONLINE } from './protocol'

const RETRY_MS = 20_000

/** Files a referee's note through the outbox. Every page sends what waits there, and says so. */
export function enableNotes(): void {
  const form = document.querySelector<HTMLFormElement>('form[data-note]')
  const sent: string[] = []
  const panel = Object.assign(document.createElement('aside'), {
    className: 'outbox',
    ariaLabel: 'Notes on this device',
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
    await flush((number) => sent.push(`Your note was sent. It is case ${number}.`))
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
  const start = `“${question.slice(0, 40)}${question.length > 40 ? '…' : ''}”`
  if (!note.refusal)
    return paragraph(`The note ${start} is kept on this device, and will be sent when there is a signal.`)
  if (note.refusal.code === 'unauthenticated') {
    const signIn = Object.assign(document.createElement('a'), { href: '/sign-in', textContent: 'Sign in' })
    return paragraph(signIn, ` to send the note ${start}. It is kept on this device until then.`)
  }
  const discard = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Discard it' })
  discard.addEventListener('click', () => {
    if (confirm('Discard this note for good?')) remove(note)
    onRemove()
  })
  return paragraph(`A note was refused. ${note.refusal.message} It says: “${question}” ${decision} `, discard)
}
