// An interlinear text as a corpus: a row for each word, and a sentence for each record.
import { MORPH_GLOSSES } from '../../../sdk'
import type { Document } from '../../data/sheet'
import { located } from '../../errors'
import { counted, numbered } from '../../wording'
import type { Grid, Input } from '../codec'
import { SliceColumns } from '../delimited/slice-columns'
import { INTERLINEAR_NAMES as NAMES } from '../interlinear'
import { filledDocuments, namedApart } from '../sentences'
import { analyse } from './bundle'
import { valueOf, type MarkedField } from './fields'
import { allMarkers, DOCUMENT_MARKER, type Interlinear } from './records'

export function readText(
  { text, file, chosen }: Input,
  fields: readonly MarkedField[],
  { records, markers, style }: Interlinear,
): Grid {
  const rows = new SliceColumns(text, file)
  const starts = [0]
  const translations: string[] = []
  const documents: Document[] = []
  const misaligned: number[] = []
  let count = 0
  for (const { fields: own, bundles } of records) {
    if (own[0]?.marker === DOCUMENT_MARKER) documents.push({ name: valueOf(own[0]), start: count })
    let fits = true
    for (const { words, lines } of bundles) {
      const { cells, misfits } = analyse(words, lines, style)
      for (const row of cells) rows.addRow(row, words.line, words.end)
      count += cells.length
      fits &&= misfits.size === 0
    }
    if (!fits) misaligned.push(own[0].line)
    if (count === starts.at(-1)) continue
    starts.push(count)
    const texts = markers.translation.map((name) =>
      own
        .filter(({ marker }) => marker === name)
        .map(valueOf)
        .join(' ')
        .trim(),
    )
    translations.push(texts.find(Boolean) ?? '')
  }
  const { columns, lines } = rows.finish()
  const filled = NAMES.filter((_, at) => at > 0 && columns[at].values.some(Boolean))
  const found = Object.entries(markers).filter(([, own]) => own.length > 0)
  const note = `the lines of ${counted(misaligned.length, 'record')} do not line up (${numbered('line', misaligned)}). The words are read without the analyses that cannot be placed.`
  return {
    columns: columns.map((column, at) => ({ ...column, name: NAMES[at] })),
    lines,
    named: true,
    sentenceStarts: new Int32Array(starts),
    translations,
    documents: namedApart(filledDocuments(documents, count)),
    defaultRoles: {
      class: filled.includes(MORPH_GLOSSES) ? MORPH_GLOSSES : (filled.at(-1) ?? MORPH_GLOSSES),
      ignored: [],
    },
    // A kind that has no marker yet is guessed again, since a later file may have it.
    guesses: { tiers: { ...Object.fromEntries(found), ...chosen.tiers } },
    tiers: allMarkers(fields),
    warnings: misaligned.length > 0 ? [located(note, { file })] : [],
  }
}
