const ROMAN: [number, string][] = [
  [1000, 'm'],
  [900, 'cm'],
  [500, 'd'],
  [400, 'cd'],
  [100, 'c'],
  [90, 'xc'],
  [50, 'l'],
  [40, 'xl'],
  [10, 'x'],
  [9, 'ix'],
  [5, 'v'],
  [4, 'iv'],
  [1, 'i'],
]

/** A list item's number in one of HTML's list types: `a`, `A`, `i` or `I`. Any other gives digits. */
export function formatNumber(number: number, type: string): string {
  if (number < 1 || number > 3999 || !/^[ai]$/i.test(type)) return String(number)
  const text = /a/i.test(type)
    ? String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26))
    : roman(number)
  return type === type.toUpperCase() ? text.toUpperCase() : text
}

function roman(number: number): string {
  const [value, digits] = ROMAN.find(([least]) => least <= number) ?? [0, '']
  return digits && digits + roman(number - value)
}

/** A raised letter that is a power, as in "2ⁿ". The others end ordinals: "2e", "1o", "1a". */
const POWER = /^[b-df-np-zA-Z]$/

/** Rich text has no raised or lowered type, and "2³" must not become "23". Letters, as in "1st", stay as they are. */
export function shifted(text: string, direction: 'up' | 'down'): string {
  if (direction === 'up' && POWER.test(text)) return `^${text}`
  const glyphs = direction === 'up' ? '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻' : '₀₁₂₃₄₅₆₇₈₉₊₋₋'
  if (!/^[\d\s+−,-]+$/.test(text)) return text
  return text.replace(/[^\s,]/g, (digit) => glyphs.charAt('0123456789+-−'.indexOf(digit)))
}

/** What rich text can number an item with. */
export function listNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\d{1,4}$/.test(text.trim()) ? Number(text) : undefined
}
