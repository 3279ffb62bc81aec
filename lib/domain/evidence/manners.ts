// What people write around what they have to say, in English and German. Each is tested on one trimmed line or paragraph.

export const GREETING = /^(hi|hello|hey|dear|hallo|hoi|liebe[rs]?|salü|sali|grüezi|guten|moin)(?!\p{L})[^.?]{0,30}$/iu

const ENGLISH_FAREWELL = 'regards|(best|kind|warm) (regards|wishes)|best,|cheers|thanks|thank you'
/** "Viele liebe Grüsse", "Danke", "MfG". */
const GERMAN_FAREWELL = String.raw`(\S+ ){0,2}gr(ü|ue|u)(ss|ß)\S*|danke|merci|lg|mfg`
export const FAREWELL = new RegExp(String.raw`^(${ENGLISH_FAREWELL}|${GERMAN_FAREWELL})(?!\p{L})[^.?]{0,30}$`, 'iu')

/** A reply that only agrees or thanks: "+1", "Sounds good", "Great, thanks". */
export const ASSENT =
  /^(\+1|agreed?|i agree|seconded|same here|fine|fair enough|ok(ay)?|sounds good|einverstanden|genau|stimmt)\b|^.{0,20}\b(thanks|thank you|danke|merci)\b/i

/** An automatic reply: "I am out of the office". */
export const AWAY =
  /\bout of (the )?office\b|\bon (annual )?leave\b|\babwesend\b|nicht im büro|automatische antwort|auto(matic )?-?reply/i
