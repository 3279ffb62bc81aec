import type { Entry } from '../../domain/ledger/entry'
import { type FreeText, freeTextsIn } from '../../domain/ledger/free-text'
import type { Mask } from '../../domain/ledger/masks'
import { t } from '../../domain/messages/message'
import { type Run, recordHits } from './redaction-run'

/**
 * The masks that hide the name in all the free text of these entries: reasons, settings, the register, releases' names
 * and prefaces, event packs, and why a ruling is obsolete. The entries are as readers see them now.
 */
export function findMasks(run: Run, entries: Entry[]): Mask[] {
  const masks = entries.flatMap(({ sequence, statement, revisions }) => {
    const maskOf = ({ path, text, isName }: FreeText, ruling?: string): Mask[] => {
      const place = {
        key: `${sequence} ${ruling ?? ''}`,
        place: t('redaction.ledgerEntry', { sequence, subject: ruling ? 'obsolete' : String(path[0]), ruling }),
        path: `/faq/${run.scope.view.slug}/ledger/${sequence}`,
      }
      // The program words these reasons itself, from the names of the game's things.
      const isGenerated = path[0] === 'reason' && ['register', 'review'].includes(statement.kind)
      const hits = recordHits(run, place, text, isName || isGenerated ? run.redactor.whole : run.finderIn(null))
      return hits.length > 0 ? [{ sequence, ruling, path, hits }] : []
    }
    return [
      ...freeTextsIn(statement).flatMap((text) => maskOf(text)),
      ...revisions.flatMap(({ ruling, content: { status } }) =>
        freeTextsIn({ status }).flatMap((text) => maskOf(text, ruling)),
      ),
    ]
  })
  run.report.counts.entries = new Set(masks.map(({ sequence }) => sequence)).size
  return masks
}
