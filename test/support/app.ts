import { onTestFinished } from 'vitest'
import { startApp } from '../../build/driving.js'
import { ROOT } from '../../build/setup.js'
import { takeOwnDisplay } from './display'
import { scratchFolder } from './scratch'

await takeOwnDisplay()

/** Generous, so that a busy machine fails no test. */
export const PATIENCE = { timeout: 60_000 }

export type App = Awaited<ReturnType<typeof launch>>

/** Starts the built app, and quits it when the test ends. */
export async function launch({
  home = scratchFolder(),
  args = [] as string[],
  root = ROOT,
  program = undefined as string | undefined,
} = {}) {
  const { electron, page, pick } = await startApp({ home, args, root, program, ...PATIENCE })
  const quit = () => electron.close()
  onTestFinished(quit)

  return {
    electron,
    page,
    home,
    quit,
    pick,
    click: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click(),
    field: (label: string) => page.getByLabel(label, { exact: true }),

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
