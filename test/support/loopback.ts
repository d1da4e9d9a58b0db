import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'

/** A web server on loopback, which counts the connections that reach it. */
export async function loopback() {
  let connections = 0
  const server = createServer((_, response) => response.end()).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { url: `http://127.0.0.1:${server.address().port}/`, connections: () => connections }
}
