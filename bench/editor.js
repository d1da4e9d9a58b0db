// Times the editor of texts on 100,000 words of Tsez and on 1,000, with the same glosser.
import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedText } from '../build/shared-data.js'
import { until, withApp, withDisplay } from './app.js'
import { click, importTable } from './scale-app.js'
import { median, printTable } from './timing.js'

const SIZES = [1000, 100_000]
const PRESSES = 21
const SENTENCES = `document.querySelector('[aria-label=Sentences]')`
const IS_COUNTED = `document.querySelector('[aria-label="What to check"] [aria-busy=false]') !== null`

/**
 * @param {string} folder
 * @param {number} runs
 */
export function benchEditor(folder, runs) {
  const training = sharedText('glossing', 'ddo-train-track2-uncovered.gz')
  const corpus = join(folder, 'tsez.txt')
  writeFileSync(corpus, training)
  const records = training
    .replace(/^\\m .*\n\\g .*$/gm, '\\g ')
    .trim()
    .split('\n\n')
  const texts = SIZES.map((size) => {
    const own = []
    for (let words = 0; words < size;) {
      own.push(records[own.length % records.length])
      words += own[own.length - 1].split('\n')[0].split(' ').length - 1
    }
    writeFileSync(join(folder, `${size}.txt`), own.join('\n\n'))
    return join(folder, `${size}.txt`)
  })
  return withDisplay(async () => {
    /** @type {Record<string, number>[][]} */
    const pairs = []
    for (let run = 0; run < runs; run++) pairs.push(await measure(folder, corpus, texts))
    printTable(
      ['Milliseconds', '1,000 words', '100,000 words', 'Ratio'],
      Object.keys(pairs[0][0]),
      (what) => [
        what,
        ...[0, 1].map((side) => median(pairs.map((pair) => pair[side][what])).toFixed(0)),
        `${median(pairs.map(([small, large]) => large[what] / small[what])).toFixed(1)}×`,
      ],
    )
  })
}

/**
 * @param {string} folder
 * @param {string} corpus
 * @param {string[]} texts
 */
function measure(folder, corpus, texts) {
  return withApp(mkdtempSync(join(folder, 'home-')), async (app) => {
    const { page } = app
    await importTable(app, corpus, 'morph glosses')
    for (const name of ['Models', 'Train a model']) await click(app, name)
    await page.getByLabel('Learner', { exact: true }).selectOption({ label: 'Glosser' })
    for (const name of ['Train', 'Tag a text']) await click(app, name)
    const measured = []
    for (const text of texts) {
      await app.pick(text)
      for (const name of ['Choose a file…', 'Tag this text']) await click(app, name)
      await until(() => page.evaluate(IS_COUNTED))
      await click(app, 'Next word')
      await page.evaluate(`window.longest = 0; window.frames_ = new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) longest = Math.max(longest, duration)
      }); frames_.observe({ type: 'long-animation-frame' })`)
      const accepting = await timePresses(
        page,
        `${SENTENCES}.querySelectorAll('.corrected').length`,
        () => page.keyboard.press('Enter'),
      )
      const start = performance.now()
      await until(() => page.evaluate(IS_COUNTED))
      const counting = performance.now() - start
      const turning = await timePresses(page, `${SENTENCES}.firstElementChild.ariaLabel`, (press) =>
        click(app, press % 2 ? 'Previous page' : 'Next page'),
      )
      measured.push({
        'A word is accepted, learned from and shown': accepting,
        'A page is turned': turning,
        'The counts and the order catch up': counting,
        'The longest frame, or 50 if none is longer': Math.max(
          50,
          Number(await page.evaluate('frames_.disconnect(), longest')),
        ),
      })
      await click(app, 'Another text')
    }
    return measured
  })
}

/**
 * The median, by the window's own clock, from a press until something on the page has changed.
 * @param {import('playwright-core').Page} page
 * @param {string} watched An expression.
 * @param {(press: number) => Promise<unknown>} press
 */
async function timePresses(page, watched, press) {
  const times = []
  for (let count = 0; count < PRESSES; count++) {
    await page.evaluate(`void (window.pressed = new Promise((resolve) => {
      const before = ${watched}
      let start
      for (const kind of ['keydown', 'click'])
        addEventListener(kind, () => (start ??= performance.now()), { capture: true, once: true })
      new MutationObserver((_, observer) => {
        if (${watched} === before) return
        observer.disconnect()
        resolve(performance.now() - start)
      }).observe(${SENTENCES}, { subtree: true, childList: true, attributes: true })
    }))`)
    await press(count)
    times.push(Number(await page.evaluate('pressed')))
  }
  return median(times)
}
