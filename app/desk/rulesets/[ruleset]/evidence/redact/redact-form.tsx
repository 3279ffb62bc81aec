'use client'

import { type ReactNode, useState } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Choice, FieldGroup, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeCounts } from '@/lib/domain/evidence/redact'
import { listed } from '@/lib/domain/text'
import type { RedactionReport } from '@/lib/server/evidence/redaction-run'
import type { FormAction } from '@/lib/web/action'
import { redactAction } from '../actions'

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
    return (
      <Notice tone="good" title="The name is redacted" role="status">
        <p>It changed {describeCounts(done.counts)}.</p>
        <Remaining ruleset={ruleset} report={done} />
      </Notice>
    )
  }
  const outdate = (): void => setPreview(null)
  return (
    <Form action={send}>
      <TextField name="name" label="Full name" autoComplete="off" defaultValue={name} onChange={outdate} />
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
          <ul className={layout.rows}>
            {preview.spellings.slice(0, 40).map(({ text, count, example }) => (
              <li key={text}>
                <strong>{text}</strong> × {count}
                <p className={layout.muted}>…{example}…</p>
              </li>
            ))}
          </ul>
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
          <Remaining ruleset={ruleset} report={preview} />
          <Submit look="danger" name="step" value="redact">
            Redact for good
          </Submit>
        </section>
      )}
    </Form>
  )
}

function Remaining({
  ruleset,
  report: { rulings, proposals },
}: {
  ruleset: string
  report: RedactionReport
}): ReactNode {
  if (rulings.length + proposals.length === 0) return null
  return (
    <p className={layout.row}>
      The name stays in the own words of these, until someone edits them:
      {rulings.map((id) => (
        <a key={id} href={paths.ruling(id)}>
          {id}
        </a>
      ))}
      {proposals.map((number) => (
        <a key={number} href={deskPaths.proposal(ruleset, number)}>
          Proposal {number}
        </a>
      ))}
    </p>
  )
}
