import { parentPort, workerData } from 'node:worker_threads'
import type { Job } from './typesetter'

const job: Job = workerData
const bytes =
  job.make === 'pdf'
    ? (await import('../../formats/export/pdf')).toPdf(job.book)
    : await (await import('../../formats/export/site')).toSiteZip(job)
parentPort?.postMessage(bytes)
