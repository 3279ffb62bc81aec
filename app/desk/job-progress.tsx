'use client'

import { usePathname, useRouter } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'
import { Meter } from '@/components/ui/bars'
import { ACTION_EVENT } from '@/components/ui/call-action'
import { NewTabLink } from '@/components/ui/layout'
import { describeJob, type JobStatus, PROGRESS_PATH, RESUMED_KINDS } from '@/lib/domain/jobs'
import { t } from '@/lib/domain/messages/message'
import styles from './job-progress.module.css'

const POLL_MS = 700

/** A link gives no sign of when its download begins, so polling ends after this many answers with no job. */
const EMPTY_POLLS = 3

const JOBS_PAGE = '/desk/jobs'

/**
 * Shows how far the member's jobs have come. It asks as a page opens, while an action is under way, after a click on a
 * link with `data-job`, and then for as long as there is a job. On the list of jobs it keeps asking, and keeps that current.
 */
export function JobProgress(): ReactNode {
  const [jobs, setJobs] = useState<JobStatus[]>([])
  // The server stopped answering while a job was shown.
  const [isCutOff, setCutOff] = useState(false)
  const { refresh } = useRouter()
  const isJobsPage = usePathname() === JOBS_PAGE

  useEffect(() => {
    const listening = new AbortController()
    let shown: JobStatus[] = []
    let pendingActions = 0
    let emptyPollsLeft = isJobsPage ? Number.POSITIVE_INFINITY : 1
    let isPolling = false
    let wasLinkClicked = false
    const poll = async (): Promise<void> => {
      if (isPolling) return
      isPolling = true
      for (;;) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS))
        if (listening.signal.aborted || pendingActions + emptyPollsLeft + shown.length === 0) break
        const found = await fetchJobs()
        if (shown.some(({ kind }) => RESUMED_KINDS.includes(kind))) setCutOff(found === null)
        // A download leaves the page as it was, although the page may say when the last one was taken.
        const hasNews = isJobsPage ? shown.length + (found?.length ?? 0) > 0 : wasLinkClicked && found?.length === 0
        if (found && hasNews) refresh()
        shown = found ?? []
        if (shown.length === 0 && emptyPollsLeft > 0) emptyPollsLeft--
        setJobs(shown)
      }
      isPolling = false
      wasLinkClicked = false
    }
    const onAction = async (event: Event): Promise<void> => {
      pendingActions++
      setCutOff(false)
      void poll()
      await (event as CustomEvent<Promise<unknown>>).detail
      pendingActions--
    }
    const onClick = ({ target }: MouseEvent): void => {
      if (!(target instanceof Element && target.closest('a[data-job]'))) return
      emptyPollsLeft += EMPTY_POLLS
      wasLinkClicked = true
      void poll()
    }
    window.addEventListener(ACTION_EVENT, onAction, { signal: listening.signal })
    window.addEventListener('click', onClick, { signal: listening.signal })
    void poll()
    return () => listening.abort()
  }, [isJobsPage, refresh])

  return (
    <div aria-live="polite" className={styles.progress}>
      {jobs.map((job) => (
        <p key={job.id}>
          {describeJob(job)}
          {job.progress?.share !== undefined && <Meter share={job.progress.share} />}
        </p>
      ))}
      {isCutOff && (
        <p>
          {t('job.cutOff')}
          <NewTabLink href={JOBS_PAGE}>{t('job.seeJobs')}</NewTabLink>
        </p>
      )}
    </div>
  )
}

/** Gives null if the server does not answer. */
function fetchJobs(): Promise<JobStatus[] | null> {
  return fetch(PROGRESS_PATH)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null)
}
