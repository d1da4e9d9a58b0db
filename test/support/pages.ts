// Where the words and pictures of a PDF lie, by Poppler, and where a chart's labels lie, by Chromium.
import { execFileSync } from 'node:child_process'
import { SaxesParser } from 'saxes'
import type { App } from './app'
import { scratchFolder } from './scratch'

export interface Box {
  readonly text: string
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** In points: A4 less 25 mm all round, with a little to spare for letters that overhang. */
const TEXT_AREA = { left: 68, top: 64, right: 527.5, bottom: 776 }

function eachElement(xml: string, visit: (name: string, attributes, text: string) => void) {
  const parser = new SaxesParser()
  let text = ''
  parser.on('opentag', () => (text = ''))
  parser.on('text', (more) => (text += more))
  parser.on('closetag', ({ name, attributes }) => visit(name, attributes, text))
  parser.write(xml.replace(/(?!\s)\p{Cc}|[\ufffe\uffff]/gu, '')).close()
}

function poppler(program: string, ...args: string[]) {
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
}

/** For each page. */
export function wordsIn(pdf: string): Box[][] {
  const pages: Box[][] = [[]]
  eachElement(poppler('pdftotext', '-bbox', pdf, '-'), (name, { xMin, yMin, xMax, yMax }, text) => {
    if (name === 'word')
      pages.at(-1).push({ text, left: +xMin, top: +yMin, right: +xMax, bottom: +yMax })
    if (name === 'page') pages.push([])
  })
  return pages.slice(0, -1)
}

/** For each page. */
export function picturesIn(pdf: string): Box[][] {
  const pages: Box[][] = [[]]
  const xml = poppler('pdftohtml', '-xml', '-stdout', '-zoom', '1', pdf, `${scratchFolder()}/page`)
  eachElement(xml.replace(/<text[^]*?<\/text>/g, ''), (name, { left, top, width, height }) => {
    const box = { left: +left, top: +top, right: +left + +width, bottom: +top + +height }
    if (name === 'image') pages.at(-1).push({ text: 'a picture', ...box })
    if (name === 'page') pages.push([])
  })
  return pages.slice(0, -1)
}

function outside(boxes: readonly Box[], { left, top, right, bottom }: Omit<Box, 'text'>) {
  return boxes
    .filter((box) => box.left < left || box.top < top || box.right > right || box.bottom > bottom)
    .map(({ text }) => `"${text}" is outside`)
}

function overprinted(boxes: readonly Box[]) {
  const meet = (a: Box, b: Box) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0
  return boxes.flatMap((box, at) =>
    boxes
      .slice(at + 1)
      .filter((other) => meet(box, other))
      .map((other) => `"${box.text}" meets "${other.text}"`),
  )
}

/** What lies in a margin or on another word. A number at the foot of a page is left alone. */
export function misfits(pages: readonly (readonly Box[])[]): string[] {
  // A word on its side, as only charts have, is told by a height that no long word has.
  const heightOf = ({ top, bottom }: Box) => (bottom - top).toFixed(2)
  const long = pages
    .flat()
    .filter(({ left, top, right, bottom }) => right - left > 2 * (bottom - top))
  const upright = new Set(long.map(heightOf))
  return pages.flatMap((all, at) => {
    const boxes = all.filter(({ text, top }) => !(text === `${at + 1}` && top > TEXT_AREA.bottom))
    // A word's box is as high as its font's tallest accents, so only its middle is ink for sure.
    const cores = boxes
      .filter((box) => box.text.length > 1 && upright.has(heightOf(box)))
      .map((box) => {
        const trim = (box.bottom - box.top) / 3
        return { ...box, top: box.top + trim, bottom: box.bottom - trim }
      })
    return [...outside(boxes, TEXT_AREA), ...overprinted(cores)].map(
      (fault) => `Page ${at + 1}: ${fault}`,
    )
  })
}

/** The labels that the edge of their chart cuts, or that lie on another, in the font of print. */
export async function labelMisfits({ page }: App, svgs: readonly string[]): Promise<string[]> {
  const charts = await page.evaluate(async (svgs) => {
    await document.fonts.load("1em 'Charis SIL'")
    const frame = document.body.appendChild(document.createElement('div'))
    return svgs.map((svg) => {
      frame.innerHTML = svg
      const root = frame.querySelector('svg')
      const { width, height } = root.viewBox.baseVal
      const toChart = root.getScreenCTM().inverse()
      const labels = [...root.querySelectorAll('text')].filter((one) => one.textContent.trim())
      const boxes = labels.map((label) => {
        const { x, y, width: long, height: high } = label.getBBox()
        const reach = 0.4 * parseFloat(getComputedStyle(label).fontSize)
        const [a, b] = [
          new DOMPoint(x, y + high / 2 - reach),
          new DOMPoint(x + long, y + high / 2 + reach),
        ].map((point) => point.matrixTransform(toChart.multiply(label.getScreenCTM())))
        const [left, right] = [a.x, b.x].sort((p, q) => p - q)
        const [top, bottom] = [a.y, b.y].sort((p, q) => p - q)
        return { text: label.textContent, left, top, right, bottom }
      })
      return { title: root.querySelector('title').textContent, width, height, boxes }
    })
  }, svgs)
  return charts.flatMap(({ title, width, height, boxes }) =>
    [
      ...outside(boxes, { left: 0, top: 0, right: width, bottom: height }),
      ...overprinted(boxes),
      ...boxes
        .filter(({ text }) => /\w(…|\.\.\.)$/.test(text))
        .map(({ text }) => `"${text}" is cut`),
    ].map((fault) => `${title}: ${fault}`),
  )
}
