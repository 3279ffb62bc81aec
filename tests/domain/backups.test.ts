import { expect, test } from 'vitest'
import { surplusBackups } from '@/lib/domain/backups'

test('over twenty years, a week of days, a year of months and three of each other kind are kept', () => {
  let [kept, most] = [[], 0]
  for (let day = 0; day < 7305; day++) {
    const madeAt = new Date(Date.UTC(2020, 0, 1 + day)).toISOString()
    const others = day % 100 ? [] : ['before-upgrade', 'before-restore']
    kept.unshift(...['daily', ...others].map((occasion) => ({ occasion, madeAt })))
    const surplus = surplusBackups(kept)
    kept = kept.filter((backup) => !surplus.includes(backup))
    most = Math.max(most, kept.length)
  }
  const daily = kept.filter(({ occasion }) => occasion === 'daily').map(({ madeAt }) => madeAt.slice(0, 10))
  expect([most, daily.length, daily.slice(6, 8), daily.at(-1)]).toEqual([
    24,
    18,
    ['2039-12-25', '2039-11-30'],
    '2039-01-31',
  ])
})
