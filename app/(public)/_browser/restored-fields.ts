/**
 * Enables the desk's fields at once after Back or Forward, because Chrome puts nothing that was typed back into a
 * disabled field. See `DisabledUntilHydrated`.
 */
export function allowRestoredFields(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (navigation?.type === 'back_forward') document.querySelector('[data-until-hydrated]')?.removeAttribute('disabled')
}
