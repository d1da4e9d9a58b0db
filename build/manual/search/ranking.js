// Finds the sections of the manual that best answer some words. It runs in the Help window.
// The manual is small enough to be read through for each search, so there is no index of words.

/**
 * @typedef {object} Section
 * @property {string} address
 * @property {string} page The title of its page.
 * @property {string} heading Empty for the opening of a page.
 * @property {string} text
 * @property {boolean} isForProgrammers
 */

/** They are passed over, unless nothing else was typed. */
const SMALL_WORDS = new Set(
  'a an and are can do does for how i in is it my of on the to what where which why with'.split(
    ' ',
  ),
)
const WORD = /[\p{L}\p{N}\p{M}]+/gu
/** So that "glossing", "glosses" and "gloss" find each other, as do "studies" and "study". */
const ENDING = /(?<=.{4})(?:ing|ies|ed|es|(?<!s)s|y|e)$|(?<=^..[^s])s$/
const EXCERPT_WORDS = 30

/** @param {string} text */
function plain(text) {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
}

/**
 * How the words that answer a query begin.
 * @param {string} query
 */
function stemsOf(query) {
  const words = plain(query).match(WORD) ?? []
  const telling = words.filter((word) => !SMALL_WORDS.has(word))
  return (telling.length > 0 ? telling : words).map((word) =>
    word.replace(ENDING, '').replaceAll('iz', 'is'),
  )
}

/**
 * Each word after a space, so that a search for " stem" finds the beginnings of words.
 * @param {string} text
 */
function searchable(text) {
  return ` ${plain(text).match(WORD)?.join(' ') ?? ''}`.replaceAll('iz', 'is')
}

/**
 * @param {string} words From `searchable`.
 * @param {string} stem
 */
function countIn(words, stem) {
  return words.split(` ${stem}`).length - 1
}

/**
 * Gives a function from a query to its sections, the best first. They are those that have the most
 * of its words, or of three or more all but one. They are ranked as in BM25, with more for a word
 * in a title.
 * @param {readonly Section[]} sections
 * @returns {(query: string) => Section[]}
 */
export function searcher(sections) {
  const entries = sections.map((section) => ({
    section,
    title: searchable(section.heading || section.page),
    page: searchable(section.page),
    text: searchable(section.text),
  }))
  const usualLength = entries.reduce((sum, { text }) => sum + text.length, 0) / entries.length

  return (query) => {
    const stems = stemsOf(query)
    const phrase = searchable(query)
    const weighed = entries.map(({ section, title, page, text }) => {
      const damping = 0.6 + (0.6 * text.length) / usualLength
      const weights = stems.map((stem) => {
        const count = countIn(text, stem)
        const shareOfTitle = countIn(title, stem) / Math.max(1, countIn(title, ''))
        const inTitles = (shareOfTitle && 0.5 + shareOfTitle) + (countIn(page, stem) && 0.5)
        return count / (count + damping) + inTitles
      })
      const hasPhrase = stems.length > 1 && (title + text).includes(phrase)
      const favour = (hasPhrase ? 1.5 : 1) * (section.isForProgrammers ? 0.4 : 1)
      return { section, weights, favour, found: weights.filter(Boolean).length }
    })
    const rarities = stems.map((_, at) =>
      Math.log(1 + entries.length / (1 + weighed.filter(({ weights }) => weights[at]).length)),
    )
    const most = Math.max(1, ...weighed.map(({ found }) => found))
    const least = most > 2 ? most - 1 : most
    return weighed
      .filter(({ found }) => found >= least)
      .map(({ section, weights, favour, found }) => ({
        section,
        score: favour * found * weights.reduce((sum, weight, at) => sum + weight * rarities[at], 0),
      }))
      .sort((one, other) => other.score - one.score)
      .map(({ section }) => section)
  }
}

/**
 * The stretch of a text that has the most of a query's words, word by word.
 * @param {string} text
 * @param {string} query
 * @returns {{ word: string, isMatch: boolean }[]}
 */
export function excerptOf(text, query) {
  const stems = stemsOf(query)
  const words = text.split(' ')
  const matches = words.map(searchable).map((word) => stems.filter((stem) => countIn(word, stem)))
  const starts = matches.flatMap((found, at) => (found.length > 0 ? Math.max(0, at - 6) : []))
  /** @param {number} start */
  const variety = (start) => new Set(matches.slice(start, start + EXCERPT_WORDS).flat()).size
  const start = starts.reduce((best, one) => (variety(one) > variety(best) ? one : best), 0)
  const end = start + EXCERPT_WORDS
  const gap = { word: '…', isMatch: false }
  return [
    ...(start > 0 ? [gap] : []),
    ...words.map((word, at) => ({ word, isMatch: matches[at].length > 0 })).slice(start, end),
    ...(end < words.length ? [gap] : []),
  ]
}
