import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { learnerPages } from '../../../build/manual/learners'
import { readPage, targetOf } from '../../../build/manual/markdown.js'
import { filesAt, ROOT } from '../../../build/setup.js'
import { kindredJson } from '../../support/command'
import { markdownFiles } from '../../support/manual'

const BUILT = join(ROOT, 'out', 'manual')

test('every link in a Markdown file leads to a file, and to a heading that it has', () => {
  const files = [
    ...readdirSync(ROOT).filter((name) => name.endsWith('.md')),
    ...markdownFiles('docs', 'examples', 'src', 'plugins', 'build', 'bench'),
  ]
  const pages = new Map(files.map((file) => [file, readPage(file)]))
  const links = files.flatMap((from) =>
    pages.get(from).links.map(({ href }) => ({ from, href, ...targetOf(from, href) })),
  )
  const isDead = ({ file, anchor }) =>
    anchor
      ? !pages.get(file)?.headings.some(({ id }) => id === anchor)
      : !existsSync(join(ROOT, file))
  expect(links.length).toBeGreaterThan(200)
  expect(links.filter((link) => link.file && isDead(link))).toEqual([])
})

test('every place in the source that the manual names is there', () => {
  const named = ['CONTRIBUTING.md', ...markdownFiles('docs')].flatMap(
    (file) => readFileSync(join(ROOT, file), 'utf8').match(/(?<=`)src\/[\w/.-]+(?=`)/g) ?? [],
  )
  expect(named.length).toBeGreaterThan(50)
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([])
})

test('every page and section that a screen leads to is in the manual', () => {
  const named = filesAt(join(ROOT, 'src', 'renderer')).flatMap((file) => {
    const source = readFileSync(file, 'utf8')
    const tags = source.match(/<(ScreenHeader|EmptyState|ManualLink)\b("[^"]*"|[^>"])*>/g) ?? []
    const table = /const helpPages[^}]*/.exec(source)?.[0] ?? ''
    return [
      ...tags.flatMap(
        (tag) => tag.match(/(?<=\s(help|page)=")[^"]+|(?<=:help="[^"]*[?:] ')[^']+/g) ?? [],
      ),
      ...(table.match(/(?<=')[a-z][a-z0-9#/-]*(?=')/g) ?? []),
    ]
  })
  const isDead = (name: string) => {
    const [page, section] = name.split('#')
    const { headings } = readPage(`docs/${page}.md`)
    return section && !headings.some(({ id }) => id === section)
  }
  expect(named).toEqual(expect.arrayContaining(['app#test-files', 'questions', 'effects#a-report']))
  expect(named.filter(isDead)).toEqual([])
})

test('the built manual has every page of docs/, and no dead link, anchor or picture', () => {
  const built = new Map(filesAt(BUILT).map((file) => [file, readFileSync(file, 'utf8')]))
  const unreached = markdownFiles('docs').filter(
    (page) => !built.has(join(BUILT, page.replace(/md$/, 'html'))),
  )
  expect(unreached, 'list them in docs/README.md').toEqual([])

  const links = [...built].flatMap(([from, html]) =>
    [...html.matchAll(/ (?:href|src)="([^"#]*)#?([^"]*)"/g)].map(([, path, anchor]) => ({
      from,
      file: path ? join(BUILT, path) : from,
      anchor: decodeURIComponent(anchor),
    })),
  )
  expect(links.length).toBeGreaterThan(200)
  expect(
    links.filter(({ file, anchor }) => !built.get(file)?.includes(anchor && ` id="${anchor}"`)),
  ).toEqual([])
})

test('each learner has a page, whose settings and source are those of its manifest', async () => {
  const pages = await learnerPages()
  expect(pages.map(({ file }) => file)).toEqual(
    expect.arrayContaining(kindredJson(['learners']).map(({ id }) => `docs/learners/${id}.md`)),
  )
  const isStale = ({ file, text }) =>
    !existsSync(join(ROOT, file)) || readFileSync(join(ROOT, file), 'utf8') !== text
  expect(
    pages.filter(isStale).map(({ file }) => file),
    'run `npm run docs`',
  ).toEqual([])
})
