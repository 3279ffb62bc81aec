// What can be wrong with the way that a PostgreSQL server is set up, and what its operator can do about it.
import pg from 'pg'
import { type Message, msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { type Connection, select } from './connection'

// SQLSTATEs. The second is also what a user gets who may not use any schema on their search path.
const NO_PRIVILEGE = '42501'
const NO_SCHEMA = '3F000'

/** Node's codes for a certificate that no known authority vouches for, or that is for another name. */
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)|ERR_TLS_CERT_ALTNAME_INVALID/

const quoted = pg.escapeIdentifier

/** Gives the schema that holds the tables, or will. It refuses a session in which they would be misread. */
export async function checkSession(connection: Connection): Promise<string> {
  const [session] = await select<{ user: string; schema: string | null; found: string | null; dates: string }>(
    connection,
    `SELECT current_user AS "user", current_schema() AS "schema", current_setting('DateStyle') AS "dates",
       (SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
        WHERE c.oid = to_regclass('"LedgerEntry"')) AS "found"`,
  )
  const { user = '', schema, found, dates = '' } = session ?? {}
  if (!dates.startsWith('ISO')) throw new Refusal('invalid', msg('storage.dateStyle', { dates, user: quoted(user) }))
  // A second, empty set of tables would look like lost data.
  if (schema && found && found !== schema)
    throw new Refusal('invalid', msg('storage.otherSchemaFirst', { schema, found: quoted(found), user: quoted(user) }))
  return schema ?? 'public'
}

export function cannotConnect(error: unknown, { user = '', database = '' }: Partial<pg.Client> = {}): Refusal {
  const { message, code = '' } = error as NodeJS.ErrnoException
  if (code === NO_PRIVILEGE)
    return lacking(user, message, `GRANT CONNECT ON DATABASE ${quoted(database)} TO ${quoted(user)}`)
  const cause: Message = UNTRUSTED_CERTIFICATE.test(code)
    ? msg('storage.untrustedCertificate', { message })
    : msg('storage.cannotConnectPostgresql', { message: message || code })
  return new Refusal('unavailable', cause)
}

/** Gives a refusal that names the missing grant, if the error is a denial. */
export async function explainDenial(error: unknown, connection: Connection): Promise<Refusal | null> {
  if (!(error instanceof pg.DatabaseError) || ![NO_PRIVILEGE, NO_SCHEMA].includes(error.code ?? '')) return null
  const [rights] = await select<{ user: string; schema: string; mayCreate: boolean; owner: string | null }>(
    connection,
    `SELECT current_user AS "user", coalesce(current_schema(), 'public') AS "schema",
       coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS "mayCreate",
       (SELECT tableowner FROM pg_tables WHERE tablename = '_prisma_migrations' AND schemaname = current_schema()
        AND tableowner <> current_user) AS "owner"`,
  )
  if (!rights) return null
  const { user, schema, mayCreate, owner } = rights
  // Migrating alters the tables, which only their owner, or a member of that role, may do.
  if (owner) return lacking(user, error.message, `GRANT ${quoted(owner)} TO ${quoted(user)}`)
  const grant = mayCreate ? 'ALL ON ALL TABLES IN' : 'USAGE, CREATE ON'
  return lacking(user, error.message, `GRANT ${grant} SCHEMA ${quoted(schema)} TO ${quoted(user)}`)
}

function lacking(user: string, message: string, grant: string): Refusal {
  return new Refusal('unavailable', msg('storage.lacksGrant', { user, message, grant }))
}
