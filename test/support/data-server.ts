import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { onTestFinished } from 'vitest'

/** Serves files by their paths on loopback, by way of a redirect as GitHub does. */
export async function dataServer(files: Map<string, Uint8Array>) {
  const state = {
    /** The path of each request, with any range. */
    requests: [] as string[],
    /** If set, an answer breaks off after this many bytes. */
    breaksAfter: undefined as number | undefined,
    knowsRanges: true,
  }
  const server = createServer(({ url = '', headers: { range } }, response) => {
    if (!url.endsWith('?moved')) return response.writeHead(302, { location: `${url}?moved` }).end()
    const path = url.replace('?moved', '')
    state.requests.push(range ? `${path} ${range}` : path)
    const file = files.get(path)
    if (!file) return response.writeHead(404).end()
    const start = range && state.knowsRanges ? Number(range.match(/\d+/)) : 0
    if (start >= file.length) return response.writeHead(416).end()
    const rest = file.subarray(start)
    response.writeHead(start > 0 ? 206 : 200, { 'content-length': rest.length })
    if (rest.length <= (state.breaksAfter ?? Infinity)) return response.end(rest)
    response.write(rest.subarray(0, state.breaksAfter), () => response.socket?.end())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  function close() {
    server.close()
    server.closeAllConnections()
  }
  onTestFinished(close)
  const host = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return Object.assign(state, { host, close })
}
