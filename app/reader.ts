// The reading pages with no server. One bundle of this serves the service worker, the static site's search and the
// export of that site, so all three share one style sheet.
import { picturesToSave } from '@/components/reader/copy/saved'
import '@fontsource-variable/source-sans-3'
import '@fontsource-variable/source-serif-4'
import '@fontsource-variable/source-serif-4/wght-italic.css'
import './tokens.css'
import './base.css'
import { answerFromCopies } from '@/components/reader/copy/saved'
import { searchSite, sitePages } from '@/components/reader/copy/site'
import { readCopy } from '@/lib/domain/ledger/copy'

const reader = { readCopy, answerFromCopies, picturesToSave, sitePages, searchSite }

declare global {
  var lawspeakerReader: typeof reader
}

globalThis.lawspeakerReader = reader
