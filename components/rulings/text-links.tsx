import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import type { Term } from '@/lib/domain/register/items'
import { symbolCalled } from '@/lib/domain/register/symbols'
import type { Links } from '@/lib/domain/richtext/html'
import { withSymbols } from '@/lib/domain/richtext/html'
import { termCalled } from '@/lib/domain/terms/find-term'
import { outermostNamings } from '@/lib/domain/terms/recognise'
import { tokenise } from '@/lib/domain/words/tokenise'
import { pathsIn } from '../paths'

/** A name is recognised without its article, which belongs in the link all the same. */
const ARTICLE = 'The '

/** How a view's texts show mentions and symbols. */
export function linksIn(view: View): Links {
  return { mention: pathsIn(view).ruling, symbol: (name) => symbolCalled(view.register, name) }
}

/**
 * Like `linksIn`, and the first use of each term leads to its page. `ruling` is the id of the ruling whose text it is,
 * and `here` the term whose page this is.
 */
export function termLinksIn(view: View, { ruling = '', here }: { ruling?: string; here?: Term } = {}): Links {
  const linked = new Set([here])
  const isMeant = (term: Term): boolean => term !== here && !term.excluded?.includes(ruling)
  const isFirstUse = (term: Term): boolean => !linked.has(term) && Boolean(linked.add(term))
  const pathOf = ({ id }: Term): string => pathsIn(view).term(view.slug, id)
  return {
    ...linksIn(view),
    terms: (text, isMidSentence) =>
      outermostNamings(view.register, text, tokenise(text), isMidSentence)
        .filter(({ term }) => isMeant(term) && isFirstUse(term))
        .map(({ term, start, end }) => {
          const hasArticle = term.name.startsWith(ARTICLE) && text.endsWith(ARTICLE, start)
          return { start: hasArticle ? start - ARTICLE.length : start, end, href: pathOf(term) }
        }),
    termCalled(name) {
      const term = termCalled(view.register, name)
      return term?.text && term.recognition !== 'off' && !term.excluded?.includes(ruling) ? pathOf(term) : undefined
    },
  }
}

/** Plain text, with the picture of each symbol in it, and any highlights that `links` gives. */
export function Words({ view, links, children }: { view: View; links?: Links; children: string }): ReactNode {
  if (!links?.highlights && (view.register.symbols.size === 0 || !children.includes('['))) return children
  // biome-ignore lint/security/noDangerouslySetInnerHtml: withSymbols escapes all text.
  return <span dangerouslySetInnerHTML={{ __html: withSymbols(children, links ?? linksIn(view)) }} />
}
