import { cellOf, range, textColumn } from '../../core/data/column'
import type { Paging, Sheet } from '../../core/data/sheet'
import { INTERLINEAR_NAMES, MORPH_NAMES } from '../../core/formats/interlinear'
import { columnOrBlank, keepRows } from '../../core/recipes/step-data'
import { entriesOf, type TextPage, type TextToken } from '../../core/tagging/page'
import {
  likeRowsIn,
  settledSheet,
  settledTags,
  withCorrections,
  type Correction,
  type Text,
} from '../../core/tagging/texts'
import { MORPH_GLOSSES, MORPHS, type View } from '../../sdk'
import type { OpenModel } from '../models/open-model'
import type { Filler } from './filler'
import { fill, fillersOf, taughtOn } from './filling'

const MOST_SUGGESTIONS = 5

/** @param trial Corrections to take as made, such as the morphs that the user is typing. */
export function textPage(
  models: readonly OpenModel[],
  text: Text,
  { start, count, trial }: Paging & { readonly trial?: readonly Correction[] },
): TextPage {
  const { fillers, settled: whole } = taughtOn(models, text)
  const { sentenceStarts = [0], translations } = text.sheet
  const starts = [...sentenceStarts.slice(start, start + count + 1)]
  const rows = range(starts[0] ?? 0, starts.at(-1) ?? 0)
  const settled = keepRows(trial ? settledSheet(withCorrections(text, trial)) : whole, rows)
  const filled = fill(fillers, settled, MOST_SUGGESTIONS)
  // A settled word is offered what it would have got, had nobody settled it.
  const suggestions = fillers.map((filler, at) => {
    if (!filler.model.manifest.fills) return filled.suggestions[at]
    const tags = columnOrBlank(settled, filler.column)
    const free = filler.suggest(filled.sheet, { most: MOST_SUGGESTIONS, isFree: true })
    return filled.suggestions[at].map((own, row) => (cellOf(tags, row) ? free[row] : own))
  })

  const lines = linesOf(fillers, whole)
  const columns = lines.map((name) => columnOrBlank(settled, name))
  const likeRows = likeRowsIn(text, lines)
  const known = fillers.flatMap(({ column }, at) => {
    const { learnedAs, classes } = models[at].saved
    return learnedAs === 'form' ? [] : [{ column, tags: new Set(['', ...classes.values]) }]
  })
  const tokens = Array.from(rows, (row, at): TextToken => {
    const cells = Object.fromEntries(columns.map((column) => [column.name, cellOf(column, at)]))
    return {
      row,
      word: cellOf(settled.columns[0], at),
      settled: cells,
      corrected: lines.filter((name) => text.corrections.get(name)?.has(row)),
      novel: known.flatMap(({ column, tags }) => (tags.has(cells[column]) ? [] : column)),
      suggestions: suggestions.map((own) => own[at]),
      alike: likeRows(row).length,
    }
  })
  return {
    total: sentenceStarts.length - 1,
    models: fillers.map(({ column, columns: own }) => ({ column, columns: own })),
    lines,
    sentences: starts.slice(1).map((end, at) => ({
      number: start + at + 1,
      translation: translations?.[start + at],
      tokens: tokens.slice(starts[at] - starts[0], end - starts[0]),
    })),
  }
}

/** An interlinear's lines come in their usual order, and others in that of their models. */
function linesOf(fillers: readonly Filler[], settled: Sheet): string[] {
  const filled = fillers.flatMap(({ columns }) => columns)
  const ofFile = [MORPHS, MORPH_GLOSSES].filter((name) =>
    columnOrBlank(settled, name).values.some(Boolean),
  )
  const all = [...new Set([...filled, ...ofFile])]
  const usual = all.includes(MORPH_GLOSSES) ? INTERLINEAR_NAMES : MORPH_NAMES
  return [...new Set([...usual.filter((name) => all.includes(name)), ...all])]
}

/** Why the model at this position suggests what it does for a token. */
export function explainSuggestion(
  models: readonly OpenModel[],
  text: Text,
  { row, model = 0 }: { readonly row: number; readonly model?: number },
): View[] {
  const { fillers, settled: whole } = taughtOn(models, text)
  const { sentenceStarts = [] } = whole
  const next = sentenceStarts.findIndex((start) => start > row)
  const start = sentenceStarts[next - 1]
  const settled = keepRows(whole, range(start, sentenceStarts[next]))
  const filler = fillers[model]
  const others = fillers.filter((other) => other !== filler)
  const isSettled = cellOf(columnOrBlank(whole, filler.column), row) !== ''
  const { sheet } = fill([filler, ...others], settled, 1)
  const columns = sheet.columns.map((column) =>
    filler.columns.includes(column.name) ? columnOrBlank(settled, column.name) : column,
  )
  return filler.explain({ ...sheet, columns }, row - start, isSettled)
}

/** What can be typed in each of the models' columns: whole cells or morphs' parts, the commonest first. */
export function completionsOf(
  models: readonly OpenModel[],
  text: Text,
): Record<string, readonly string[]> {
  const entries = fillersOf(models, text).flatMap(({ model, column, columns }) =>
    columns.map((name) => {
      const cells = [
        ...(name === column ? model.saved.classes.values : []),
        ...settledTags(text, name),
      ]
      const { codes, values } = textColumn(
        name,
        cells.flatMap((cell) => entriesOf(name, cell)),
      )
      const counts = new Int32Array(values.length)
      for (const code of codes) counts[code]++
      const ranked = [...values.keys()].sort((a, b) => counts[b] - counts[a])
      return [name, ranked.map((code) => values[code])]
    }),
  )
  return Object.fromEntries(entries)
}
