// Packs a new embedded database, with no tables, into the file that is named. A first start unpacks it.
import { writeFileSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'

const database = await PGlite.create({ initDbStartParams: ['-c', 'shared_buffers=16MB'] })
writeFileSync(String(process.argv[2]), Buffer.from(await (await database.dumpDataDir('gzip')).arrayBuffer()))
await database.close()
