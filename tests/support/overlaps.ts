/** A second authority's rulings, beside those of `FAQ`. Its first answers the first question of `LEAGUE` again. */
export const CLUB = `## Wheels

Q: If an apprentice's Kick Wheel stops during throwing, does the wet pot collapse?
A: Yes. A wet pot collapses when the Kick Wheel stops, and the potter loses 3 clay.
Source: Rulebook page 40

Q: May a merchant haggle over porcelain at the harbour?
A: Only on market days.
`

export const LEAGUE = `## Throwing

Q: Does a wet pot collapse when the Kick Wheel stops while it is thrown?
A: No. The pot wobbles when the Kick Wheel stops, and the potter loses 2 clay.
Source: Rulebook page 40

Q: Can a donkey carry two crates uphill?
A: Yes, slowly. See the Q&A above.
`

export const AGREEING_LEAGUE = LEAGUE.replace('No. The pot wobbles', 'Yes. The pot wobbles and falls')
