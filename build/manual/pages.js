// Turns the manual into the pages that Help opens. They need no network.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { Marked, Renderer } from 'marked'
import { runnerImport } from 'vite'
import { ROOT } from '../setup.js'
import { flattened, FRONT_PAGE, readPage, targetOf } from './markdown.js'
import { sectionsOf } from './search/sections.js'

const OUT = join(ROOT, 'out', 'manual')

/** A shorter page can be taken in without a list of its sections. */
const LEAST_SECTIONS = 4

/** Writes the front page and all that it leads to, outside docs/ too, so that no link is dead. */
export async function buildManual() {
  rmSync(OUT, { recursive: true, force: true })
  mkdirSync(OUT, { recursive: true })
  writeFileSync(join(OUT, 'manual.css'), await styleSheet())
  const contents = readContents()
  const reached = new Set([FRONT_PAGE])
  for (const file of reached) {
    const out = join(OUT, addressOf(file))
    mkdirSync(dirname(out), { recursive: true })
    if (isPicture(file)) cpSync(join(ROOT, file), out)
    else {
      const article = file.endsWith('.md') ? rendered(file, reached) : verbatim(file)
      writeFileSync(out, framed(article, navigation(contents, file)))
    }
  }
  writeSearch([...reached].filter((file) => /^(docs\/.*|CONTRIBUTING)\.md$/.test(file)))
}

/** @param {string[]} files */
function writeSearch(files) {
  for (const name of ['box.js', 'ranking.js'])
    cpSync(join(ROOT, 'build', 'manual', 'search', name), join(OUT, 'search', name))
  const sections = files
    // It only repeats the titles of the others.
    .filter((file) => file !== FRONT_PAGE)
    .flatMap((file) => sectionsOf(file, addressOf(file)))
  const script = `export const sections = ${JSON.stringify(sections)}\n`
  writeFileSync(join(OUT, 'search', 'manual.js'), script)
}

async function styleSheet() {
  const { LIGHT, DARK } = (await runnerImport(join(ROOT, 'src', 'core', 'palette.ts'))).module
  const colours = Object.keys(LIGHT).map(
    (name) => `--${name}: light-dark(${LIGHT[name]}, ${DARK[name]});`,
  )
  const rules = readFileSync(join(ROOT, 'build', 'manual', 'manual.css'), 'utf8')
  return `:root { ${colours.join(' ')} }\n${rules}`
}

/** @param {string} file */
function isPicture(file) {
  return file.endsWith('.png')
}

/** @param {string} file */
function addressOf(file) {
  return isPicture(file) ? `/${file}` : `/${file.replace(/\.md$/, '')}.html`
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/**
 * @param {string} file
 * @param {Set<string>} reached It gains the files that this one links to.
 */
function rendered(file, reached) {
  const { tokens, headings, links } = readPage(file)
  for (const link of links) {
    const target = targetOf(file, link.href)
    if (!target || !existsSync(join(ROOT, target.file))) continue
    reached.add(target.file)
    link.href = addressOf(target.file) + (target.anchor && `#${target.anchor}`)
  }

  const sections = headings.filter(({ depth }) => depth === 2)
  const shortcuts = sections.map(({ id, text }) => `<a href="#${id}">${escaped(text)}</a>`)
  const overview =
    sections.length < LEAST_SECTIONS || file === FRONT_PAGE
      ? ''
      : `<nav class="sections" aria-label="On this page">${shortcuts.join('\n')}</nav>`

  const marked = new Marked().use({
    renderer: {
      heading(token) {
        const { id } = headings.find((one) => one.token === token) ?? {}
        const [tag, text] = [`h${token.depth}`, this.parser.parseInline(token.tokens)]
        return `<${tag} id="${id}">${text}</${tag}>${token.depth === 1 ? overview : ''}\n`
      },
      // The app opens no browser, so an address on the web is spelled out, to be copied.
      link({ href, text, tokens }) {
        if (href.startsWith('/')) return false
        const address = `<code>${escaped(href)}</code>`
        return text === href ? address : `${this.parser.parseInline(tokens)} (${address})`
      },
      table(token) {
        return `<div class="table">${Renderer.prototype.table.call(this, token)}</div>`
      },
    },
  })
  return { title: headings.at(0)?.text ?? file, html: marked.parser(tokens) }
}

/** @param {string} file Any other text, or a folder, whose content is then listed. */
function verbatim(file) {
  const path = join(ROOT, file)
  const text = statSync(path).isFile() ? readFileSync(path, 'utf8') : readdirSync(path).join('\n')
  return { title: file, html: `<h1>${escaped(file)}</h1>\n<pre>${escaped(text)}</pre>` }
}

/** Each section of the front page, with the pages in the first column of its table. */
function readContents() {
  /** @type {{ title: string, pages: { text: string, file?: string }[] }[]} */
  const parts = []
  for (const token of flattened(readPage(FRONT_PAGE).tokens)) {
    if (token.type === 'heading' && token.depth === 2) parts.push({ title: token.text, pages: [] })
    if (token.type !== 'table') continue
    for (const link of flattened(token.rows.flatMap(([first]) => first.tokens))) {
      if (link.type !== 'link') continue
      parts.at(-1)?.pages.push({ text: link.text, file: targetOf(FRONT_PAGE, link.href)?.file })
    }
  }
  return parts
}

/**
 * @param {ReturnType<typeof readContents>} contents
 * @param {string} shown
 */
function navigation(contents, shown) {
  /** @param {{ text: string, file?: string }} page */
  const link = ({ text, file = FRONT_PAGE }) => {
    // A page such as learners.md stands for those in the folder of its name.
    const isCurrent = file === shown || file === `${posix.dirname(shown)}.md`
    const mark = isCurrent ? ' aria-current="true"' : ''
    return `<a href="${addressOf(file)}"${mark}>${escaped(text)}</a>`
  }
  const parts = contents.map(({ title, pages }) => [`<p>${escaped(title)}</p>`, ...pages.map(link)])
  return [link({ text: 'Kindred manual' }), ...parts.flat()].join('\n')
}

/**
 * @param {{ title: string, html: string }} article
 * @param {string} contents
 */
function framed({ title, html }, contents) {
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<title>${escaped(title)} – Kindred Help</title>
<link rel="stylesheet" href="/manual.css">
<script type="module" src="/search/box.js"></script>
<search>
<input type="search" aria-label="Search the manual" aria-keyshortcuts="Control+F" placeholder="Search the manual">
<p role="status"></p>
</search>
<main>
<article>${html}</article>
<div class="found" hidden><h1>Search results</h1><ol></ol></div>
</main>
<nav class="contents" aria-label="Contents">${contents}</nav>
</html>
`
}
