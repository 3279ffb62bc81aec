import type { ComponentProps, ReactNode } from 'react'
import styles from './button.module.css'

export type Look = 'button' | 'primary' | 'danger' | 'quiet'

export function Button({ look = 'button', ...props }: ComponentProps<'button'> & { look?: Look }): ReactNode {
  return <button type="button" className={styles[look]} {...props} />
}

export function LinkButton({ look = 'button', ...props }: ComponentProps<'a'> & { look?: Look }): ReactNode {
  return <a className={styles[look]} {...props} />
}

/** A button that stands alone in a stack, which would otherwise stretch it to the full width. */
export function StackedButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <span>
      <Button {...props} />
    </span>
  )
}
