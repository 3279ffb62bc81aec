import { indexBy } from '../index-by'
import { stemOf } from '../words/stem'

/** Words that any game's players and rules use for the same thing, a group to a line. What belongs to one game is in its terms. */
const GROUPS = `
stack cumulative combine together add
twice double again repeat duplicate
multiple several many numerous
two both pair 2
three 3
four 4
five 5
six 6
one single 1 once
same identical duplicate equal
different another other separate
extra additional bonus more
simultaneous simultaneously together
first initial opening start begin beginning
last final end finish
before prior earlier previous
after later following subsequent next afterwards
during while middle mid
turn round
game battle match
model miniature mini figure guy dude
must forced required compulsory mandatory compelled obliged
choose pick select decide opt elect nominate
voluntary voluntarily optional deliberately willingly
allow permit legal let able
prevent stop block forbid deny prohibit
cancel negate nullify suppress remove override
ignore bypass disregard skip
immune unaffected
keep retain remain stay continue still
lose forfeit loss
gain receive obtain benefit grant confer give
affect apply work
count treat consider classed
use wield employ activate
carry take hold wear equip bear own
buy purchase pay cost
swap switch exchange change replace
kill slay destroy die dead death wipe
survive alive living
big large huge
small little tiny
near close nearby adjacent within
nearest closest
far distance range away
maximum max limit cap most highest
minimum min least lowest
half halve
reduce lower decrease drop
increase raise boost improve higher
whole entire all every each
part partial partly partially
no without none lack
only sole alone
through across over cross
behind beyond
inside within
automatic automatically auto
fail miss unsuccessful
pass succeed success successful
test check
hide conceal secret hidden
reveal show disclose tell declare announce
protect defend shield guard save
order sequence priority timing
tie draw
win winner victorious
enter join
leave exit quit
return back
player opponent
army force
effect ability power
magic magical
new fresh
ally allied friend friendly teammate
enemy foe hostile opponent opposing
see sight visible look
damage hurt harm injure
heal restore recover repair
summon raise spawn
place put position
arrive appear emerge come
immediately instantly
refuse decline reject
agree consent permission
need require
attempt try
move walk movement
shoot fire
trigger cause activate
spend consume expend
excess leftover surplus
empty exhausted depleted
table board battlefield
hex space square
token marker
deck pile
permanent forever`
  .trim()
  .split('\n')
  .map((line) => line.split(' '))

const synonyms = new Map(
  [...indexBy(GROUPS, (group) => group.map(stemOf))].map(([key, groups]) => {
    const keys = new Set(groups.flat().map(stemOf))
    return [key, [...keys].filter((other) => other !== key)]
  }),
)

/** Gives the keys of the words that can stand for the word with this key. */
export function synonymsOf(key: string): readonly string[] {
  return synonyms.get(key) ?? []
}

export const SYNONYM_WORDS: readonly string[] = GROUPS.flat()
