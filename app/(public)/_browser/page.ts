// All the script that a reading page has. Each part only improves what works without it.
import { enableCopying } from './copying'
import { enableLiveSearch } from './live-search'
import { enableNotes } from './notes'
import { enableSaving } from './saving'

document.documentElement.dataset.script = ''
enableCopying()
enableLiveSearch()
enableSaving()
enableNotes()
