'use client'

import { type ReactNode, useState } from 'react'
import { deskPaths } from '@/components/paths'
import { Choice, FieldGroup, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeCounts } from '@/lib/domain/redaction/find-names'
import { counted, listed } from '@/lib/domain/text'
import type { RedactionReport } from '@/lib/server/redaction/redaction-run'
import type { FormAction } from '@/lib/web/forms/action'
import { redactAction } from '../actions'
import { Hits, Stays } from './findings'

/** Redacting is offered only beside a preview of exactly what is typed. */
export function RedactForm({ ruleset, name, others }: { ruleset: string; name: string; others: string }): ReactNode {
  const [preview, setPreview] = useState<RedactionReport | null>(null)
  const [done, setDone] = useState<RedactionReport | null>(null)

  const send: FormAction = async (form) => {
    const isReal = form.get('step') === 'redact'
    if (isReal && !confirm('Redact this for good? Originals are rewritten, and it cannot be undone.'))
      return { ok: true, value: {} }
    const result = await redactAction(ruleset, form)
    if (!result.ok) return result
    ;(isReal ? setDone : setPreview)(result.value)
    return { ok: true, value: {} }
  }

  if (done) {
    const inPublic = done.stays.filter(({ isPublic }) => isPublic).length
    const title =
      inPublic > 0
        ? `Readers can still find the name in ${counted(inPublic, 'place')}`
        : done.stays.length > 0
          ? 'The name is redacted, except where listed below'
          : 'The name is redacted'
    return (
      <Notice tone={inPublic > 0 ? 'warn' : 'good'} title={title} role="status">
        <p>The redaction changed {describeCounts(done.counts)}.</p>
        <Stays stays={done.stays} />
      </Notice>
    )
  }
  const outdate = (): void => setPreview(null)
  return (
    <Form action={send}>
      <TextField
        name="name"
        label="Full name"
        hint="From now on nobody can type it in this ruleset. So give more than one word, if one is a plain word too."
        autoComplete="off"
        defaultValue={name}
        onChange={outdate}
      />
      <TextArea
        name="others"
        label="Addresses and other spellings"
        hint="One on each line: mail addresses, nicknames, a telephone number."
        defaultValue={others}
        onChange={outdate}
      />
      <Choice
        name="parts"
        label="Also the first name and the surname where they stand alone"
        hint="They may be someone else’s, or a plain word. The preview shows what would go."
        defaultChecked
        onChange={outdate}
      />
      <Submit look={preview ? 'button' : 'primary'}>Preview</Submit>
      {preview && (
        <section className={layout.card} aria-label="What would change">
          <h2>It would change {describeCounts(preview.counts)}</h2>
          <input type="hidden" name="previewed" value={preview.stamp} />
          <Hits hits={preview.hits} />
          {preview.namesakes.length > 0 && (
            <Notice title="Others share part of the name">
              To spare {listed(preview.namesakes)}, a first name or surname alone goes only from the threads that this
              person wrote in.
            </Notice>
          )}
          {preview.otherAddresses.length > 0 && (
            <Notice tone="warn" title="Other addresses">
              This name also wrote from {listed(preview.otherAddresses)}. Add those above if they are theirs.
            </Notice>
          )}
          {preview.files.length > 0 && (
            <Notice tone="warn" title="These files cannot be edited, so only their redacted text will be kept">
              {preview.files.map(({ evidence, heading }) => (
                <a key={evidence} href={deskPaths.item(ruleset, evidence)} target="_blank" rel="noopener">
                  {heading}
                </a>
              ))}
            </Notice>
          )}
          {preview.unread.length > 0 && (
            <FieldGroup
              name="pictures"
              label="Pictures and scans cannot be searched"
              hint="Look at each, and tick those that show the name. Their files are removed."
            >
              {preview.unread.map(({ evidence, heading }) => (
                <div key={evidence} className={layout.spread}>
                  <Choice name="pictures" value={evidence} label={heading} />
                  <a
                    href={deskPaths.item(ruleset, evidence)}
                    target="_blank"
                    rel="noopener"
                    aria-label={`Look at ${heading}`}
                  >
                    Look at it
                  </a>
                </div>
              ))}
            </FieldGroup>
          )}
          <Stays stays={preview.stays} />
          <Submit look="danger" name="step" value="redact">
            Redact for good
          </Submit>
        </section>
      )}
    </Form>
  )
}
