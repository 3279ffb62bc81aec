import { stemOf } from '../words/stem'

/**
 * Words that any game's players and rules use for the same thing. A line's words stand for one another; those after a
 * colon are German, and only lead to the English ones. What belongs to one game is in its terms.
 */
const GROUPS = `
stack cumulative combine together add: kumulativ kombinieren zusammen
twice double again repeat duplicate: zweimal doppelt nochmal erneut
multiple several many numerous: mehrere mehrfach viele
two both pair 2: zwei beide
three 3: drei
four 4: vier
five 5: funf
six 6: sechs
one single 1 once: einmal einzeln
same identical duplicate equal: gleich gleiche gleichen dieselbe denselben selben
different another other separate: andere anderen anderes
extra additional bonus more: zusatzlich zusatzliche mehr
simultaneous simultaneously together: gleichzeitig
first initial opening start begin beginning: erste ersten erster anfang beginn zuerst
last final end finish: letzte letzten ende
before prior earlier previous: vor bevor vorher
after later following subsequent next afterwards: nach danach spater nachste nachsten
during while middle mid: wahrend
turn round: runde spielzug zug
game battle match: spiel schlacht partie
model miniature mini figure guy dude: modell modelle figur
must forced required compulsory mandatory compelled obliged: zwingend gezwungen
choose pick select decide opt elect nominate: wahlen aussuchen entscheiden
voluntary voluntarily optional deliberately willingly: freiwillig
allow permit legal let able: erlaubt
prevent stop block forbid deny prohibit: verhindern blockieren verboten
cancel negate nullify suppress remove override: aufheben entfernen
ignore bypass disregard skip: ignorieren ignoriert
immune unaffected: immun
keep retain remain stay continue still: behalten bleibt bleiben weiter
lose forfeit loss: verlieren verliert verloren
gain receive obtain benefit grant confer give: bekommen bekommt erhalten erhalt
affect apply work: wirkt gilt funktioniert
count treat consider classed: zahlt zahlen
use wield employ activate: benutzen verwenden einsetzen nutzen
carry take hold wear equip bear own: tragen tragt nehmen
buy purchase pay cost: kaufen kosten
swap switch exchange change replace: wechseln tauschen
kill slay destroy die dead death wipe: toten zerstort vernichtet
survive alive living: uberleben
big large huge: gross grosse grosser grosses
small little tiny: klein kleine
near close nearby adjacent within: nahe neben
nearest closest: nachster
far distance range away: weit
maximum max limit cap most highest: maximal hochstens
minimum min least lowest: mindestens
half halve: halb halbe halfte
reduce lower decrease drop: reduzieren senken
increase raise boost improve higher: erhohen verbessern
whole entire all every each: ganze alle jede jeder
part partial partly partially: teil
no without none lack: kein keine keinen ohne
only sole alone: nur
through across over cross: uber
behind beyond: hinter
inside within: innerhalb
automatic automatically auto: automatisch
fail miss unsuccessful: verpatzt misslingt scheitert
pass succeed success successful: bestehen bestanden
test check: probe
hide conceal secret hidden: versteckt geheim
reveal show disclose tell declare announce: zeigen aufdecken
protect defend shield guard save: schutzen schutzt schutz
order sequence priority timing: reihenfolge
tie draw: unentschieden
win winner victorious: gewinnen gewinnt gewonnen
enter join: betreten
leave exit quit: verlassen
return back: zuruck
rule: regel regeln
weapon: waffe waffen
card: karte karten
player opponent: spieler
army force: armee
point: punkt punkte
effect ability power: effekt fahigkeit
magic magical: magisch magische magischen magie
new fresh: neu neue neuen`

const synonyms = new Map<string, Set<string>>()
const words = new Set<string>()
for (const line of GROUPS.trim().split('\n')) {
  const [english = [], german = []] = line.split(':').map((part) => part.trim().split(' '))
  for (const word of [...english, ...german]) {
    const others = english.map(stemOf).filter((key) => key !== stemOf(word))
    synonyms.set(stemOf(word), new Set([...(synonyms.get(stemOf(word)) ?? []), ...others]))
    words.add(word)
  }
}

export function synonymsOf(key: string): string[] {
  return [...(synonyms.get(key) ?? [])]
}

export const SYNONYM_WORDS: ReadonlySet<string> = words
