import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** Stands before a server on loopback. While `stall` is on, it takes connections and bytes, and passes nothing on. */
export async function stallingProxy(url) {
  const address = new URL(url)
  const target = Number(address.port)
  const sockets = new Set()
  let isStalled = false
  let fatalWords = null
  const server = createServer({ allowHalfOpen: true }, (client) => {
    const upstream = connect(target, '127.0.0.1')
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from)
      const isFatal = (chunk) => from === upstream && fatalWords && chunk.includes(fatalWords)
      from.on('data', (chunk) => (isFatal(chunk) ? to.destroy() : to.write(chunk))).on('error', () => to.destroy())
      from.on('end', () => isStalled || to.end()).on('close', () => sockets.delete(from))
      if (isStalled) from.pause()
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  address.port = String(server.address().port)
  return {
    url: address.href,
    /** Cuts each connection at the first answer that has these words. */
    cutAt(words) {
      fatalWords = words
    },
    stall(isOn) {
      isStalled = isOn
      for (const socket of sockets) isOn ? socket.pause() : socket.resume()
    },
  }
}
