'use client'

import { type ReactNode, useState } from 'react'
import { deskPaths } from '@/components/paths'
import { Choice, FieldGroup, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, NewTabLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import { describeCounts } from '@/lib/domain/redaction/find-names'
import { listed } from '@/lib/domain/text'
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
    if (isReal && !confirm(t('redaction.redactGoodOriginals'))) return { ok: true, value: {} }
    const result = await redactAction(ruleset, form)
    if (!result.ok) return result
    if (isReal) setDone(result.value)
    else setPreview(result.value)
    return { ok: true, value: {} }
  }

  if (done) {
    const inPublic = done.stays.filter(({ isPublic }) => isPublic).length
    const title =
      inPublic > 0
        ? t('redaction.readersCanStill', { count: inPublic })
        : t('redaction.nameRedacted', { exceptions: done.stays.length })
    return (
      <Notice tone={inPublic > 0 ? 'warn' : 'good'} title={title} role="status">
        <p>{t('redaction.theRedactionChanged', { counts: describeCounts(done.counts) })}</p>
        <Stays stays={done.stays} />
      </Notice>
    )
  }
  const clearPreview = (): void => setPreview(null)
  return (
    <Form action={send}>
      <TextField
        name="name"
        {...labelAndHint('redaction.fullName')}
        autoComplete="off"
        defaultValue={name}
        onChange={clearPreview}
      />
      <TextArea
        name="others"
        {...labelAndHint('redaction.addressesOtherSpellings')}
        defaultValue={others}
        onChange={clearPreview}
      />
      <Choice name="parts" {...labelAndHint('redaction.alsoFirstName')} defaultChecked onChange={clearPreview} />
      <Submit look={preview ? 'button' : 'primary'}>{t('redaction.preview')}</Submit>
      {preview && (
        <Card
          aria-label={t('redaction.whatWouldChange')}
          title={t('redaction.itWouldChange', { counts: describeCounts(preview.counts) })}
        >
          <input type="hidden" name="previewed" value={preview.stamp} />
          <Hits hits={preview.hits} />
          {preview.namesakes.length > 0 && (
            <Notice title={t('redaction.othersSharePart')}>
              {t('redaction.spareFirstName', { list: listed(preview.namesakes) })}
            </Notice>
          )}
          {preview.otherAddresses.length > 0 && (
            <Notice tone="warn" title={t('redaction.otherAddresses')}>
              {t('redaction.nameAlsoWrote', { list: listed(preview.otherAddresses) })}
            </Notice>
          )}
          {preview.files.length > 0 && (
            <Notice tone="warn" title={t('redaction.theseFilesCannot')}>
              {preview.files.map(({ evidence, heading }) => (
                <NewTabLink key={evidence} href={deskPaths.item(ruleset, evidence)}>
                  {heading}
                </NewTabLink>
              ))}
            </Notice>
          )}
          {preview.unread.length > 0 && (
            <FieldGroup name="pictures" {...labelAndHint('redaction.picturesScansCannot')}>
              {preview.unread.map(({ evidence, heading }) => (
                <div key={evidence} className={layout.spread}>
                  <Choice name="pictures" value={evidence} label={heading} />
                  <NewTabLink href={deskPaths.item(ruleset, evidence)} aria-label={t('redaction.lookAt', { heading })}>
                    {t('redaction.lookAtIt')}
                  </NewTabLink>
                </div>
              ))}
            </FieldGroup>
          )}
          <Stays stays={preview.stays} />
          <Submit look="danger" name="step" value="redact">
            {t('redaction.redactForGood')}
          </Submit>
        </Card>
      )}
    </Form>
  )
}
