import { MISSING, setText, type Column } from '../../../sdk'
import { mapValues, NO_NUMBERS } from '../../data/column'
import { featuresOf, type Dataset } from '../../data/dataset'
import type { ChosenStep } from '../../data/provenance'
import { findColumn } from '../../data/sheet'
import { InputError } from '../../errors'
import { listed } from '../../wording'
import type { StepOptions, ValuesOf } from '../options'
import { defineStep, INSTANCES, SOURCES, type Learning, type StepData } from '../step'
import { computeColumn, rewrite } from '../step-data'
import { columnsAt, countsIn } from '../value-lists'

const LETTER = /^letter [-+]?\d+$/

const OPTIONS = {
  name: { type: 'text', label: 'Name', help: 'What the values have in common, such as vowel.' },
  where: {
    type: 'choice',
    label: 'Use it in',
    help: 'Letters that each job aligns are not columns of the dataset.',
    default: 'columns',
    options: [
      { value: 'columns', label: 'Some columns' },
      { value: 'aligned', label: 'The letters that each job aligns' },
    ],
    rare: true,
  },
  columns: {
    type: 'columns',
    label: 'Columns',
    help: 'All those in which the class counts.',
    when: { where: ['columns'] },
  },
  values: {
    type: 'strings',
    label: 'Values',
    help: 'The members of the class.',
    list: { counts: (sheet, { columns }) => countsIn(columnsAt(sheet, columns ?? [])) },
  },
  use: {
    type: 'choice',
    label: 'What it does',
    help: 'Beside the old columns, a learner can use the class and still tell its members apart.',
    default: 'add',
    options: [
      { value: 'add', label: 'Adds a column of yes and no for each' },
      { value: 'replace', label: 'Replaces its members by its name' },
    ],
  },
  found: {
    type: 'choice',
    label: 'The class was',
    help: 'One that a model of these rows found has seen their answers, and results then say so.',
    default: 'beforehand',
    options: [
      { value: 'beforehand', label: 'Known beforehand, or found in other data' },
      { value: 'here', label: 'Found in these rows' },
    ],
  },
} as const satisfies StepOptions

type Values = ValuesOf<typeof OPTIONS>

export const valueClass = defineStep({
  label: 'Value class',
  help: 'Names a group of values, such as vowel for a, e, i, o and u, in several columns at once.',
  suits: [...SOURCES, ...INSTANCES],
  tool: true,
  place: 'after-instances',
  options: OPTIONS,
  refined: ({ where }) =>
    where === 'aligned' ? { suits: ['lexicon'], apply: noted, learning, methods } : undefined,
  apply(data, options, { purpose }) {
    const { columns, use } = options
    if (purpose === 'training') {
      const sources = columns.map((name) => findColumn(data, name))
      checkMembers(sources, options, data)
    }
    const changed = columns.reduce(
      (soFar, name) =>
        use === 'replace'
          ? rewrite(soFar, name, (column) => classed(column, options))
          : computeColumn(soFar, classed(findColumn(soFar, name), options), [name]),
      data,
    )
    return noted(changed, options)
  },
  methods,
})

/** The step for a group that a model has found in some features. */
export function foundClassStep(
  group: Pick<Values, 'name' | 'columns' | 'values'>,
  steps: readonly ChosenStep[] = [],
): ChosenStep {
  const { columns, ...others } = group
  const isAligned =
    steps.some(({ step }) => step === 'align') && columns.every((name) => LETTER.test(name))
  const options = isAligned ? { ...others, where: 'aligned' } : group
  return { step: 'value-class', options: { ...options, found: 'here' } }
}

/** The column to add, or the one that replaces this one. An empty cell stays empty. */
function classed(column: Column, { name, values, use }: Values): Column {
  const members = new Set(values)
  if (use === 'replace') return mapValues(column, (value) => (members.has(value) ? name : value))
  const answers = mapValues(column, (value) => {
    if (value === MISSING) return MISSING
    return members.has(value) ? 'yes' : 'no'
  })
  const text = { type: 'text', numbers: NO_NUMBERS, declared: undefined } as const
  return { ...answers, ...text, name: `${column.name} (${name})` }
}

function checkMembers(
  columns: readonly Column[],
  { name, values, use }: Values,
  place: { readonly file: string },
): void {
  const present = new Set(columns.flatMap((column) => column.values))
  if (!values.some((value) => present.has(value))) {
    const names = listed(columns.map((column) => `"${column.name}"`))
    throw new InputError(`none of these values is in ${names}: ${listed(values)}.`, place)
  }
  if (use === 'replace' && present.has(name) && !values.includes(name)) {
    const cause = `"${name}" is a value already, and would be merged with the class.`
    throw new InputError(`${cause} Give the class another name.`, place)
  }
}

/** The dataset remembers a class that has seen its answers, so that its results can say so. */
function noted(data: StepData, { name, found }: Values): StepData {
  if (found !== 'here') return data
  const foundClasses = [...new Set([...(data.provenance.foundClasses ?? []), name])]
  return { ...data, provenance: { ...data.provenance, foundClasses } }
}

function methods({ name, values, found }: Values): string[] {
  if (found !== 'here') return []
  return [
    `The value class “${name}”, ${setText(values)}, was chosen from a model of this dataset, and not afresh in each training part, so scores on the dataset’s own rows may be optimistic.`,
  ]
}

/** It learns nothing, but must wait for the windows that each job makes. */
const learning: Learning<Values, null> = {
  fit(training, options) {
    checkMembers(lettersOf(training), options, training)
    return { model: null, training: inLetters(training, options) }
  },
  apply: (_, items, options) => inLetters(items, options),
}

function lettersOf(windows: Dataset): Column[] {
  return featuresOf(windows).filter(({ name }) => LETTER.test(name))
}

function inLetters(windows: Dataset, options: Values): Dataset {
  const letters = lettersOf(windows)
  const columns = windows.columns.flatMap((column) => {
    if (!letters.includes(column)) return [column]
    return [classed(column, options), ...(options.use === 'add' ? [column] : [])]
  })
  return { ...windows, columns }
}
