// What a reader of each guide in docs/guides does, up to its last picture.

/** @import { Locator, Page } from 'playwright-core' */

/**
 * @typedef {object} Reader
 * @property {Page} page
 * @property {(name: string | RegExp) => Locator} button
 * @property {(file: string, by?: string) => Promise<void>} open Chooses a file of examples/projects,
 *   by the first screen's button or another.
 * @property {() => Promise<void>} run Runs the study that is set up, and waits for its sentence.
 * @property {(name: string, view?: { top?: Locator, height?: number }) => Promise<void>} picture
 *   Saves the window down to `height`, after scrolling `top` to its top.
 */

const NONCE_WORDS = 'Brale, feminine\nMulo, neuter\nKach, masculine'

/** @type {Record<string, (reader: Reader) => Promise<void>>} */
export const GUIDES = {
  async morphology({ page, button, open, run, picture }) {
    await open('german-plurals/nouns.csv')
    await button('Inflect new words').click({ trial: true })
    await picture('questions')

    await button('Inflect new words').click()
    await run()
    await page.getByLabel('Type or paste').fill(NONCE_WORDS)
    await page.getByText('Bralen').first().waitFor()
    await picture('new-words', { height: 570 })

    await button('Data').click()
    await open('german-plurals/nouns.csv', 'Import data…')
    await button('Compare models with people’s answers').click()
    await page.getByLabel('Only nonce words').check()
    await page.getByLabel('Type or paste').fill(NONCE_WORDS)
    await button('Run the wug test').click()
    await page.getByRole('table').getByText('Bralen').first().waitFor()
    await picture('wug', { height: 310 })
  },

  async 'corpus-study'({ page, button, open, run, picture }) {
    await open('genitives/genitives.csv')
    await button('Which factors explain this choice?').click()
    const settings = page.getByText(/^Settings: /).nth(1)
    await settings.click()
    await button('Remove president').click()
    await page.getByLabel('Add another group').selectOption({ label: 'president' })
    await settings.click()
    await page.getByLabel('Keep together').selectOption({ label: 'president' })
    await button('Run study').click({ trial: true })
    await picture('set-up', { top: page.getByRole('heading', { level: 1 }) })

    await run()
    await page.getByText('Learning from all rows').waitFor({ state: 'detached' })
    const answer = page.getByRole('region', { name: 'What matters, and how' })
    await answer
      .getByRole('img', { name: /importance/ })
      .first()
      .waitFor()
    await picture('factors', { top: answer, height: 500 })

    await button('Effects').click()
    await page.getByLabel('Effect of', { exact: true }).selectOption({ label: 'year' })
    await page.getByRole('img', { name: /Effect of year/ }).waitFor()
    await picture('effect', { top: answer })
  },

  async fieldwork({ page, button, open, run, picture }) {
    await open('turkish-glossing/declaration.txt')
    await button('Gloss the rest').click()
    await run()
    await button('Fill in this text').click()
    await button('Next word').click()
    await page.locator('.tokens button:focus').waitFor()
    await picture('glossing')
  },

  async 'from-timbl'({ page, button, open, run, picture }) {
    await open('english-stress/stress.data')
    await page.getByRole('combobox', { name: 'Class', exact: true }).selectOption('column 10')
    await button('Import').click()
    await button('Compare learners').click()
    for (const line of ['-a1', '-mM -k5 -dID']) {
      await button('Paste a TiMBL line').click()
      await page.getByLabel('TiMBL line').fill(line)
      await button('Add this learner').click()
    }
    await run()
    await picture('results', { height: 610 })

    const scores = page.getByRole('table', { name: 'Accuracy', exact: true })
    await scores.getByRole('row', { name: /^IB1/ }).getByRole('button').nth(2).click()
    await button(/^Why\?/).click()
    await page.getByRole('table', { name: /neighbours/i }).waitFor()
    await picture('why')
  },
}
