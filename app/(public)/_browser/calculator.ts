// A script of its own, for the few pages that have a calculator.

import { calculate } from '@/lib/domain/mechanics/calculate'
import { setLocale } from '@/lib/domain/messages/locale'

setLocale(document.documentElement.lang)

for (const form of document.querySelectorAll<HTMLFormElement>('form[data-decision]')) {
  const decision = JSON.parse(form.dataset.decision ?? '')
  const update = (event: Event): void => {
    event.preventDefault()
    const { results, fault } = calculate(decision, Object.fromEntries(new FormData(form)) as Record<string, string>)
    for (const [index, output] of form.querySelectorAll('output').entries()) output.value = results[index] ?? ''
    form.querySelector('[data-fault]')?.replaceChildren(fault)
  }
  form.addEventListener('input', update)
  form.addEventListener('submit', update)
  form.querySelector('[type=submit]')?.remove()
}
