import { readFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { afterAll, inject } from 'vitest'
import { openPglite, openPostgres } from '@/lib/server/startup/open-database'
import { newPostgresDatabase } from './postgres'

// Each test file gets a real database of its own: on PostgreSQL if there is a test server, else embedded.
const database = process.env.TEST_DATABASE_URL
  ? await openPostgres(await newPostgresDatabase(), process.cwd())
  : await openPglite(await PGlite.create({ loadDataDir: new Blob([readFileSync(inject('template'))]) }), process.cwd())

afterAll(() => database.close())
