export const OCCASIONS = ['daily', 'before-upgrade', 'before-restore'] as const
export type Occasion = (typeof OCCASIONS)[number]

export interface KeptBackup {
  occasion: Occasion
  /** ISO, in UTC. */
  madeAt: string
}

/** How many backups are kept: daily ones, the last of each month, and those of each other occasion. */
const DAYS = 7
const MONTHS = 12
const OTHERS = 3

/** Gives the backups that are no longer kept. `all` is newest first. */
export function surplusBackups<Backup extends KeptBackup>(all: Backup[]): Backup[] {
  const of = (occasion: Occasion): Backup[] => all.filter((backup) => backup.occasion === occasion)
  const monthly = of('daily').filter(
    ({ madeAt }, index, daily) => !daily[index - 1]?.madeAt.startsWith(madeAt.slice(0, 7)),
  )
  const kept = new Set([
    ...OCCASIONS.flatMap((occasion) => of(occasion).slice(0, occasion === 'daily' ? DAYS : OTHERS)),
    ...monthly.slice(0, MONTHS),
  ])
  return all.filter((backup) => !kept.has(backup))
}
