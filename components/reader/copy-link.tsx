import { Copy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { t } from '@/lib/domain/messages/message'
import { Button } from '../ui/button'

interface Props {
  label: string
  /** The page's script makes it a whole address. */
  path: string
  /** What to copy, with `%s` where the address goes. */
  pattern?: string
}

/** A reading page has no React in the browser, so its buttons say in attributes what its script is to do. */
export function CopyLink({ label, path, pattern = '%s' }: Props): ReactNode {
  return (
    <Button look="quiet" data-needs-script data-screen data-copy={pattern} data-path={path}>
      <Icon shape={Copy} size={17} /> <span aria-live="polite">{label}</span>
    </Button>
  )
}

export function CopyEmbed({ path, title }: { path: string; title: string }): ReactNode {
  const pattern = `<iframe src="%s" title="${title.replace(/["<&%]/g, '')}" width="100%" height="360"></iframe>`
  return <CopyLink label={t('reader.copyEmbedCode')} path={path} pattern={pattern} />
}
