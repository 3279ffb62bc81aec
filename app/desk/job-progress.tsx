'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { Meter } from '@/components/ui/bars'
import { ACTION_EVENT } from '@/components/ui/call-action'
import { describeJob, type JobStatus, PROGRESS_PATH } from '@/lib/domain/jobs'
import styles from './job-progress.module.css'

const POLL_MS = 700

/** A link gives no sign of when its download begins, so polling ends after this many answers with no job. */
const EMPTY_POLLS = 3

/** Shows how far the member's jobs have come, while an action is under way or after a click on a link with `data-job`. */
export function JobProgress(): ReactNode {
  const [jobs, setJobs] = useState<JobStatus[]>([])

  useEffect(() => {
    let pendingActions = 0
    let pollsLeft = 0
    let isPolling = false
    const poll = async (): Promise<void> => {
      if (isPolling) return
      isPolling = true
      for (;;) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS))
        if (pendingActions === 0 && pollsLeft === 0) break
        const found = await fetchJobs()
        if (found.length === 0 && pollsLeft > 0) pollsLeft--
        setJobs(pendingActions > 0 || pollsLeft > 0 ? found : [])
      }
      isPolling = false
    }
    const onAction = async (event: Event): Promise<void> => {
      pendingActions++
      void poll()
      await (event as CustomEvent<Promise<unknown>>).detail
      if (--pendingActions === 0 && pollsLeft === 0) setJobs([])
    }
    const onClick = ({ target }: MouseEvent): void => {
      if (!(target instanceof Element && target.closest('a[data-job]'))) return
      pollsLeft = EMPTY_POLLS
      void poll()
    }
    const listening = new AbortController()
    window.addEventListener(ACTION_EVENT, onAction, { signal: listening.signal })
    window.addEventListener('click', onClick, { signal: listening.signal })
    return () => listening.abort()
  }, [])

  return (
    <div aria-live="polite" className={styles.progress}>
      {jobs.map((job) => (
        <p key={job.id}>
          {describeJob(job)}
          {job.progress?.share !== undefined && <Meter share={job.progress.share} />}
        </p>
      ))}
    </div>
  )
}

/** The action itself reports any failure. */
function fetchJobs(): Promise<JobStatus[]> {
  return fetch(PROGRESS_PATH)
    .then((response) => (response.ok ? response.json() : []))
    .catch(() => [])
}
