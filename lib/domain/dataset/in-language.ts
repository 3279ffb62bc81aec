// The dataset's elements for a program that shows one language: an up-to-date translation stands in place of its
// original, which moves to `original`.

import { wasReworded } from '../ledger/translations'
import type { View } from '../ledger/view'
import type { Dataset, DatasetRuling } from './schema'

type DatasetErratum = Dataset['errata'][number]
type DatasetTerm = Dataset['terms'][number]

export function rulingInLanguage(ruling: DatasetRuling, language: string | undefined): DatasetRuling {
  const translation = ruling.translations?.[language ?? '']
  if (!translation || translation.outdated) return ruling
  const original = {
    language: ruling.language ?? '',
    title: ruling.title,
    question: ruling.question,
    answer: ruling.answer,
  }
  return {
    ...ruling,
    language,
    title: translation.title ?? null,
    question: translation.question,
    answer: translation.answer,
    original,
  }
}

export function erratumInLanguage(erratum: DatasetErratum, language: string | undefined): DatasetErratum {
  const translation = erratum.translations?.[language ?? '']
  if (!translation || translation.outdated) return erratum
  return {
    ...erratum,
    title: translation.title,
    text: translation.text,
    original: { title: erratum.title, text: erratum.text },
  }
}

/** Its text is translated only if that was never reworded, since a term's translation does not say which text it is of. */
export function termInLanguage(view: View, term: DatasetTerm, language: string | undefined): DatasetTerm {
  const translation = term.translations?.[language ?? '']
  if (!translation) return term
  const { name, text, markdown } = term
  const texts = translation.text &&
    !wasReworded(view, term.id) && { text: translation.text, markdown: translation.markdown }
  return { ...term, name: translation.name, ...texts, original: { name, text, markdown } }
}

export function datasetInLanguage(view: View, dataset: Dataset, language: string): Dataset {
  return {
    ...dataset,
    terms: dataset.terms.map((term) => termInLanguage(view, term, language)),
    errata: dataset.errata.map((erratum) => erratumInLanguage(erratum, language)),
    rulings: dataset.rulings.map((ruling) => rulingInLanguage(ruling, language)),
    translatedInto: language,
  }
}
