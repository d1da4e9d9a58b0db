// Reads Markdown as GitHub does, for the manual's pages and for the tests of its links.
import { existsSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import Slugger from 'github-slugger'
import { marked } from 'marked'
import { ROOT } from '../setup.js'

/** @import { Token } from 'marked' */

export const FRONT_PAGE = 'docs/README.md'

/** @param {string} file From the root of the repository, as all paths here are. */
export function readPage(file) {
  const tokens = marked.lexer(readFileSync(join(ROOT, file), 'utf8'))
  const slugger = new Slugger()
  const all = flattened(tokens)
  const headings = all
    .filter((token) => token.type === 'heading')
    .map((token) => {
      const text = plainText(token)
      return { token, text, id: slugger.slug(text), depth: token.depth }
    })
  const links = all.filter((token) => token.type === 'link' || token.type === 'image')
  const blocks = all.filter((token) => token.type === 'code')
  return { tokens, headings, links, blocks }
}

/**
 * Each token, followed by those within it.
 * @param {Token[]} tokens
 */
export function flattened(tokens) {
  /** @type {import('marked').MarkedToken[]} */
  const all = []
  marked.walkTokens(tokens, (token) => {
    all.push(/** @type {import('marked').MarkedToken} */ (token))
  })
  return all
}

/** @param {{ tokens: Token[] }} holder A heading, a paragraph or a cell. */
export function plainText({ tokens }) {
  return flattened(tokens)
    .flatMap((token) => ('text' in token && !('tokens' in token) ? token.text : []))
    .join('')
}

/**
 * The file and anchor that a link leads to, unless it leads to the web.
 * A folder stands for its README.
 * @param {string} from
 * @param {string} href
 */
export function targetOf(from, href) {
  if (URL.canParse(href)) return undefined
  const [path, anchor = ''] = href.split('#').map(decodeURIComponent)
  const file = path ? posix.join(posix.dirname(from), path) : from
  const readme = posix.join(file, 'README.md')
  return { file: existsSync(join(ROOT, readme)) ? readme : file, anchor }
}
