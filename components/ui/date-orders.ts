import { t } from '@/lib/domain/messages/message'

/** The choices for how a file's 03/04/2005 is to be read, as values and labels. */
export function dateOrderOptions(): [string, string][] {
  return [
    ['', t('import.notKnown')],
    ['dmy', t('import.aprilDayComes')],
    ['mdy', t('import.marchMonthComes')],
  ]
}
