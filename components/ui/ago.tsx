import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'

/** "3 hours ago", or the date once a month has passed. For server components only, since it reads the clock. */
export function Ago({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{describe(time, Math.floor((Date.now() - Date.parse(time)) / 60_000))}</time>
}

function describe(time: string, minutes: number): string {
  const hours = Math.floor(minutes / 60)
  const days = Math.floor(hours / 24)
  if (minutes < 1) return t('ui.justNow')
  if (hours < 1) return t('ui.minutesAgo', { count: minutes })
  if (days < 1) return t('ui.hoursAgo', { count: hours })
  return days < 31 ? t('ui.daysAgo', { count: days }) : t('ui.onDate', { date: describeDate(time) })
}

/** Gives the "14:05" of an ISO time. It is empty for a date that has no time. */
export function timeOfDay(time: string): string {
  return time.slice(11, 16)
}
