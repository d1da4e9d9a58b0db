// Drives the built app from outside, for the tests, the benchmark and the manual's pictures.
import { _electron } from 'playwright-core'
import { ensureElectron } from './electron.js'
import { ELECTRON_FLAGS } from './open-app.js'
import { ROOT } from './setup.js'

/** @import { ElectronApplication, Page } from 'playwright-core' */

/**
 * @typedef {object} DrivenApp
 * @property {ElectronApplication} electron
 * @property {Page} page
 * @property {(...paths: string[]) => Promise<void>} pick Says what the user picks in the next
 *   dialogs, whether they open or save. Only those are stood in for.
 */

/**
 * Starts the app, and waits for its first screen. The caller closes it.
 * @param {{ home: string, timeout: number, root?: string, args?: string[], flags?: string[], program?: string }} options
 *   `program` is a script that starts Electron, in place of Electron itself.
 * @returns {Promise<DrivenApp>}
 */
export async function startApp({ home, timeout, root = ROOT, args = [], flags = [], program }) {
  /** @type {Record<string, string>} */
  const env = { ...process.env, KINDRED_HOME: home }
  delete env.ELECTRON_RUN_AS_NODE
  const electron = await _electron.launch({
    executablePath: program ?? ensureElectron(ROOT),
    args: [...ELECTRON_FLAGS, ...flags, root, ...args],
    env,
    colorScheme: null,
    timeout,
  })
  evaluateInTurn(electron)
  try {
    const page = await electron.firstWindow({ timeout })
    page.setDefaultTimeout(timeout)
    await page.getByRole('main').waitFor()
    return { electron, page, pick: (...paths) => pick(electron, paths) }
  } catch (error) {
    await electron.close()
    throw error
  }
}

/**
 * @param {ElectronApplication} electron
 * @param {string[]} paths
 */
function pick(electron, paths) {
  return electron.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] })
  }, paths)
}

/**
 * Ticks a box. If it is that of a learner which is folded away, the list is unfolded first.
 * @param {Page} page
 * @param {string} name
 */
export async function tickBox(page, name) {
  const box = page.getByRole('checkbox', { name, exact: true })
  const unfold = page.getByRole('button', { name: 'Show all learners', exact: true })
  await box.or(unfold).first().waitFor()
  if (!(await box.isVisible()) && (await unfold.isVisible())) await unfold.click()
  await box.check()
}

/**
 * Counts what main hears from other processes and threads from now on, apart from the window.
 * @param {ElectronApplication} electron
 * @returns {Promise<() => Promise<{ bytes: number, arrays: number, longest: number }>>} All its bytes,
 *   the typed arrays in it, and the most items in any list.
 */
export async function watchMain(electron) {
  await electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('events')
    const { serialize } = process.getBuiltinModule('v8')
    const heard = { bytes: 0, arrays: 0, longest: 0 }
    const { emit } = prototype
    /** @param {unknown} part */
    const count = (part) => {
      if (ArrayBuffer.isView(part)) return void heard.arrays++
      if (Array.isArray(part)) heard.longest = Math.max(heard.longest, part.length)
      if (typeof part === 'object' && part) Object.values(part).forEach(count)
    }
    prototype.emit = function (name, ...rest) {
      if (name === 'message' && 'postMessage' in this) {
        heard.bytes += serialize(rest).length
        count(rest)
      }
      return emit.call(this, name, ...rest)
    }
    Reflect.set(globalThis, 'heard', heard)
  })
  return () => electron.evaluate(() => Reflect.get(globalThis, 'heard'))
}

/**
 * The inspector runs a function in the midst of whatever main is doing, and loses the answer if
 * garbage is collected before that has ended. So each function first waits for a turn of its own.
 * @param {ElectronApplication} electron
 */
function evaluateInTurn(electron) {
  const evaluate = electron.evaluate.bind(electron)
  /** @type {(work: unknown, input: unknown) => Promise<unknown>} */
  const inTurn = (work, input) => {
    const body = `return new Promise(setImmediate).then(() => (${work})(electron, input))`
    return evaluate(/** @type {() => unknown} */ (new Function('electron', 'input', body)), input)
  }
  Object.assign(electron, { evaluate: inTurn })
}
