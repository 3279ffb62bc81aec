export const ERRATA = `# Errata for Kiln

These are the publisher's corrections.

## Rulebook errata

Firing
Page 12 - THE DOOR
Change "once" to "twice".

Pages 15 & 30 - OVERHEATING
Replace the list with:

"Only wet pots crack.

Glazed pots are safe."

Trading
Page 99 - PRICES
Delete the last line.
`
