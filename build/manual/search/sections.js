// Cuts a page of the manual into the sections that Help's search finds.
import { flattened, plainText, readPage } from '../markdown.js'

/** @import { Section } from './ranking.js' */

/**
 * @param {string} file
 * @param {string} address Where the built page is.
 * @returns {Section[]}
 */
export function sectionsOf(file, address) {
  const { tokens, headings } = readPage(file)
  const page = headings[0]?.text ?? file
  const isForProgrammers = /contributing|architecture/i.test(file)
  /** @type {Section[]} */
  const sections = []
  for (const token of tokens) {
    const heading = headings.find((one) => one.token === token)
    const open = sections.at(-1)
    if (heading) {
      const place =
        heading.depth === 1
          ? { address, heading: '' }
          : { address: `${address}#${heading.id}`, heading: heading.text }
      sections.push({ ...place, page, text: '', isForProgrammers })
    } else if (open) open.text = `${open.text} ${wordsOf(token)}`.replace(/\s+/g, ' ').trim()
  }
  return sections
}

/** @param {import('marked').Token} block */
function wordsOf(block) {
  return flattened([block])
    .flatMap((token) => {
      if (token.type === 'code') return token.text
      if (token.type === 'paragraph') return plainText(token)
      if (token.type === 'text' && token.tokens) return plainText({ tokens: token.tokens })
      if (token.type !== 'table') return []
      return [token.header, ...token.rows].map((row) => `${row.map(plainText).join(' · ')};`)
    })
    .join(' ')
}
