// The search box of the Help window. What it finds takes the place of the page's article.
/* global document, window */
import { excerptOf, searcher } from './ranking.js'

/** @import { Section } from './ranking.js' */

const MOST_SHOWN = 20
/** The build writes it. It is a script because the window may fetch nothing else. */
const SECTIONS = '/search/manual.js'

const [box, article, results, status, list] = /** @type {[HTMLInputElement, ...HTMLElement[]]} */ (
  ['search input', 'article', '.found', 'search [role=status]', '.found ol'].map((selector) =>
    document.querySelector(selector),
  )
)

/** @type {Promise<ReturnType<typeof searcher>> | undefined} */
let loading

/** @param {string} query */
async function show(query) {
  box.value = query
  const isSearching = query.trim() !== ''
  if (isSearching) {
    loading ??= import(SECTIONS).then(({ sections }) => searcher(sections))
    const search = await loading
    if (box.value !== query) return
    const found = search(query)
    list.replaceChildren(...found.slice(0, MOST_SHOWN).map((section) => entry(section, query)))
    status.textContent = tally(found.length)
    window.scrollTo(0, 0)
  } else status.textContent = ''
  article.hidden = isSearching
  results.hidden = !isSearching
}

/** @param {number} count */
function tally(count) {
  if (count === 0) return 'Nothing found. Try another word.'
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} sections`
  return count === 1 ? '1 section' : `${count} sections`
}

/**
 * @param {string} tag
 * @param {...(string | Node)} content
 */
function element(tag, ...content) {
  const made = document.createElement(tag)
  made.append(...content)
  return made
}

/**
 * @param {Section} section
 * @param {string} query
 */
function entry({ address, page, heading, text }, query) {
  const link = element('a', heading ? `${page} › ${heading}` : page)
  link.setAttribute('href', address)
  const excerpt = excerptOf(text, query).flatMap(({ word, isMatch }) => [
    isMatch ? element('mark', word) : word,
    ' ',
  ])
  return element('li', link, element('p', ...excerpt))
}

/**
 * The history keeps the query, so that going back from a section returns to the list.
 * @param {string} query
 */
function ask(query) {
  window.history.replaceState(query, '')
  return show(query)
}

/** @param {number} step */
function moveFocus(step) {
  const stops = [box, ...list.querySelectorAll('a')]
  stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus()
}

/** @type {Record<string, () => unknown>} */
const KEYS_OF_RESULTS = {
  ArrowDown: () => moveFocus(1),
  ArrowUp: () => moveFocus(-1),
  Escape: () => ask('').then(() => box.focus()),
}

box.addEventListener('input', () => ask(box.value))
box.addEventListener('keydown', async ({ key, isComposing }) => {
  if (key !== 'Enter' || isComposing) return
  await show(box.value)
  if (!results.hidden) list.querySelector('a')?.click()
})
document.addEventListener('keydown', (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'f') {
    box.focus()
    box.select()
  } else if (!results.hidden && Object.hasOwn(KEYS_OF_RESULTS, event.key)) {
    event.preventDefault()
    KEYS_OF_RESULTS[event.key]()
  }
})
// A link to a section of this very page loads nothing, and cannot scroll to what is hidden.
list.addEventListener('click', ({ target }) => {
  if (/** @type {Element} */ (target).closest('a')) show('')
})
for (const name of ['pageshow', 'popstate'])
  window.addEventListener(name, () => {
    if (window.history.state || !results.hidden) show(window.history.state ?? '')
  })
