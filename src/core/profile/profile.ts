import { MISSING, type Column } from '../../sdk'
import { appendTestRows } from '../data/append'
import { range, valueCounts } from '../data/column'
import { classesOf, featuresOf, labelledRows, type Dataset } from '../data/dataset'
import { findColumn, summariseColumn, type ColumnSummary, type Sheet } from '../data/sheet'
import { typesOf, type Types } from '../data/types'
import { outcomeOf } from '../outcomes'
import { pairColumns, type PairColumns } from '../outcomes/form/pairs'
import { observedNumbers } from '../outcomes/number/predictions'
import type { UnseenValues } from '../outcomes/results'
import { cutParts, unseenValues } from '../splits/parts'
import { duplicatesOf, type Duplicates, type ValueCount } from './duplicates'
import { informationOf, type Information } from './information'
import { shareBetween, summariseNumbers, varianceExplained, type NumberSummary } from './numbers'

export interface FeatureProfile extends ColumnSummary, Information {
  /** Its commonest values. */
  readonly commonest: readonly ValueCount[]
}

/**
 * What to know about a dataset before learning from it. It covers the rows that have a class.
 * Table 4 of Van den Bosch (1999) gives `instances`, the lengths of `features` and `classes`,
 * and each feature's `values`.
 */
export interface Profile {
  readonly instances: number
  /** Rows that are left out for lack of a class. */
  readonly unlabelled: number
  /** The commonest first. */
  readonly classes: readonly ValueCount[]
  readonly features: readonly FeatureProfile[]
  readonly duplicates: Duplicates
  readonly overlap?: Overlap
}

const MOST_VALUES = 50
const MOST_CHANGES = 8

/** The same, where a number is predicted. */
export interface NumberProfile extends Pick<Profile, 'instances' | 'unlabelled' | 'overlap'> {
  readonly numbers: NumberSummary
  readonly features: readonly NumberFeatureProfile[]
  /** The number of distinct combinations of feature values. */
  readonly types: number
  /** The highest R² that any one model can have on these instances: that of each type's mean. */
  readonly ceiling: number
}

export interface NumberFeatureProfile extends Omit<FeatureProfile, keyof Information> {
  /** What `varianceExplained` gives. */
  readonly explained: number
}

export interface Profiled {
  readonly dataset: Dataset
  readonly test?: Sheet
}

export function profileDataset({ dataset, test }: Profiled): Profile | NumberProfile {
  const rows = labelledRows(dataset)
  const { training } = cutParts(dataset, rows, range(0, 0))
  const counts = {
    instances: rows.length,
    unlabelled: dataset.rows - rows.length,
    ...(test && { overlap: overlapOf(dataset, test) }),
  }
  const described = (feature: Column): Omit<FeatureProfile, keyof Information> => ({
    ...summariseColumn(feature),
    commonest: byFrequency(feature).slice(0, MOST_VALUES),
  })
  if (training.outcome === 'number') {
    const numbers = observedNumbers(dataset, rows)
    const { typeOf, firstRows } = typesOf(training.features, rows.length)
    return {
      ...counts,
      numbers: summariseNumbers(numbers),
      features: training.features.map((feature) => ({
        ...described(feature),
        explained: varianceExplained(feature, numbers),
      })),
      types: firstRows.length,
      ceiling: shareBetween(typeOf, firstRows.length, numbers),
    }
  }
  return {
    ...counts,
    classes: byFrequency(training.classes),
    features: training.features.map((feature) => ({
      ...described(feature),
      ...informationOf(feature, training.classes),
    })),
    duplicates: duplicatesOf(training, rows),
  }
}

/** What there is to predict: the classes, the commonest first, or else how the numbers are spread. */
export function summariseAnswers(dataset: Dataset): {
  classes: { name: string; count: number }[]
  numbers?: NumberSummary
  forms?: FormSummary
} {
  if (outcomeOf(dataset).kind === 'number')
    return {
      classes: [],
      numbers: summariseNumbers(observedNumbers(dataset, labelledRows(dataset))),
    }
  const classes = byFrequency(classesOf(dataset)).map(({ value, count }) => ({
    name: value,
    count,
  }))
  if (outcomeOf(dataset).kind !== 'form') return { classes }
  const columns = pairColumns(dataset)
  return {
    classes: columns.change === undefined ? [] : classes.slice(0, MOST_CHANGES),
    forms: {
      ...columns,
      pairs: labelledRows(dataset).length,
      classes: classes.length,
      unique: classes.filter(({ count }) => count === 1).length,
    },
  }
}

/** A dataset of forms, of whose classes only the commonest changes are listed. */
export interface FormSummary extends PairColumns {
  readonly pairs: number
  /** How many different changes or forms there are, and how many of them occur once. */
  readonly classes: number
  readonly unique: number
}

function byFrequency(column: Column): ValueCount[] {
  return Array.from(valueCounts(column), (count, code) => ({ value: column.values[code], count }))
    .filter(({ value }) => value !== MISSING)
    .sort((a, b) => b.count - a.count)
}

export type DatasetProfile = (Profile | NumberProfile) & {
  /**
   * Whether a recipe's learned steps were fitted on all rows first. The overlap with a test file
   * is always that of the dataset's own rows.
   */
  readonly fitted: boolean
  /** What those steps could not use. */
  readonly warnings: readonly string[]
}

/** What a test sheet has in common with the training data. */
export interface Overlap {
  readonly items: number
  /** Test items whose feature values all equal those of some training instance. */
  readonly shared: number
  /** Those among them that such an instance has the class of, too. */
  readonly sharedWithClass: number
  /** Where a recipe made the instances from words: the test items whose word training has too. */
  readonly sharedWords?: number
  readonly unseen: readonly UnseenValues[]
  readonly itemsWithUnseen: number
}

function overlapOf(dataset: Dataset, test: Sheet): Overlap {
  const both = appendTestRows(dataset, test)
  const [train, tested] = [labelledRows(dataset), range(dataset.rows, both.rows)]
  const types = typesOf(featuresOf(both), both.rows)
  const sharing = ({ typeOf, firstRows }: Types): number => {
    const trained = new Uint8Array(firstRows.length)
    for (let at = 0; at < train.length; at++) trained[typeOf[train[at]]] = 1
    return tested.reduce((count, row) => count + trained[typeOf[row]], 0)
  }
  const parts = cutParts(both, train, tested)
  const hasUnseen = (item: number): boolean =>
    parts.items.features.some(
      ({ codes }, at) => codes[item] >= parts.training.features[at].values.length,
    )
  const word = dataset.provenance?.spelling?.column
  return {
    items: test.rows,
    shared: sharing(types),
    sharedWithClass: sharing(typesOf([{ codes: types.typeOf }, classesOf(both)], both.rows)),
    ...(word !== undefined && {
      sharedWords: sharing(typesOf([findColumn(both, word)], both.rows)),
    }),
    unseen: unseenValues(parts),
    itemsWithUnseen: range(0, test.rows).filter(hasUnseen).length,
  }
}
