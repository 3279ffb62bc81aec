#!/usr/bin/env node
import { inspect } from 'node:util'
import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import { version } from '../../package.json'
import { Refusal } from '../domain/refusal'
import { backupCommand, restoreCommand, verifyCommand } from './commands/backup'
import { briefCommand } from './commands/brief'
import { exportCommand } from './commands/export'
import { importCommand } from './commands/import'
import { jobsCommand } from './commands/jobs'
import { inviteCommand, resetPasswordCommand } from './commands/links'
import { patchCataloguesCommand } from './commands/patch-catalogues'
import { flagsCommand, impactCommand, overlapsCommand } from './commands/review'
import { serveCommand } from './commands/serve'

// V8 would optimise much of the embedded database's WebAssembly at once, which doubles the cost of a short command.
setFlagsFromString('--wasm-tiering-budget=500000000')

const program = new Command('lawspeaker')
  .description('A collaborative CMS for game rulings.')
  .version(version)
  .addHelpText(
    'after',
    '\nSettings: DATABASE_URL, LAWSPEAKER_DATA, PORT, HOST, LAWSPEAKER_URL, LAWSPEAKER_TRUST_PROXY, SMTP_URL, MAIL_FROM, REDIS_URL, LAWSPEAKER_ALLOW_ADDRESSES, LAWSPEAKER_SEND_TIMEOUT, OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET, OIDC_NAME, DISCORD_CLIENT_ID, DISCORD_CLIENT_SECRET, DISCORD_URL.',
  )
for (const command of [
  serveCommand,
  importCommand,
  exportCommand,
  patchCataloguesCommand,
  briefCommand,
  impactCommand,
  flagsCommand,
  overlapsCommand,
  inviteCommand,
  resetPasswordCommand,
  backupCommand,
  restoreCommand,
  verifyCommand,
  jobsCommand,
])
  program.addCommand(command)

// `lawspeaker export | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))

const status = await program.parseAsync().then(
  () => 0,
  (error: unknown) => {
    // A system error, such as a folder that cannot be written, names its cause and place without a stack.
    const isExplained = error instanceof Refusal || (error instanceof Error && 'syscall' in error)
    process.stderr.write(`${isExplained ? `lawspeaker: ${error.message}` : inspect(error)}\n`)
    return 1
  },
)
// Next keeps timers running, so the process is ended once the output has drained.
process.stdout.write('', () => process.exit(status))
