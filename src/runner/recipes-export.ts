import { classesOf, featuresOf, labelledRows, type Dataset } from '../core/data/dataset'
import type { Sheet } from '../core/data/sheet'
import type { FormatId } from '../core/formats/formats'
import { BYTE_ORDER_MARK, firstFormula, withoutFormulas } from '../core/formats/formulas'
import { writeSheet, type Written } from '../core/formats/write'
import { keepRows } from '../core/recipes/material'
import { counted } from '../core/wording'
import { fitOnAllRows } from './recipes-fitting'
import { newInstances, type NewRequest } from './recipes-new-data'
import type { Registry } from './registry'

export interface Target {
  readonly format: FormatId
  /** The file's name, without its folder. */
  readonly name: string
}

/** Of a recipe's instances only the features and class are written: a file keeps no roles. */
export async function exportDataset({
  dataset,
  registry,
  ...target
}: Target & { dataset: Dataset; registry: Registry }): Promise<Written> {
  const { answers = [], learned = [] } = dataset.origin ?? {}
  if (answers.length + learned.length === 0) {
    return write({ ...dataset, defaultRoles: dataset.roles }, target)
  }
  const fitted = fitOnAllRows({ dataset, registry }).dataset
  const instances = keepRows(fitted, labelledRows(fitted))
  const { file, rows, lines, roles } = instances
  const weights = instances.columns.filter(({ name }) => name === roles.weight)
  const columns = [...featuresOf(instances), classesOf(instances), ...weights]
  const sheet = { file, rows, lines, columns, defaultRoles: { ...roles, ignored: [] } }
  const classless = dataset.rows - labelledRows(dataset).length
  return write(sheet, target, [
    classless > 0 && `Left out for lack of a class: ${counted(classless, 'row')}.`,
    learned.length > 0 &&
      'The recipe has learned from all of these rows, so a score on any of them would flatter.',
  ])
}

export async function exportNewInstances(request: NewRequest & Target): Promise<Written> {
  return write((await newInstances(request)).sheet, request)
}

/** CSV is written for spreadsheets, and the other formats for programs. */
async function write(
  sheet: Sheet,
  { format, name }: Target,
  notes: readonly (string | false)[] = [],
): Promise<Written> {
  const formula = format === 'csv' ? firstFormula(sheet) : undefined
  const written = await writeSheet(formula ? withoutFormulas(sheet) : sheet, format, name)
  const marked =
    formula &&
    `Text such as ${formula} has an apostrophe before it, so that no spreadsheet runs it as a formula. Other formats keep it as it is.`
  return {
    files: written.files.map((file) =>
      format === 'csv'
        ? { ...file, bytes: Buffer.concat([Buffer.from(BYTE_ORDER_MARK), file.bytes]) }
        : file,
    ),
    warnings: [...written.warnings, ...notes, marked].filter((note) => typeof note === 'string'),
  }
}
