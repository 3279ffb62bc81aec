import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'

/** "3 hours ago", or the date once a month has passed. For server components only, since it reads the clock. */
export function Ago({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{describe(time, Math.floor((Date.now() - Date.parse(time)) / 60_000))}</time>
}

function describe(time: string, minutes: number): string {
  if (minutes < 1) return t('ui.justNow')
  if (minutes < 60) return t('ui.minutesAgo', { count: minutes })
  if (minutes < 60 * 24) return t('ui.hoursAgo', { count: Math.floor(minutes / 60) })
  return minutes < 60 * 24 * 31
    ? t('ui.daysAgo', { count: Math.floor(minutes / (60 * 24)) })
    : t('ui.on', { date: describeDate(time) })
}
