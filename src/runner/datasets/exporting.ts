// The one route from data to a file, for the app and the command.
import { existsSync } from 'node:fs'
import { numberingColumn, range, takeRows } from '../../core/data/column'
import {
  classesOf,
  featuresOf,
  labelledRows,
  unlabelledWarnings,
  type Dataset,
} from '../../core/data/dataset'
import { lineageOf, SENTENCE } from '../../core/data/provenance'
import { findColumn, type ChosenRoles, type Sheet } from '../../core/data/sheet'
import { InputError } from '../../core/errors'
import { FORMATS, stemOf, type FormatId } from '../../core/formats/formats'
import { BYTE_ORDER_MARK } from '../../core/formats/formulas'
import { isMorphLexicon } from '../../core/formats/interlinear'
import { WORD } from '../../core/formats/sentences'
import { canRevise, writeRevised, type Original } from '../../core/formats/write/revision'
import { checkSuits, formatsForInstances, formatsForTables } from '../../core/formats/write/suiting'
import {
  arrange,
  writeSheet,
  type Extras,
  type Written,
} from '../../core/formats/write/write-sheet'
import type { ReadPipeline } from '../../core/recipes/pipeline'
import { describeProblem, keepRows } from '../../core/recipes/step-data'
import { withVisibleSpaces } from '../../core/recipes/visible-spaces'
import { findCopies, originalsOf } from '../../core/splits/copies'
import type { Column } from '../../sdk'
import { writeFiles } from '../files/files'
import type { Registry } from '../plugins/registry'
import { readStored, runSteps, type StoredPipeline } from './datasets'
import { fitOnAllRows } from './fitting'
import { newInstances, type NewRequest } from './new-data'

const FITTED_ON_ALL =
  'the recipe has learned from all of these rows, so a score on any of them would flatter. To test, give the recipe to a study or to `evaluate`.'

export interface Target {
  readonly format: FormatId
  /** The file's name, without its folder. */
  readonly name: string
}

export interface WrittenRows extends Written {
  readonly rows: number
}

/** A source's rows, as they were read or as a recipe's tools have left them. */
export interface SourceRows {
  /** Its default roles are the ones that hold. */
  readonly sheet: Sheet & Pick<Dataset, 'provenance'>
  /** A class to put last, and columns to leave out. */
  readonly chosen?: Pick<ChosenRoles, 'class' | 'ignored'>
  readonly from: FormatId
  readonly training: StoredPipeline
  /** The sources as they are read, if they have been. */
  readonly pipeline?: ReadPipeline
}

/** Whether a recipe has made instances, which a source's format has no place for. */
export function areInstances({ provenance }: Pick<Dataset, 'provenance'>): boolean {
  return Boolean(
    provenance && (provenance.sequence ?? provenance.answers.length + provenance.learned.length),
  )
}

export async function writeSourceRows(rows: SourceRows, target: Target): Promise<WrittenRows> {
  const { from, training } = rows
  const nameOf = (reference: string): string => findColumn(rows.sheet, reference).name
  const { class: last, ignored } = rows.chosen ?? {}
  const chosen = { class: last && nameOf(last), ignored: ignored?.map(nameOf) }
  const sheet = withWordsFirst(rows.sheet)
  // The command can make a sentence of each word in a list, but the types of a corpus are none.
  const isLexicon = isMorphLexicon(sheet.columns.map(({ name }) => name))
  if (!sheet.sentenceStarts && FORMATS[from].holds === 'corpus' && !isLexicon)
    checkSuits(target.format, formatsForTables(), 'a table')
  if (canRevise(from, target.format))
    return { ...(await revise({ ...rows, sheet, chosen }, target.name)), rows: sheet.rows }
  const groups = (sheet.provenance?.together ?? sheet.together ?? []).map((name) =>
    findColumn(sheet, name),
  )
  // A type belongs to no one document.
  const hasTypes = training.recipe?.steps.some(
    ({ step, options }) => step === 'count' && options.unit === 'type',
  )
  const written = { ...sheet, ...(hasTypes && { documents: undefined }) }
  return write(written, target, chosen, { groups, from })
}

/** Of a recipe's instances: the features, the class, and what keeps their folds from leaking. */
export async function writeInstances(
  dataset: Dataset,
  registry: Registry,
  target: Target,
): Promise<WrittenRows> {
  checkSuits(target.format, formatsForInstances(), "a recipe's instances")
  const { dataset: fitted, problems } = fitOnAllRows({ dataset, registry })
  const labelled = labelledRows(fitted)
  const instances = keepRows(fitted, labelled)
  const { file, rows, lines, roles, documents } = instances
  const weights = instances.columns.filter(({ name }) => name === roles.weight)
  const columns = [...featuresOf(instances), classesOf(instances), ...weights]
  const groups = groupColumns(fitted).map((column) => takeRows(column, labelled))
  const sheet = {
    ...{ file, rows, lines, columns, defaultRoles: { ...roles, ignored: [] } },
    ...(!groups.some(({ name }) => name === 'document') && { documents }),
  }
  const written = await write(sheet, target, {}, { groups })
  const notes = [
    ...problems.map(describeProblem),
    ...(fitted === dataset ? [] : [FITTED_ON_ALL]),
    ...unlabelledWarnings(dataset, dataset.roles.class),
  ]
  return { ...written, warnings: [...written.warnings, ...notes] }
}

export async function exportDataset({
  dataset,
  registry,
  format,
  name,
  ...sources
}: Target &
  Pick<SourceRows, 'from' | 'training'> & {
    dataset: Dataset
    registry: Registry
  }): Promise<Written> {
  const sheet = { ...dataset, defaultRoles: dataset.roles }
  const written = areInstances(dataset)
    ? await writeInstances(dataset, registry, { format, name })
    : await writeSourceRows({ ...sources, sheet }, { format, name })
  return forSpreadsheets(written, format)
}

export async function exportNewInstances(request: NewRequest & Target): Promise<Written> {
  const written = await write((await newInstances(request)).sheet, request)
  return forSpreadsheets(written, request.format)
}

/** The app's CSV is for Excel, which needs a mark to know UTF-8. */
export function forSpreadsheets(written: Written, format: FormatId): Written {
  if (format !== 'csv') return written
  const mark = Buffer.from(BYTE_ORDER_MARK)
  const files = written.files.map((file) => ({ ...file, bytes: Buffer.concat([mark, file.bytes]) }))
  return { ...written, files }
}

async function write(
  sheet: Sheet,
  { format, name }: Target,
  chosen?: ChosenRoles,
  extras?: Extras,
): Promise<WrittenRows> {
  const visible = withVisibleSpaces(sheet)
  const written = await writeSheet(visible.sheet, format, name, chosen, extras)
  return { ...written, rows: sheet.rows, warnings: [...written.warnings, ...visible.notes] }
}

/** Once it is a plain table, nothing shows that two words or sentences were copies of each other. */
function groupColumns(dataset: Dataset): Column[] {
  const { together = [], sequence } = dataset.provenance ?? {}
  const names = new Set([...together, ...(sequence?.column === SENTENCE ? [SENTENCE] : [])])
  const copies = findCopies(dataset)
  return [
    ...[...names].map((name) => findColumn(dataset, name)),
    ...(copies && copies.of !== 'rows' ? [copiesColumn(originalsOf(dataset, copies))] : []),
  ]
}

function copiesColumn(originals: Int32Array): Column {
  return takeRows(numberingColumn('original', range(0, originals.length)), originals)
}

/** Runs the recipe on rows that carry their own numbers for lines, to see which of them stay. */
async function revise(
  { sheet, chosen = {}, training, pipeline: known }: SourceRows,
  name: string,
): Promise<Written> {
  const pipeline = known ?? (await readStored(training))
  const { format } = pipeline.read.reading
  const stacked = (pipeline.recipe?.steps ?? [])
    .filter(({ step }) => step === 'stack')
    .map(({ options }) => String(options.sheet))
  const originals: Original[] = [
    { ...pipeline.read, source: training.file.source, chosen: training.file.reading },
    ...stacked.map((reference) => ({
      sheet: pipeline.others[reference],
      reading: pipeline.howRead[reference].reading,
      source: training.others[reference].source,
      chosen: training.others[reference].reading,
    })),
  ]
  const odd = originals.find(
    ({ reading }, at) => reading.format !== format || stacked.indexOf(stacked[at - 1]) < at - 1,
  )
  if (odd) {
    const cause = `it is stacked twice, or is not ${FORMATS[format].label}, so the corpus has no one original to change. Write another format.`
    throw new InputError(cause, odd.sheet)
  }

  let count = 0
  const [own, ...others] = originals.map((original) => ({
    ...original.sheet,
    lines: range(count, (count += original.sheet.rows)),
  }))
  const numbered = Object.fromEntries(stacked.map((reference, at) => [reference, others[at]]))
  const { data } = await runSteps({ ...pipeline, others: { ...pipeline.others, ...numbered } }, own)
  if (data.rows !== sheet.rows)
    throw new InputError('its files no longer give its rows. Write another format.', sheet)
  const { columns } = arrange(sheet, chosen)
  const formerNames = renamings(sheet)
  return writeRevised(
    { originals, sheet: { ...sheet, columns }, rows: data.lines, formerNames },
    name,
  )
}

/** A step may have put a part of each word before the words. */
function withWordsFirst(sheet: SourceRows['sheet']): SourceRows['sheet'] {
  const formerNames = renamings(sheet)
  const words = sheet.columns.find(({ name }) => formerNames.get(name) === WORD)
  if (!sheet.sentenceStarts || !words) return sheet
  return { ...sheet, columns: [words, ...sheet.columns.filter((column) => column !== words)] }
}

/** A column that is made from another has the same lineage, but stands before it. */
function renamings({ provenance, columns }: SourceRows['sheet']): Map<string, string> {
  if (!provenance) return new Map()
  const whole = columns
    .map(({ name }) => lineageOf(provenance, name))
    .filter(({ path }) => path.length === 1)
  const heirs = new Map(whole.map(({ name, path }) => [path[0], name]))
  return new Map([...heirs].map(([former, name]) => [name, former]))
}

/** Saves the first file at the path, and the others beside it under its name. Gives their paths. */
export function saveExport({ files, path }: Pick<Written, 'files'> & { path: string }): string[] {
  const stem = stemOf(files[0].name)
  const paths = files.map(({ name }, at) =>
    at === 0 ? path : stemOf(path) + name.slice(stem.length),
  )
  // The user has agreed to replace the file that they named, and with it what belongs to it.
  const taken = existsSync(path) ? undefined : paths.find(existsSync)
  if (taken)
    throw new InputError('this file would be replaced. Choose another name.', { file: taken })
  writeFiles(files.map(({ bytes }, at) => ({ name: paths[at], bytes })))
  return paths
}
