import { countChanges } from '@/lib/domain/ledger/numbering'
import { t } from '@/lib/domain/messages/message'
import { numberingsOf } from '@/lib/domain/precedent/rule-traces'
import { findItem } from '@/lib/domain/register/lookup'
import { ruleChanges } from '@/lib/domain/review/rule-changes'
import { paths, pathsIn } from '../../paths'
import { RuleChanges } from '../../review/rule-changes'
import { Heading } from '../../ui/layout'
import type { Routed } from '../routing/page'
import type { Visit } from '../routing/visit'
import { found, viewAskedFor } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { rulesOfPrinting } from './rule-list'

/** What one printing changed. Where the text is not public, it gives only the numbers. */
export async function printingPage(visit: Visit<'ruleset' | 'id' | 'number'>): Promise<Routed> {
  const view = await viewAskedFor(visit)
  const publication = found(findItem(view.register.publications, visit.params.id.toLowerCase()))
  const nth = Number(visit.params.number)
  const printings = numberingsOf(view, publication)
  const printing = found(printings[nth - 1])
  const earlier = found(printings[nth - 2])
  const title = t('reader.whatPrintingChanged', { name: printing.name })
  const body = (
    <RulesetFrame view={view} narrow today={paths.printing(view.slug, publication.id, nth)}>
      <Heading
        title={title}
        above={<a href={pathsIn(view).publication(view.slug, publication.id)}>{publication.name}</a>}
      >
        {t('import.printingCompared', { name: printing.name, with: earlier.name, ...countChanges(earlier, printing) })}
      </Heading>
      <RuleChanges
        changes={ruleChanges(printing, rulesOfPrinting(view, earlier), rulesOfPrinting(view, printing))}
        path={pathsIn(view).printing(view.slug, publication.id, nth)}
        query={visit.query}
      />
    </RulesetFrame>
  )
  return { title, body }
}
