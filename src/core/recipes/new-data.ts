// New words and text lack the answers, and often a header, so they are read by what the recipe needs.
import type { ChosenStep } from '../data/origin'
import { pageOf, type Sheet } from '../data/sheet'
import { InputError, located } from '../errors'
import { FORMATS } from '../formats/formats'
import { readSource, readTestSource, type ReadSource } from '../formats/read'
import type { Reading, Source } from '../formats/reading'
import { applies } from '../learners/settings'
import { counted, listed } from '../wording'
import { makesInstances } from './offers'
import { checkedStep } from './recipe'

/**
 * The source's columns that the features are made from, in its order. `features` are the
 * dataset's, and `answers` are the columns that new data cannot have.
 */
export function inputColumns(
  source: Sheet,
  steps: readonly ChosenStep[],
  { features, answers }: Record<'features' | 'answers', readonly string[]>,
): string[] {
  const names = source.columns.map(({ name }) => name)
  const maker = steps.findIndex(({ step }) => makesInstances(step))
  const direct = maker < 0 ? features : columnsNamedBy(steps[maker])
  // Tools have made any others, from the columns that they name.
  const tools = direct.every((name) => names.includes(name))
    ? []
    : steps.filter((step) => checkedStep(step).tool).flatMap(columnsNamedBy)
  const needed = [...direct, ...tools.filter((name) => !answers.includes(name))]
  const inputs = names.filter((name) => needed.includes(name))
  return inputs.length > 0 ? inputs : names.slice(0, 1)
}

function columnsNamedBy(chosen: ChosenStep): string[] {
  return Object.entries(checkedStep(chosen).options)
    .filter(([, option]) => applies(option, chosen.options))
    .filter(([, one]) => one.type === 'columns' || (one.type === 'column' && !one.annotation))
    .flatMap(([key]) => chosen.options[key] as string | string[])
    .filter((name) => name)
}

/** A table without a header has either the `inputs` or all of the training data's columns. */
export async function readNewSource(
  source: Source,
  chosen: Partial<Reading>,
  training: ReadSource,
  inputs: readonly string[],
): Promise<ReadSource> {
  if (training.sheet.sentenceStarts) return readTestSource(source, chosen, training)
  const { missing } = training.reading
  const bare = await readSource(source, { missing, ...chosen, header: false })
  const { columns, rows, file } = bare.sheet
  const [firstRow] = pageOf(bare.sheet, 0, 1)
  const header = chosen.header ?? (rows > 1 && inputs.every((name) => firstRow.includes(name)))
  const isNamed = columns.some(({ name }) => !/^column \d+$/.test(name))
  if (header || isNamed || columns.length === training.sheet.columns.length) {
    const read = await readTestSource(source, { ...chosen, header }, training)
    const isGuess = header && chosen.header === undefined
    const note = located('the first row is read as column names.', { file })
    return { ...read, warnings: [...read.warnings, ...(isGuess ? [note] : [])] }
  }
  if (columns.length !== inputs.length) {
    const found = `read as ${FORMATS[bare.reading.format].label}, it has ${counted(columns.length, 'column')}`
    throw new InputError(`${found}, but the recipe needs these: ${listed(inputs)}.`, { file })
  }
  const named = columns.map((column, at) => ({ ...column, name: inputs[at] }))
  return { ...bare, sheet: { ...bare.sheet, columns: named } }
}
