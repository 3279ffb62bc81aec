// All the script that a reading page has. Each part only improves what works without it.

import { enableCopying } from './copying'
import { enableFeedback } from './feedback'
import { enableLiveSearch } from './live-search'
import { enableOutbox } from './outbox-panel'
import { enableSaving, restoreAskedAddress } from './saving'

document.documentElement.dataset.script = ''
restoreAskedAddress()
enableCopying()
enableLiveSearch()
enableSaving()
enableFeedback()
enableOutbox()
