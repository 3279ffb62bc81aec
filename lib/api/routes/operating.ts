import { z } from 'zod'
import { jobSchema, listedJobSchema } from '../../domain/jobs'
import { verificationSchema } from '../../domain/verification'
import { downloadBackup } from '../../server/jobs/download-backup'
import { listJobs, readProgress } from '../../server/jobs/list-jobs'
import { runJob } from '../../server/jobs/run-job'
import { auditPageSchema, auditQuerySchema, readAudit } from '../../server/members/read-audit'
import { answers, answersWithFile, forMembers, forRecentCallers, router } from '../router'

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
  async ({ get, json }) => json(await runJob('verification', get('actor'), {}), 200),
)

operating.openapi(
  {
    ...get,
    path: '/jobs',
    summary: 'List the latest jobs',
    description: 'An admin gets everyone’s, and any other member their own.',
    responses: answers('Newest first.', z.object({ jobs: z.array(listedJobSchema) })),
  },
  async ({ get, json }) => json({ jobs: await listJobs(get('actor')) }, 200),
)

operating.openapi(
  {
    ...get,
    ...forRecentCallers(),
    path: '/jobs/progress',
    summary: 'See how far your own jobs have come',
    description: 'Ask while a slow request is under way. It answers even while that holds the database.',
    responses: answers('Those that are waiting or running.', z.object({ jobs: z.array(jobSchema) })),
  },
  async ({ get, json }) => json({ jobs: await readProgress(get('actor')) }, 200),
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
