// The training words behind a nonce word's answer, as a linguist would cite them.
import { groupBy, MISSING, type Cell, type TableView, type View } from '../../sdk'
import { cellOf } from '../data/column'
import { classesOf, featuresOf, labelledRows, type Dataset } from '../data/dataset'
import { furtherFeatures } from '../outcomes/form/pairs'
import { formSegmenter, inputOf, rowSpeller, spellerOf } from '../outcomes/form/spelling'
import { editDistance } from '../text/edits'
import { listed } from '../wording'
import { changesOf } from './changes'
import { closedUp } from './writing'

const MOST_CITED = 4
const MOST_NEAREST = 8
/** The heading under which a learner lists its neighbours' classes. */
const CLASS = 'Class'

/**
 * A table that lists training instances by their features, with their words in place of the features
 * that were cut from those. Any other view stays as it is.
 * @param instances The dataset's rows, with the features that the learner was shown.
 * @param nonce The word that is explained, and its one instance.
 */
export function withRealWords(
  view: View,
  dataset: Dataset,
  instances: Dataset,
  nonce: { name: string; word: Readonly<Record<string, string>>; instance: Dataset },
): View {
  if (view.kind !== 'table') return view
  const features = featuresOf(instances).filter(({ name }) => view.columns.includes(name))
  const cut = features
    .filter(({ name, values }) => !Object.hasOwn(nonce.word, name) || values.length === 1)
    .map(({ name }) => name)
  const words = dataset.columns.filter(
    (column) => Object.hasOwn(nonce.word, column.name) && !featuresOf(dataset).includes(column),
  )
  if (cut.length === 0 || words.length === 0) return view

  const hasClass = view.columns.includes(CLASS)
  const [classes, spell] = [classesOf(dataset), rowSpeller(dataset)]
  const keyed = [...features, ...(hasClass ? [classes] : [])]
  const rowsByKey = groupBy(labelledRows(dataset), (row) =>
    JSON.stringify(keyed.map((one) => cellOf(one, row))),
  )
  const cite = (row: number): string => {
    const word = words.map((column) => closedUp(cellOf(column, row))).join(' ')
    if (!spellerOf(dataset.provenance)) return word
    return `${word} → ${closedUp(spell([row], [cellOf(classes, row)]))}`
  }
  const own = featuresOf(nonce.instance).filter(({ name }) => view.columns.includes(name))
  const cited = view.rows.map((cells) => {
    const textAt = (name: string): string => textOf(cells[view.columns.indexOf(name)])
    const key = [...features.map(({ name }) => name), ...(hasClass ? [CLASS] : [])].map(textAt)
    const rows = rowsByKey.get(JSON.stringify(key))
    if (rows) return listed([...new Set(rows.map(cite))], MOST_CITED)
    return own.every((one) => cellOf(one, 0) === textAt(one.name))
      ? closedUp(nonce.name)
      : undefined
  })
  if (cited.includes(undefined)) return view

  const first = view.examples?.column ?? view.columns.findIndex((name) => cut.includes(name))
  const replaced = <Each>(cells: readonly Each[], text: Each): Each[] =>
    cells.flatMap((cell, at) => [
      ...(at === first ? [text] : []),
      ...(cut.includes(view.columns[at]) ? [] : [cell]),
    ])
  return {
    ...view,
    examples: undefined,
    note: `${view.note?.replace(/ ?Marked[^.]*\./, '') ?? ''} Words with the same features share a row.`.trim(),
    columns: replaced(view.columns, 'Words'),
    rows: view.rows.map((cells, at) => replaced(cells, cited[at] as string)),
  }
}

function textOf(cell: Cell): string {
  const text = typeof cell === 'object' && 'marked' in cell ? cell.marked : String(cell)
  return text === '(missing)' ? MISSING : text
}

/** The nearest training words that change as the answer does, and the nearest that do not. */
export function nearestWords(
  dataset: Dataset,
  word: Readonly<Record<string, string>>,
  base: string,
  answer: string,
): TableView[] {
  const changes = changesOf(dataset)
  if (!changes || base === '') return []
  const [words, classes, spell] = [inputOf(dataset), classesOf(dataset), rowSpeller(dataset)]
  const segmenter = formSegmenter(dataset)
  const own = segmenter(base)
  const places = words.values.map(segmenter).map((segments) => ({
    distance: editDistance(own, segments),
    ending: own.length - 1 - own.findLastIndex((one, at) => one !== segments.at(at - own.length)),
  }))
  const further = furtherFeatures(dataset).filter(({ values }) => values.length > 1)
  const mismatches = (row: number): number =>
    further.filter((column) => cellOf(column, row) !== word[column.name]).length
  const rows = Array.from(labelledRows(dataset), (row) => ({
    ...{ row, mismatches: mismatches(row) },
    ...places[words.codes[row]],
  })).sort((a, b) => a.mismatches - b.mismatches || a.distance - b.distance || b.ending - a.ending)

  const [alike, unlike]: Cell[][][] = [[], []]
  for (const { row, distance } of rows) {
    const [real, form] = [cellOf(words, row), spell([row], [cellOf(classes, row)])]
    const change = changes.between(real, form)
    const list = changes.apply(change, base) === answer ? alike : unlike
    const beside = further.map((column) => cellOf(column, row))
    if (list.length < MOST_NEAREST) list.push([real, ...beside, form, change, distance])
    if (alike.length + unlike.length === 2 * MOST_NEAREST) break
  }
  const columns = ['Word', ...further.map(({ name }) => name), 'Its form', 'Change', 'Distance']
  const note = 'The nearest by edit distance, whichever words the model itself drew on.'
  return [
    {
      ...{ kind: 'table', title: 'Real words that change in this way', columns, rows: alike },
      note: alike.length > 0 ? note : 'No training word does.',
    },
    { kind: 'table', title: 'Real words that change in other ways', columns, rows: unlike, note },
  ]
}
