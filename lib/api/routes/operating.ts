import { verificationSchema } from '../../domain/verification'
import { downloadBackup } from '../../server/backup/download-backup'
import { auditPageSchema, auditQuerySchema, readAudit } from '../../server/members/read-audit'
import { verify } from '../../server/verify/verify'
import { answers, answersWithFile, forMembers, router } from '../router'

const get = { method: 'get' as const, tags: ['Operating'], ...forMembers() }

export const operating = router()

operating.openapi(
  {
    ...get,
    path: '/backup',
    summary: 'Download a backup of the whole installation',
    responses: answersWithFile('A gzipped tar file. Keep it private.', 'application/gzip'),
  },
  (context) => downloadBackup(context.get('actor')),
)

operating.openapi(
  {
    ...get,
    path: '/verification',
    summary: 'Check the ledgers, releases and originals against their hashes',
    responses: answers('All is well if "damage" is empty.', verificationSchema),
  },
  async ({ get, json }) => json(await verify(get('actor')), 200),
)

operating.openapi(
  {
    ...get,
    path: '/audit',
    summary: 'Read the audit log',
    request: { query: auditQuerySchema },
    responses: answers('Newest first.', auditPageSchema),
  },
  async ({ req, get, json }) => json(await readAudit(get('actor'), req.valid('query')), 200),
)
