import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { memoise } from '@/lib/domain/memoise'
import { readersLanguage } from '../reading'

interface Props {
  shape: LucideIcon
  size: number
  strokeWidth?: number
}

const PLACEHOLDER = /<svg data-icon="(\d+)" aria-hidden="true"><\/svg>/g

/** Each icon that a reading page has used, by the number of its placeholder. */
const used: { props: Props; html?: string }[] = []
const numberOf = memoise((shape: LucideIcon) =>
  memoise((size: number) =>
    memoise((strokeWidth: number | undefined) => used.push({ props: { shape, size, strokeWidth } }) - 1),
  ),
)

/**
 * An icon beside a label. On a reading page it is a placeholder until `fillIcons`, since drawing the same few icons
 * again took a quarter of the time to render a ruling.
 */
export function Icon(props: Props): ReactNode {
  const { shape, size, strokeWidth } = props
  return readersLanguage() === null ? (
    draw(props)
  ) : (
    <svg data-icon={numberOf(shape)(size)(strokeWidth)} aria-hidden="true" />
  )
}

/** Replaces the placeholders in a reading page's HTML. `toHtml` is called once for each icon in the process's life. */
export function fillIcons(html: string, toHtml: (icon: ReactNode) => string): string {
  return html.replace(PLACEHOLDER, (placeholder, number: string) => {
    const icon = used[Number(number)]
    if (!icon) return placeholder
    // It names its namespace, which HTML ignores.
    icon.html ??= toHtml(draw(icon.props)).replace(' xmlns="http://www.w3.org/2000/svg"', '')
    return icon.html
  })
}

function draw({ shape: Shape, size, strokeWidth }: Props): ReactNode {
  return <Shape size={size} strokeWidth={strokeWidth} aria-hidden />
}
