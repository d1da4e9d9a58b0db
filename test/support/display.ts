import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { afterAll } from 'vitest'
import { VIRTUAL_SCREEN } from '../../build/system-packages.js'

/**
 * Where the display is virtual, gives the test file one to itself. Files that run side by side
 * would otherwise take the focus and the clipboard from each other.
 */
export async function takeOwnDisplay() {
  if (!process.env.KINDRED_VIRTUAL_DISPLAY) return
  const args = [...VIRTUAL_SCREEN, '-displayfd', '1', '-nolisten', 'tcp', '-noreset']
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] })
  const ended = once(server, 'exit')
  afterAll(async () => {
    server.kill()
    await ended
  })
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${parseInt(number)}`
}
