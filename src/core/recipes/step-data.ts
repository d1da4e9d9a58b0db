import { MISSING, type Column } from '../../sdk'
import { NO_NUMBERS, runStarts, stretchOfEach, takeRows } from '../data/column'
import { computedLineage, lineageOf, type Provenance } from '../data/provenance'
import { findColumn, placeOf, type Sheet } from '../data/sheet'
import { InputError, located } from '../errors'
import { checkShape, LIMITS } from '../limits'
import { afterRewriting } from '../outcomes/form/spelling'
import { listed, whole } from '../wording'
import type { StepData, Problem, Report } from './step'

export const MOST_ROWS = LIMITS.rows.most

/** A step that multiplies rows or columns calls this before it makes them. */
export function checkGrowth({ file }: Sheet, rows: number, columns: number): void {
  checkShape(rows, columns, { file }, 'the recipe would give it')
}

export function blankColumn(name: string, rows: number): Column {
  return { name, type: 'text', codes: new Int32Array(rows), values: [MISSING], numbers: NO_NUMBERS }
}

/** The column of this name, or an empty one if the sheet lacks it. */
export function columnOrBlank({ columns, rows }: Sheet, name: string): Column {
  return columns.find((column) => column.name === name) ?? blankColumn(name, rows)
}

function documentOfEach({ documents = [], rows }: Sheet): Int32Array {
  return stretchOfEach([0, ...documents.slice(1).map(({ start }) => start), rows])
}

/** These rows, in ascending order, with their sentences and documents and no trace of the others. */
export function keepRows<Rows extends Sheet>(sheet: Rows, rows: Int32Array): Rows {
  const { sentenceStarts, translations, documents } = sheet
  const kept = (cells: Int32Array): Int32Array => rows.map((row) => cells[row])
  const sentenceOf = sentenceStarts && kept(stretchOfEach(sentenceStarts))
  const starts = sentenceOf && runStarts(sentenceOf)
  const documentOf = documents && kept(documentOfEach(sheet))
  return {
    ...sheet,
    rows: rows.length,
    columns: sheet.columns.map((column) => takeRows(column, rows)),
    lines: kept(sheet.lines),
    ...(starts && { sentenceStarts: starts }),
    ...(starts &&
      translations && {
        translations: Array.from(starts.slice(0, -1), (start) => translations[sentenceOf[start]]),
      }),
    ...(documentOf && {
      documents: Array.from(runStarts(documentOf).slice(0, -1), (start) => ({
        ...documents[documentOf[start]],
        start,
      })),
    }),
  }
}

export function withColumn<Rows extends Sheet>(sheet: Rows, column: Column): Rows {
  const columns = sheet.columns.map((own) => (own.name === column.name ? column : own))
  return { ...sheet, columns }
}

/** Rewrites a column. Classes that are rewritten are no longer numbers on a scale, and spell no words. */
export function rewrite(
  data: StepData,
  name: string,
  change: (column: Column) => Column,
): StepData {
  const changed = change(findColumn(data, name))
  const rewritten = withColumn(data, { ...changed, declared: undefined })
  const provenance = afterRewriting(data.provenance, name)
  if (provenance === data.provenance && name !== provenance.class) return rewritten
  return { ...rewritten, provenance: { ...withoutNumberOutcome(provenance), ordered: false } }
}

export function withoutNumberOutcome(provenance: Provenance): Provenance {
  const { outcome, ...others } = provenance
  return outcome === 'number' ? others : provenance
}

/** Adds a column before another, so that the last column stays the last. */
export function insertColumn(data: StepData, column: Column, before: string): StepData {
  checkNameIsFree(data, column.name)
  const at = data.columns.findIndex(({ name }) => name === before)
  return { ...data, columns: data.columns.toSpliced(at, 0, column) }
}

/** Adds a column that holds another's text, or the given part of it and no other. */
export function deriveColumn(
  data: StepData,
  column: Column,
  source: string,
  part: readonly string[] = [],
): StepData {
  const { provenance } = data
  const parent = lineageOf(provenance, source)
  const lineage = [
    ...provenance.lineage,
    { ...parent, name: column.name, path: [...parent.path, ...part] },
  ]
  const derived = insertColumn(data, { ...column, declared: undefined }, source)
  return { ...derived, provenance: { ...provenance, lineage } }
}

/** Adds a column that is worked out from others, before the first of them. */
export function computeColumn(data: StepData, column: Column, from: readonly string[]): StepData {
  const { provenance } = data
  const lineage = [...provenance.lineage, computedLineage(provenance, column.name, from)]
  // A corpus's first column stays its words.
  const first = data.columns.findIndex(({ name }) => from.includes(name))
  const at = data.kind === 'corpus' ? Math.max(1, first) : first
  checkNameIsFree(data, column.name)
  const columns = data.columns.toSpliced(at, 0, column)
  return { ...data, columns, provenance: { ...provenance, lineage } }
}

export function checkNameIsFree(sheet: Sheet, name: string): void {
  if (sheet.columns.some((column) => column.name === name)) {
    throw new InputError(`there is a column "${name}" already. Rename one of the two.`, sheet)
  }
}

/** Gathers the rows of a sheet that a step reports. */
export function problemList(sheet: Sheet): { report: Report; problems: () => Problem[] } {
  const lists = new Map<string, Problem['items'][number][]>()
  return {
    report(title, where, text) {
      const item = { ...(typeof where === 'number' ? placeOf(sheet, where) : where), text }
      if (!lists.get(title)?.push(item)) lists.set(title, [item])
    },
    problems: () => [...lists].map(([title, items]) => ({ title, items })),
  }
}

/** One list for each title, where several steps have had the same trouble. */
export function mergedProblems(problems: readonly Problem[]): Problem[] {
  return [...new Set(problems.map(({ title }) => title))].map((title) => ({
    title,
    items: problems.filter((one) => one.title === title).flatMap(({ items }) => items),
  }))
}

export function describeProblem({ title, items }: Problem): string {
  const first = items[0].file
  const shown = items.map(({ file, line, text }) => {
    const where = [...(file === first ? [] : [file]), ...(line ? [`line ${line}`] : [])]
    return where.length > 0 ? `${text} (${where.join(', ')})` : text
  })
  return located(`${title} (${whole(items.length)}): ${listed(shown, 10)}.`, { file: first })
}

export function stepDataOf(sheet: Sheet): StepData {
  const provenance = { answers: [], lineage: [], together: sheet.together ?? [], learned: [] }
  return {
    ...sheet,
    kind: sheet.sentenceStarts ? 'corpus' : 'table',
    ignored: [],
    provenance,
  }
}
