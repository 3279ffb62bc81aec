// All the script that a reading page has. Each part only improves what works without it.

import { setLocale } from '@/lib/domain/messages/locale'
import { enableCopying } from './copying'
import { enableFeedback } from './feedback'
import { offerLanguage } from './language-offer'
import { enableLiveSearch } from './live-search'
import { enableOutbox } from './outbox-panel'
import { allowRestoredFields } from './restored-fields'
import { enableSaving, restoreAskedAddress } from './saving'
import { keepUnsentText } from './unsent-text'

document.documentElement.dataset.script = ''
setLocale(document.documentElement.lang)
restoreAskedAddress()
allowRestoredFields()
keepUnsentText()
offerLanguage()
enableCopying()
enableLiveSearch()
enableSaving()
enableFeedback()
enableOutbox()
