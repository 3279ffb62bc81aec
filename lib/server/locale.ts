// Importing this module gives each request and each job a locale of its own. See `domain/messages/locale`.
import { AsyncLocalStorage } from 'node:async_hooks'
import { keepLocaleIn } from '../domain/messages/locale'

keepLocaleIn(new AsyncLocalStorage<string>())
