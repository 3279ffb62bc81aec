// An invented builder's data, in the shape of the real files.
const esc = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')
const list = (name, items) => (items.length > 0 ? `<${name}>${items.join('\n')}</${name}>` : '')
const rule = (id, name) => `<rule id="${id}" name="${esc(name)}"><description>SECRET rules text</description></rule>`
const entry = (id, name, inside = '', type = 'upgrade') =>
  `<selectionEntry id="${id}" name="${esc(name)}" type="${type}">${inside}</selectionEntry>`
const links = (kind, from, ...targets) =>
  list(
    `${kind}Links`,
    targets.map((target) => `<${kind}Link id="${from}-${target}" targetId="${target}"/>`),
  )
const group = (id, name, inside) => `<selectionEntryGroup id="${id}" name="${name}">${inside}</selectionEntryGroup>`

export const SYSTEM = `<?xml version="1.0" encoding="UTF-8"?>
<gameSystem id="kilns" name="Kiln Wars" revision="3" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
${list('categoryEntries', ['<categoryEntry id="hero" name="Heroes"/>'])}
${list('sharedRules', [rule('steady', 'Steady Hnads '), rule('swift', 'Swift')])}
${list('sharedSelectionEntries', [entry('apron', 'Apron'), entry('banner', 'Guild Banner')])}
${list('sharedSelectionEntryGroups', [
  group(
    'relics',
    'Relics (Common)',
    list('selectionEntries', [entry('wheel', 'The Golden Wheel'), entry('slip', 'Slip Jar (one use only)')]) +
      list('selectionEntryGroups', [
        group('gloves', 'Magic Gloves', list('selectionEntries', [entry('mitts', 'Asbestos Mitts')])),
      ]),
  ),
])}
</gameSystem>`

/** Twenty units have an apron, which makes it common. */
export const POTTERS = `<?xml version="1.0" encoding="UTF-8"?>
<catalogue id="potters" name="Potters" revision="1" gameSystemId="kilns" gameSystemRevision="3" library="false">
${list('selectionEntries', [
  entry(
    'potter',
    '0-1 Master Potters',
    links('entry', 'potter', 'apron', 'banner', 'relics') +
      links('info', 'potter', 'steady') +
      list('profiles', [
        '<profile id="potter-p" name="Master Potter"><characteristics><characteristic name="M">SECRET</characteristic></characteristics></profile>',
      ]),
    'unit',
  ),
  entry('cart', 'Clay Cart [POTTERS]', links('info', 'cart', 'swift'), 'unit'),
  ...Array.from({ length: 20 }, (_, index) =>
    entry(`hand${index}`, `Hand no. ${index}`, links('entry', `hand${index}`, 'apron'), 'unit'),
  ),
])}
</catalogue>`

const SMITHS = `<catalogue id="smiths" name="Smiths" revision="1" gameSystemId="kilns" gameSystemRevision="3">
${list('selectionEntries', [entry('hammer', 'Steam Hammer', links('entry', 'hammer', 'apron'), 'unit'), entry('ox', 'Iron Ox', '', 'unit')])}
</catalogue>`

export const catalogueFiles = (potters = POTTERS) =>
  Object.entries({ 'kilns.gst': SYSTEM, 'potters.cat': potters, 'smiths.cat': SMITHS }).map(([name, text]) => ({
    name,
    bytes: Buffer.from(text),
  }))

export const selection = (name, entryId, inside = [], more = {}) => ({
  name,
  entryId,
  number: 1,
  type: 'upgrade',
  selections: inside,
  ...more,
})
export const potter = (...kit) =>
  selection('Master Potters', 'potter', kit, { type: 'unit', categories: [{ name: 'Heroes', entryId: 'hero' }] })
export const KIT = {
  apron: selection('Apron', 'potter-apron::apron'),
  banner: selection('Guild Banner', 'potter-banner::banner'),
  wheel: selection('The Golden Wheel', 'potter-relics::wheel', [], { entryGroupId: 'potter-relics::relics' }),
  slip: selection('Slip Jar (one use only)', 'potter-relics::slip', [], { entryGroupId: 'potter-relics::relics' }),
  mitts: selection('Asbestos Mitts', 'potter-relics::mitts', [], { entryGroupId: 'potter-relics::gloves' }),
  cart: selection('Clay Cart [POTTERS]', 'cart', [], { type: 'unit', rules: [{ id: 'swift', name: 'Swift' }] }),
  hammer: selection('Steam Hammer', 'hammer', [selection('Apron', 'hammer-apron::apron')], { type: 'unit' }),
}

export const rosterOf = (army, selections) => ({
  name: `My ${army}`,
  gameSystemId: 'kilns',
  forces: [{ name: 'Standard', catalogueId: army.toLowerCase(), catalogueName: army, selections }],
})

const SINGULAR = { categories: 'category' }

/** The XML that a builder writes for the same JSON. */
export function asXml(name, fields) {
  const parts = Object.entries(fields)
  const attributes = parts.flatMap(([key, value]) => (Array.isArray(value) ? [] : ` ${key}="${esc(String(value))}"`))
  const lists = parts.flatMap(([key, value]) =>
    Array.isArray(value)
      ? list(
          key,
          value.map((own) => asXml(SINGULAR[key] ?? key.slice(0, -1), own)),
        )
      : [],
  )
  return `<${name}${attributes.join('')}>${lists.join('')}</${name}>`
}

export const rosterFile = (army, ...selections) => ({
  name: `${army}.ros`,
  bytes: Buffer.from(asXml('roster', rosterOf(army, selections))),
})

export const BUILT_FAQ = `BASIC RULES

Q: Does an apron stop a burn?
A: No.

Q: May a Swift unit turn twice?
A: Yes.

Q: Can a Clay Cart ram a Steam Hammer?
A: Yes, head on.

POTTERS

Q: May a Master Potter carry the Golden Wheel and an apron?
A: Yes, but not the Asbestos Mitts, the Slip Jar or the Guild Banner.

SMITHS

Q: Can an Iron Ox wear an apron, like a Swift unit?
A: No.

Q: Does a Steam Hammer need coal?
A: Yes.`
