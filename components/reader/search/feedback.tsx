import { ThumbsDown, ThumbsUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { paths } from '../../paths'
import { Button } from '../../ui/button'
import styles from './search.module.css'

interface Props {
  view: View
  text: string
  ruling: string
  /** The address at which the reader can ask the council instead. */
  ask: string | null
}

/** Lets a reader say whether a ruling answered their search. The page's script sends it in place. */
export function Feedback({ view, text, ruling, ask }: Props): ReactNode {
  return (
    <form method="post" action={paths.feedback(view.slug)} className={styles.feedback} data-feedback data-screen>
      <input type="hidden" name="q" value={text} />
      <input type="hidden" name="ruling" value={ruling} />
      {view.past?.pack && <input type="hidden" name="event" value={view.past.pack.number} />}
      <Button type="submit" look="quiet" name="answered" value="yes">
        <Icon shape={ThumbsUp} size={17} /> {t('search.itAnswered')}
      </Button>
      <Button type="submit" look="quiet" name="answered" value="no">
        <Icon shape={ThumbsDown} size={17} /> {t('search.itDidNot')}
      </Button>
      <span role="status" />
      {ask && (
        <a href={ask} hidden data-instead>
          {t('reader.askTheCouncil')}
        </a>
      )}
    </form>
  )
}
