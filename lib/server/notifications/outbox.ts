import { type Db, db } from '../db/installation'

/** The server stores its public address under this key while it has an SMTP server, so every process knows. */
const SETTING = 'mail-links'

export interface Letter {
  subject: string
  text: string
  /** The page that it links to. */
  path: string
  footer?: string
  /** The single-use link that `path` is. If that is revoked first, the mail is not sent. */
  linkId?: string
}

/** A mail as its job holds it. */
export interface StoredLetter {
  recipient: string
  subject: string
  body: string
}

export async function announceMail(publicUrl: string | null): Promise<void> {
  if (publicUrl)
    await db().setting.upsert({
      where: { key: SETTING },
      create: { key: SETTING, value: publicUrl },
      update: { value: publicUrl },
    })
  else await db().setting.deleteMany({ where: { key: SETTING } })
}

export async function sendsMail(): Promise<boolean> {
  return (await db().setting.count({ where: { key: SETTING } })) > 0
}

/** Stores mail in the caller's transaction, so it goes only if the write stands. False if no mail is sent at all. */
export async function queueMail(
  tx: Db,
  recipients: string[],
  { subject, text, path, footer, linkId }: Letter,
): Promise<boolean> {
  const origin = recipients.length > 0 && (await tx.setting.findUnique({ where: { key: SETTING } }))
  if (!origin) return false
  const body = [text, origin.value + path, footer].filter(Boolean).join('\n\n')
  const job = { kind: 'mail', actor: 'system', linkId, dueAt: new Date() }
  await tx.job.createMany({
    data: recipients.map((recipient) => ({ ...job, letter: { recipient, subject, body } satisfies StoredLetter })),
  })
  return true
}
