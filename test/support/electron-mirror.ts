import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { ensureElectron } from '../../build/electron.js'
import { ROOT } from '../../build/setup.js'
import { devDependencies } from '../../package.json'
import { filesIn } from './installed'
import { scratchFolder } from './scratch'

const UNCOMPRESSED_PROGRAM = { level: 0, os: 3, attrs: 0o100755 * 2 ** 16 }

/** Serves the checkout's Electron on loopback as a release, for Electron's own installer to fetch. */
export async function electronMirror() {
  const folder = dirname(ensureElectron(ROOT))
  const files = filesIn(folder).map((file) => [file, readFileSync(join(folder, file))])
  const archive = zipSync(Object.fromEntries(files), UNCOMPRESSED_PROGRAM)
  const name = `electron-v${devDependencies.electron}-linux-${process.arch}.zip`
  const sums = `${createHash('sha256').update(archive).digest('hex')} *${name}\n`

  let downloads = 0
  const server = createServer(({ url }, response) => {
    if (url.endsWith(name)) downloads++
    response.end(url.endsWith(name) ? archive : sums)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    downloads: () => downloads,
    close: () => server.close(),
    env: {
      ELECTRON_MIRROR: `http://127.0.0.1:${server.address().port}/`,
      electron_use_remote_checksums: '1',
      electron_config_cache: scratchFolder(),
    },
  }
}
