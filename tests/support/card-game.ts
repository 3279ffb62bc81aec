// The files of an invented card game.

export const CARDS = [
  {
    id: 'the_wake',
    title: 'The Wake',
    cost: 1,
    faction: 'pilots',
    text: '[oar], <strong>discard this card:</strong> Gain 2[coin].',
  },
  { id: 'ferry', title: 'Ferry', cost: 2, faction: 'pilots', text: 'Move 1 crate.\nUse this only once each turn.' },
  {
    id: 'i_ve_seen_worse',
    title: 'I’ve Seen Worse',
    cost: 0,
    faction: 'crew',
    text: 'Pay 1[coin]. Draw 3 cards with The Wake.',
  },
]

/** Ferry is reworded, The Wake has only other markup, and the third has another id. */
export const NEWER_CARDS = [
  { ...CARDS[0], text: '<em>[oar],</em> discard this card:  Gain 2[coin].' },
  { ...CARDS[1], text: 'Move 2 crates.\nUse this only once each turn.' },
  { ...CARDS[2], id: 'ive_seen_worse' },
  { id: 'gull', title: 'Gull', cost: 1, faction: 'crew', text: 'Look at a crate. [oar]' },
]

export const CARD_RULINGS = [
  {
    card_id: 'ferry',
    question:
      '####[Second FAQ](https://harbour.example/faq2) [Ada Bright]\nCan I move a crate for 1<span class="icon icon-coin"></span>?',
    answer: 'No. In the wake of a move, only [The Wake](/card/1) gives <span class="icon icon-coin"></span>.',
    date: '2020-03-01',
  },
  { card_id: 'the_wake', question: 'Can I use it twice?', answer: 'No. Ferry a crate instead.', date: '2020-03-01' },
  { card_id: 'ive_seen_worse', question: 'Can I use it twice?', answer: 'Yes, also with Ferry.', date: '2020-03-01' },
]

export const RULES = `Harbour Comprehensive Rules

1. Basics

1.1. Turns

1.1.1. Each player takes one turn in each round, starting with the oldest sailor.

1.1.2. A turn ends when its player has no oars left to spend.

1.1.2a Oars that are gained during the end of a turn are lost.

1.1.3. A tide card is revealed before every third round. See rule 2.1.2 for storms.

2. Crates

2.1. Moving

2.1.1. A crate moves only along a marked lane, and never through another crate.

2.1.2. During a storm, no crate may leave the harbour.
Example: A crate at the pier stays there.

2.1.3. A crate that reaches the market is sold at once for 2[coin].
`

/** 1.1.2 is removed with its part, 2.1.1 is new, the rest of 2.1 moves down, and the market's price changes. */
export const NEWER_RULES = RULES.replace(/1\.1\.2\. .*\n\n1\.1\.2a .*\n\n1\.1\.3\./, '1.1.2.')
  .replace('2.1.3.', '2.1.4.')
  .replaceAll('2.1.2', '2.1.3')
  .replace('2.1.1.', '2.1.1. Only the active player may pick up cargo from the docks.\n\n2.1.2.')
  .replace('for 2[coin]', 'for 3[coin]')
