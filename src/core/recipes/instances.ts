import type { Column } from '../../sdk'
import type { Dataset } from '../data/dataset'
import { givesAway, type Provenance } from '../data/provenance'
import { hasColumn, type Sheet } from '../data/sheet'
import { InputError } from '../errors'
import {
  columnNamed,
  type ColumnOption,
  type Guessed,
  type StepOption,
  type StepOptions,
} from './options'
import type { Kind, StepData } from './step'

export const CLASS = 'class'

/** What is predicted, by the user's own name for it: a class that a step made goes by its source. */
export function predictedName({
  roles,
  provenance,
}: Pick<Dataset, 'roles' | 'provenance'>): string {
  if (roles.class !== CLASS || !provenance || provenance.answers.includes(setAside(CLASS)))
    return roles.class
  return provenance.answers.at(0) ?? CLASS
}

/** The name of a source's column whose own name a made column has taken. */
function setAside(name: string): string {
  return `${name} (source)`
}

/** What a step makes of its rows. Every name is that of a column in `made` or of a carried one. */
export interface Shape extends Pick<Provenance, 'sequence' | 'intact' | 'spelling'> {
  readonly kind: Kind
  readonly features: readonly Column[]
  readonly classes: Column
  /** Made columns that only say where an instance comes from. */
  readonly remembered?: readonly Column[]
  /** The carried columns that the features were made from. */
  readonly inputs: readonly string[]
  /** The carried columns that are features as they stand. */
  readonly keep?: readonly string[]
  /** The carried columns that the class was made from. */
  readonly answers: readonly string[]
  readonly together: readonly string[]
}

/**
 * Instances from a shape and the source's rows, one for each instance. The source's columns are
 * carried along for grouping and reading, but only those in `keep` are features.
 */
export function makeInstances(carried: StepData, shape: Shape): StepData {
  const { kind, features, remembered = [], keep = [], sequence, intact, spelling } = shape
  const { file, rows, lines, documents, provenance } = carried
  const { featureTable, foundClasses } = provenance
  const isAnswer = (name: string): boolean =>
    shape.answers.some((answer) => givesAway(provenance, name, answer))
  const leak = [...shape.inputs, ...keep].find(isAnswer)
  if (leak !== undefined) {
    throw new InputError(`"${leak}" holds the answer, so no feature can be made from it.`, carried)
  }

  const classes = { ...shape.classes, name: CLASS }
  const made = new Set([...features, ...remembered, classes].map(({ name }) => name))
  const renamed = (name: string): string => (made.has(name) ? setAside(name) : name)
  const carry = (column: Column): Column => ({ ...column, name: renamed(column.name) })
  const kept = carried.columns.filter(({ name }) => keep.includes(name)).map(carry)
  const rest = carried.columns.filter(({ name }) => !keep.includes(name)).map(carry)
  const own = (name: string): string =>
    remembered.some((column) => column.name === name) ? name : renamed(name)
  return {
    ...{ file, rows, lines, documents, kind },
    columns: [...remembered, ...rest, ...features, ...kept, classes],
    ignored: [...remembered, ...rest].map(({ name }) => name),
    provenance: {
      ...{ class: CLASS, lineage: [], learned: [], sequence, intact },
      ...(featureTable && { featureTable }),
      ...(foundClasses && { foundClasses }),
      answers: carried.columns
        .map(({ name }) => name)
        .filter(isAnswer)
        .map(renamed),
      together: [
        ...new Set([
          ...shape.together.filter((name) => name).map(own),
          ...provenance.together.map(renamed),
        ]),
      ],
      spelling: spelling && { ...spelling, column: own(spelling.column) },
    },
  }
}

export const WORD_OPTION = {
  type: 'column',
  label: 'Word',
  help: 'The column with the form that the learner is given.',
  guess: (sheet: Sheet) =>
    (isInflection(sheet) ? columnNamed(sheet, 'lemma') : undefined) ??
    columnNamed(sheet, 'word', 'form', 'spelling', 'singular') ??
    textColumns(sheet)[0],
} as const satisfies StepOption

/** The choice of the column that the class is made from. It is guessed to follow the word. */
export function answerOption(label: string, help: string): ColumnOption & Guessed {
  return {
    type: 'column',
    label,
    help,
    annotation: true,
    guess(sheet, { word }) {
      const names = textColumns(sheet)
      return columnNamed(sheet, 'plural', 'class') ?? names[names.indexOf(String(word)) + 1]
    },
  }
}

/** What every step that works on a list of words lets the user add. */
export const WORD_LIST_OPTIONS = {
  keep: {
    type: 'columns',
    label: 'Further features',
    help: 'Columns that new words will have too, such as gender.',
    default: [],
    guess: (sheet) =>
      isInflection(sheet) && hasColumn(sheet, 'features') ? ['features'] : undefined,
  },
  lemma: {
    type: 'column',
    label: 'Lemma or root',
    help: 'Words that share it stay in one fold, so that no word is tested on its own relatives.',
    default: '',
    annotation: true,
    guess: (sheet) => columnNamed(sheet, 'lemma', 'lexeme', 'root', 'stem'),
  },
} as const satisfies StepOptions

/** In UniMorph's columns the form is the answer, where elsewhere it is what a learner is given. */
function isInflection(sheet: Sheet): boolean {
  return sheet.defaultRoles?.class === 'form' && hasColumn(sheet, 'lemma')
}

function textColumns({ columns }: Sheet): string[] {
  return columns.filter(({ type }) => type === 'text').map(({ name }) => name)
}
