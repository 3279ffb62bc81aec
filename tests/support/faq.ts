/** A small FAQ for an invented game, laid out as clubs paste theirs from a blog. */
export const FAQ = `Our club's rulings

We have played Kiln on Thursdays since the spring of 2011.

BASIC RULES

FIRING

Q: Can a potter open the kiln twice in one round?

Ruling: No. The door opens once, and cracks 1 pot on a 5+.

Source: \`[Rulebook page 12 / Club Minutes]\`

Q: What cracks when the kiln overheats?

Ruling: These do, in order:

  • Wet pots.
  • Glazed pots.

Nothing else is harmed.

Source: \`[Rulebook pages 14-15]\`

TRADING

Q: May two potters swap clay?

Ruling: Yes, during the market step only.

Source: \`[Rulebook page 20]\`

Thanks for reading.
`
