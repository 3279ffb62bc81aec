import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'

/** A real SMTP server on loopback. It answers a recipient with the code, or code and text, that `refuse` gives for them, if any. */
export async function smtpServer() {
  const mailbox = { received: [], refuse: (_address) => 0, signIns: 0, beforeAccepting: async () => {} }
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) => {
      mailbox.signIns++
      return password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password'))
    },
    onRcptTo({ address }, _session, done) {
      const [responseCode, text = 'Not now'] = [mailbox.refuse(address)].flat()
      done(responseCode ? Object.assign(new Error(text), { responseCode }) : undefined)
    },
    async onData(stream, { envelope }, done) {
      mailbox.received.push({
        ...(await PostalMime.parse(await buffer(stream))),
        recipient: envelope.rcptTo[0].address,
      })
      await mailbox.beforeAccepting()
      done()
    },
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(mailbox, {
    url: `smtp://club:p%40ss@127.0.0.1:${server.server.address().port}`,
    from: 'Kiln council <council@kiln.example>',
    close: () => new Promise((resolve) => server.close(resolve)),
  })
}
