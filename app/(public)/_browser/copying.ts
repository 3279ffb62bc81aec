import { t } from '@/lib/domain/messages/message'

/** How long a button says "Copied". */
const FEEDBACK_MS = 2000

export function enableCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-copy]')) {
    const label = button.querySelector('span') as HTMLElement
    const words = label.textContent
    button.addEventListener('click', async () => {
      const { copy = '', path = '' } = button.dataset
      const at = copy.lastIndexOf('%s')
      const text = copy.slice(0, at) + new URL(path, location.href).href + copy.slice(at + 2)
      try {
        await navigator.clipboard.writeText(text)
        label.textContent = t('script.copied')
        setTimeout(() => label.replaceChildren(words), FEEDBACK_MS)
      } catch {
        // Browsers keep the clipboard from pages that are not served over HTTPS.
        prompt(t('script.copyThis'), text)
      }
    })
  }
}
