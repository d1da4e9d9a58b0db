import { SaxesParser } from 'saxes'

/** The text in each element of a kind. It throws unless the XML is well formed. */
export function textsIn(xml: string, element: string) {
  const texts: string[] = []
  let isInside = false
  const parser = new SaxesParser()
  parser.on('opentag', ({ name }) => name === element && (isInside = texts.push('') > 0))
  parser.on('closetag', ({ name }) => name === element && (isInside = false))
  parser.on('text', (text) => isInside && (texts[texts.length - 1] += text))
  parser.write(xml).close()
  return texts
}

/** Users' text that some format would take for a formula, a tag or a command. */
export const AWKWARD = [
  ...[
    '=en',
    '-s',
    '+e',
    '@sg',
    '<b>',
    'a_b&c',
    'a|b',
    '\\input{x}',
    '$x^2$ 5% #1',
    '[ə]',
    '*pater*',
  ],
  ...['"a" \'b\' `c`', 'a--b~c', '{a|b} {c}', '&amp;', '_x0041_', '007', 'a,b;c', '1. x', '</svg>'],
  ...['ˈt͡ʃʰɛ̃ːŋ θʊ̯ʔ', 'ёжик', 'λόγος', 'שלום עולם', 'كتاب جديد'],
]

export const figure = (value: number, decimals = 2) => ({ text: value.toFixed(decimals), value })

/** With the awkward text in each place where a table has text. */
export const awkwardTable = {
  kind: 'table',
  title: 'F of <b> & =en: a_b/c',
  notes: ['-s | 100% \\ <i>', '1. x'],
  columns: [
    { title: '=class' },
    { title: '[F]', group: 'a_b&c' },
    { title: '<n>', group: 'a_b&c' },
  ],
  rows: AWKWARD.map((text, at) => [
    { text, emphasis: [undefined, 'bold', 'italic'][at % 3] },
    figure(-1 / (at + 3)),
    at === 0 ? { text: '∞', value: Infinity } : figure(at, 0),
  ]),
}

const estimates = (shift: number) =>
  AWKWARD.map((label, x) => {
    const value = 60 + shift + ((7 * x) % 23)
    return { x, label, value, low: value - 2, high: value + 3 }
  })
const axes = {
  title: awkwardTable.title,
  along: { label: '<x> {value}' },
  measure: { label: 'a&b (%)' },
}
const guide = { label: '<b> {c}', value: 52 }
const byCategory = {
  ...axes,
  guide,
  categories: AWKWARD,
  series: [
    { label: '=en', values: estimates(0) },
    { label: '<i>', values: estimates(5) },
  ],
}

/** One of each kind, with all the awkward text. */
export const awkwardCharts = [
  { ...byCategory, kind: 'bars' },
  { ...byCategory, kind: 'points' },
  {
    ...axes,
    guide,
    kind: 'lines',
    series: AWKWARD.map((label, at) => ({ label, points: estimates(9 * at).slice(0, 4) })),
  },
  { ...axes, guide, kind: 'scatter', series: [{ label: '', points: estimates(0) }] },
  {
    ...axes,
    kind: 'heat-map',
    rows: { title: 'True', labels: AWKWARD },
    columns: { title: 'Predicted', labels: AWKWARD.slice(0, 8) },
    cells: AWKWARD.map((_, row) => ({ row, column: row % 8, value: row, text: `${row}` })),
  },
]

export const awkwardReport = {
  title: '<script> & \\end{document}',
  subtitle: '# 50% of $5',
  blocks: [
    { kind: 'text', title: '<h1>', paragraphs: AWKWARD, references: ['Ö, A. (2000). <i> & _x_.'] },
    awkwardTable,
    ...awkwardCharts,
  ],
}
