import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { counted } from '@/lib/domain/text'

/** "3 hours ago", or the date once a month has passed. For server components only, since it reads the clock. */
export function Ago({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{describe(time, Math.floor((Date.now() - Date.parse(time)) / 60_000))}</time>
}

function describe(time: string, minutes: number): string {
  if (minutes < 1) return 'just now'
  if (minutes < 60) return `${counted(minutes, 'minute')} ago`
  if (minutes < 60 * 24) return `${counted(Math.floor(minutes / 60), 'hour')} ago`
  return minutes < 60 * 24 * 31 ? `${counted(Math.floor(minutes / (60 * 24)), 'day')} ago` : `on ${describeDate(time)}`
}
