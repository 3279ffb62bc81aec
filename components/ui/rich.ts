import {
  type ComponentProps,
  cloneElement,
  createElement,
  Fragment,
  isValidElement,
  type ReactElement,
  type ReactNode,
} from 'react'
import { type Code, formatMessage, type ParamsOf } from '@/lib/domain/messages/message'

/**
 * Gives a message that has tags in it, as React nodes. Each tag takes an element: the words of `<link>Read it</link>`
 * become the children of `{ link: linkTo(path) }`, and an empty tag, `<time></time>`, leaves its element as it is.
 */
export function rich<Named extends Code>(code: Named, ...given: ParamsOf<Named, ReactElement>): ReactNode {
  // The union of every message's parameters is more than the compiler can represent.
  const [params] = given as unknown as [Record<string, unknown>?]
  const values = Object.entries(params ?? {}).map(([name, value]) => [
    name,
    isValidElement(value) ? tagFor(value) : value,
  ])
  return createElement(Fragment, null, ...formatMessage<ReactNode>(code, Object.fromEntries(values)))
}

function tagFor(element: ReactElement): (words: ReactNode[]) => ReactNode {
  return (words) => (words.some(Boolean) ? cloneElement(element, undefined, ...words) : element)
}

/** Gives the element for a tag whose words are a link. */
export function linkTo(href: string, attributes?: ComponentProps<'a'>): ReactElement {
  return createElement('a', { href, ...attributes })
}
