import { _electron } from 'playwright-core'
import { onTestFinished } from 'vitest'
import { ensureElectron } from '../../build/electron.js'
import { ELECTRON_FLAGS } from '../../build/open-app.js'
import { ROOT } from '../../build/setup.js'
import { scratchFolder } from './scratch'

/** Generous, so that a busy machine fails no test. */
export const PATIENCE = { timeout: 60_000 }

export type App = Awaited<ReturnType<typeof launch>>

/**
 * The inspector runs a function in the midst of whatever main is doing, and loses the answer if
 * garbage is collected before that has ended. So each function first waits for a turn of its own.
 */
function evaluateInTurn(electron) {
  const evaluate = electron.evaluate.bind(electron)
  electron.evaluate = (work, input) => {
    const body = `return new Promise(setImmediate).then(() => (${work})(electron, input))`
    return evaluate(new Function('electron', 'input', body), input)
  }
}

/** Starts the built app, and quits it when the test ends. Only native dialogs are stood in for. */
export async function launch({ home = scratchFolder(), args = [] as string[], root = ROOT } = {}) {
  const env = { ...process.env, KINDRED_HOME: home, ELECTRON_RUN_AS_NODE: undefined }
  const electron = await _electron.launch({
    executablePath: ensureElectron(ROOT),
    args: [...ELECTRON_FLAGS, root, ...args],
    env,
    colorScheme: null,
    ...PATIENCE,
  })
  evaluateInTurn(electron)
  const quit = () => electron.close()
  onTestFinished(quit)
  const page = await electron.firstWindow(PATIENCE)
  page.setDefaultTimeout(PATIENCE.timeout)
  await page.getByRole('main').waitFor()

  return {
    electron,
    page,
    home,
    quit,
    click: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click(),
    field: (label: string) => page.getByLabel(label, { exact: true }),

    /** The paths that the user picks in the next dialogs, whether they open or save. */
    pick: (...paths: string[]) =>
      electron.evaluate(({ dialog }, paths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: paths[0] })
      }, paths),

    menu: (...labels: string[]) =>
      electron.evaluate(({ Menu }, labels) => {
        let item = { submenu: Menu.getApplicationMenu() }
        for (const label of labels) {
          item = item.submenu.items.find((one) => one.label.replace('&', '') === label)
          if (!item?.enabled) throw new Error(`The menu item "${label}" is missing or disabled.`)
        }
        item.click()
      }, labels),

    /** Waits for a message about a problem. */
    alert: (text: string | RegExp) => page.getByRole('alert').filter({ hasText: text }).innerText(),

    /** The text of each cell in the body of a table. */
    async table(name: string | RegExp) {
      return page
        .getByRole('table', { name, exact: true })
        .evaluate((table) =>
          [...table.tBodies[0].rows].map((row) =>
            [...row.cells].map((cell) => cell.innerText.trim()),
          ),
        )
    },
  }
}
