import { readDate } from '../dates/read-date'
import { msg } from '../messages/message'
import { refusingAt } from '../refusal'
import { isSafeHref } from '../richtext/nodes'
import type { Reference } from './entry'
import type { RegisterDraft } from './register-draft'

/** Files each reference as a publication. One that is there already keeps its fields, and gains an address if it had none. */
export function addReferences(references: Reference[], draft: RegisterDraft): void {
  for (const { name, url } of references) {
    const address = isSafeHref(url) ? { url } : {}
    const date = readDate(/\b\d{8}\b|\b\d{4}-\d\d-\d\d\b/.exec(name)?.[0] ?? '').dmy
    const id = refusingAt(msg('import.referenceCannotStored', { name: name.slice(0, 60) }), () =>
      draft.file('publications', name, { kind: 'web', date, ...address }),
    )
    const publication = draft.item('publications', id)
    if (publication && !publication.url && address.url) draft.put('publications', { ...publication, ...address })
  }
}
