const ENGLISH = `a about am an and any are as at be been being but by can cannot cant could did do does doesnt dont for
  from get gets got had has have he her him his how i if im in into is isnt it its ive just me may my of on or our she
  should so some such than that the their them then there these they this those to us versus vs was we were what whats
  when where whether which who why will with would you your`

/** "Die", "man" and "hat" are missing on purpose: in English they carry meaning. */
const GERMAN = `aber als auf aus bei beim bin da darf das dass dem den denn der des doch du durch durfen ein eine einem
  einen einer eines er es fur gibt haben ich im ist kann konnen mein meine meinem meinen meiner mit muss mussen noch ob
  oder sein seine seinem seinen seiner sich sie sind um und vom von wann welche wenn wer werden wie wir wird wo zu zum zur`

/** The words that are too common to tell rulings apart, in lower case and without accents or apostrophes. */
export const STOP_WORDS: ReadonlySet<string> = new Set(`${ENGLISH} ${GERMAN}`.split(/\s+/))

const ENGLISH_STOP_WORDS: ReadonlySet<string> = new Set(ENGLISH.split(/\s+/))

export function isEnglishStopWord(folded: string): boolean {
  return ENGLISH_STOP_WORDS.has(folded)
}
