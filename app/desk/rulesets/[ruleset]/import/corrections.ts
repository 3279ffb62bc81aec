import type { Choices } from '@/lib/domain/imports/choices'
import type { ImportPreview } from '@/lib/server/imports/preview-import'

/** What each part of the preview needs to show a correction and to make one. */
export interface Correcting {
  preview: ImportPreview
  corrections: Choices
  onCorrect(change: Choices): void
}
