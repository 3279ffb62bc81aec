import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ImapFlow } from 'imapflow'
import { findOnPath, freePort, installIfRoot, ordinaryUser } from '../../scripts/system-program.mjs'
import { removeFolder, scratchFolder } from './program'

export const MAIL_PASSWORD = 'password-of-the-mailbox'

/** Dovecot 2.3 on loopback, with one user whose folder "List" is empty. */
export async function dovecot() {
  if (!findOnPath(['dovecot'])) installIfRoot('dovecot-imapd')
  const program = findOnPath(['dovecot'])
  if (!program) throw new Error('This needs Dovecot with its IMAP server. Install it, and put it on PATH.')
  const root = scratchFolder()
  const port = await freePort()
  const owner = ordinaryUser() ?? userInfo()
  const home = join(root, 'home')
  chmodSync(root, 0o755)
  mkdirSync(home)
  chownSync(home, owner.uid, owner.gid)
  const asUser = `default_internal_user = ${userInfo().username}\ndefault_login_user = ${userInfo().username}\ndefault_internal_group = ${owner.gid}`
  writeFileSync(
    join(root, 'dovecot.conf'),
    `${ordinaryUser() ? '' : asUser}
base_dir = ${root}/run
state_dir = ${root}/state
log_path = ${root}/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
first_valid_uid = 1
mail_location = maildir:${home}/Maildir
passdb {\n driver = static\n args = password=${MAIL_PASSWORD}\n}
userdb {\n driver = static\n args = uid=${owner.uid} gid=${owner.gid} home=${home}\n}
service anvil {\n chroot =\n unix_listener anvil-auth-penalty {\n mode = 0\n }\n}
service imap-login {\n chroot =\n inet_listener imap {\n port = ${port}\n }\n inet_listener imaps {\n port = 0\n }\n}
`,
  )

  let child
  const isListening = () =>
    new Promise((resolve) => {
      const socket = connect(port, '127.0.0.1').on('error', () => resolve(false))
      socket.on('connect', () => resolve(Boolean(socket.destroy())))
    })
  async function start() {
    child = spawn(program, ['-F', '-c', join(root, 'dovecot.conf')], { stdio: ['ignore', 'ignore', 'inherit'] })
    while (!(await isListening())) {
      if (child.exitCode !== null) throw new Error('Dovecot did not start.')
      await sleep(50)
    }
  }
  async function stop() {
    if (child.exitCode === null && child.kill()) await once(child, 'exit')
  }
  /** Works on the mailbox as its owner's mail program would. */
  async function asOwner(work) {
    const client = new ImapFlow({
      host: '127.0.0.1',
      port,
      secure: false,
      auth: { user: 'club', pass: MAIL_PASSWORD },
      logger: false,
    })
    await client.connect()
    return work(client).finally(() => client.logout())
  }
  await start()
  await asOwner((client) => client.mailboxCreate('List'))
  return {
    settings: { host: '127.0.0.1', port, security: 'starttls', user: 'club', folder: 'List' },
    start,
    stop,
    asOwner,
    receive: (...messages) =>
      asOwner(async (client) => {
        for (const message of messages) await client.append('List', message.text ?? message, [], message.arrivedAt)
      }),
    /** Maildir keeps a message's flags in its file's name. */
    storedNames: () =>
      ['new', 'cur']
        .flatMap((part) => readdirSync(join(home, 'Maildir', '.List', part)).map((name) => `${part}/${name}`))
        .sort(),
    async close() {
      await stop()
      await removeFolder(root)
    },
  }
}

/** A message of the list. `answers` is the number of the one that it replies to. */
export const listMessage = (
  number,
  { answers = 0, to = 'rules@list.example', text = `Thought number ${number}.` } = {},
) =>
  [
    `From: Urs <urs@club.example>`,
    `To: ${to}`,
    `Subject: ${answers ? `Re: Topic ${answers}` : `Topic ${number}`}`,
    `Date: ${new Date(Date.UTC(2026, 0, 1, 0, number)).toUTCString()}`,
    `Message-ID: <${number}@club.example>`,
    ...(answers ? [`In-Reply-To: <${answers}@club.example>`] : []),
    '',
    text,
    '',
  ].join('\r\n')
