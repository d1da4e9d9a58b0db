import { spawnSync } from 'node:child_process'
import { sandboxAdvice } from './chromium-sandbox.js'
import { isRoot } from './shell.js'

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Chromium's sandbox does not start for root. */
export const ELECTRON_FLAGS = isRoot ? ['--no-sandbox'] : []

/**
 * Runs the app until it is closed, and returns its exit status.
 * @param {() => string} electron Gives the program, which may first have to be downloaded.
 * @param {string[]} args
 * @returns {number}
 */
export function openApp(electron, args) {
  if (!hasDisplay()) {
    throw new Error(
      'There is no display to open the app on. See kindred --help for the command line.',
    )
  }
  // Editors that are built on Electron set this for their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const program = electron()
  const { status, signal, error } = spawnSync(program, [...ELECTRON_FLAGS, ...args], {
    stdio: 'inherit',
    env,
  })
  if (error) throw error
  const advice = sandboxAdvice(program, signal)
  if (advice) throw new Error(advice)
  return status ?? 1
}
