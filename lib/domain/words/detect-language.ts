import { francAll } from 'franc-min'
import { indexBy } from '../index-by'
import { languageName } from '../messages/languages'
import { languageOfLocale } from '../messages/locale'
import type { Message } from '../messages/message'
import { msg } from '../messages/message'
import { languageOf } from './language'
import { tokenise } from './tokenise'

/** A shorter text is too often taken for another language. With this, 1 of two games' 3,453 English questions and answers is. */
const MIN_LETTERS = 40

/** The library scores the likeliest language 1. The expected one must score less than this to be ruled out. */
const MAX_SCORE_OF_EXPECTED = 0.8

/** The languages that are told apart, by the library's codes. Rarer ones would claim short texts. */
const CODES = 'eng deu fra ita spa por nld swe pol ces hun ell tur rus ukr jpn kor cmn'.split(' ')

/** It captures the word if that is German. */
const OPENING = /^(?:(ja|nein)|yes|no)(?:[.,;:!]|$)/i

/** Gives the language that a text is clearly in, if that is not the one expected. Null if it may be, or nobody can tell. */
export function languageOtherThan(expected: string, text: string): string | null {
  const language = languageOfLocale(expected)
  if ((text.match(/\p{L}/gu)?.length ?? 0) < MIN_LETTERS) {
    if (language !== 'en' && language !== 'de') return null
    // An opening Yes or No, or else their stop words, still tell English from German.
    const opening = OPENING.exec(text)
    const found = opening ? (opening[1] ? 'de' : 'en') : languageOf(tokenise(text))
    return found === language ? null : found
  }
  if (!CODES.some((code) => tagOf(code) === language)) return null
  const scores = new Map(
    francAll(text.slice(0, SAMPLE.length), { only: CODES }).map(([code, score]) => [tagOf(code), score]),
  )
  const [likeliest = 'und'] = scores.keys()
  return likeliest !== 'und' && (scores.get(language) ?? 0) < MAX_SCORE_OF_EXPECTED ? likeliest : null
}

/** So many texts of a file, and so much of each, are enough. In a longer text the library's scores lie closer together. */
const SAMPLE = { texts: 41, length: 160 }

/** Like `languageOtherThan`, for a file: the language of a third of its texts or more. Each is read only if it is needed. */
export function languageOfMost(expected: string, texts: (() => string)[]): string | null {
  // An odd step, so that it takes questions and answers alike.
  const step = Math.floor(texts.length / SAMPLE.texts / 2) * 2 + 1
  const sample = texts.flatMap((text, at) => (at % step === 0 ? text() : [])).filter(Boolean)
  const votes = indexBy(sample, (text) => [languageOtherThan(expected, text)])
  const [[language, voters] = [null, []]] = [...votes].sort(([, a], [, b]) => b.length - a.length)
  return voters.length * 3 >= sample.length ? language : null
}

/** "deu" gives "de". */
function tagOf(code: string): string {
  return Intl.getCanonicalLocales(code)[0] ?? code
}

/** Says so if a draft's question and answer seem to be in different languages, or both in another than `language`. */
export function languageWarning(language: string, question: string, answer: string): Message | null {
  const asked = languageOtherThan(language, question)
  const answered = languageOtherThan(language, answer)
  const found = asked ?? answered
  if (!found) return null
  const names = { found: languageName(found), expected: languageName(language) }
  const part = asked && answered ? 'both' : (asked && 'question') || 'answer'
  return msg('editor.seemsOtherLanguage', { part, ...names })
}
