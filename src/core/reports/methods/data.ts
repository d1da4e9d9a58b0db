// The sentences of the methods on the rows and the columns that were used.
import { looksMissing, MISSING } from '../../../sdk'
import { takeRows } from '../../data/column'
import {
  answerColumns,
  classesOf,
  featuresOf,
  labelledRows,
  type SwitchedOff,
} from '../../data/dataset'
import { outcomeOf } from '../../outcomes'
import { makesFeaturesInJobs } from '../../recipes/fit'
import { predictedName } from '../../recipes/instances'
import { groupingColumn } from '../../splits/groups'
import { splittingName, type SplitPlan } from '../../splits/plan'
import { spellerOf, tokenFormOf } from '../../outcomes/form/spelling'
import type { DatasetResults } from '../../studies/results'
import { counted, inWords, whole } from '../../wording'
import { itemName, namesInWords, quoted } from './words'

const REASONS: Readonly<Record<SwitchedOff['kind'], string>> = {
  answer: 'which would give the answer away',
  recoding: 'which was taken for a recoding of the class',
  means: 'which was taken for means of the number to predict',
  source: 'which would give away what the outcome was computed from',
  computed: 'which was computed from a column that was left out',
  identifier: 'which was taken for an identifier',
  words: 'in which hardly any value occurred twice',
  'free-text': 'which held free text',
}

/** `isIntroduced` if the sentence before it tells how a recipe made the dataset. */
export function describeData(
  results: DatasetResults,
  plan: SplitPlan,
  isIntroduced: boolean,
): string[] {
  const subject = isIntroduced ? 'The result' : `The dataset ${quoted(results.name)}`
  const used = rowsUsed(results, plan)
  return [
    ...(plan.kind === 'test-file'
      ? describeFiles(results, subject)
      : describeRows(results, plan, subject, used.length)),
    describeFeatures(results, used),
    ...describeOtherColumns(results, plan),
  ]
}

function rowsUsed({ dataset }: DatasetResults, plan: SplitPlan): Int32Array {
  const labelled = labelledRows(dataset)
  const reference = splittingName(plan)
  if (reference === undefined || plan.kind === 'test-file' || plan.missingGroup !== 'left-out')
    return labelled
  const { codes, values } = groupingColumn(dataset, reference)
  return labelled.filter((row) => !looksMissing(values[codes[row]]))
}

function describeRows(
  results: DatasetResults,
  plan: SplitPlan,
  subject: string,
  used: number,
): string[] {
  const { dataset } = results
  const size = `${subject} has ${sizeOf(results, 0, dataset.rows)}.`
  if (used === dataset.rows) return [size]
  const labelled = labelledRows(dataset).length
  const lacking = [
    ...(labelled < dataset.rows
      ? [`${whole(dataset.rows - labelled)} without ${className(results)}`]
      : []),
    ...(used < labelled
      ? [`${whole(labelled - used)} without a value for ${splitter(results, plan)}`]
      : []),
  ]
  return [
    size,
    `We learned from and tested on ${whole(used)} of the ${itemName(results)}s, leaving out ${inWords(lacking)}.`,
  ]
}

function describeFiles(results: DatasetResults, subject: string): string[] {
  const {
    dataset,
    testFileName,
    folds: [{ trainingSize, testSize }],
  } = results
  const own = dataset.rows - testSize
  const scored = labelledRows(dataset, own).length
  const file =
    testFileName === undefined ? 'its test file' : `its test file ${quoted(testFileName)}`
  const sizes = `${subject} has ${sizeOf(results, 0, own)}, and ${file} has ${sizeOf(results, own, dataset.rows)}.`
  if (trainingSize === own && scored === testSize) return [sizes]
  return [
    sizes,
    `Only those with ${className(results)} were used: ${whole(trainingSize)} for training and ${whole(scored)} for testing.`,
  ]
}

function sizeOf(results: DatasetResults, start: number, end: number): string {
  const rows = counted(end - start, itemName(results))
  const sentences = results.dataset.sentenceStarts?.filter((row) => row >= start && row < end)
  return sentences ? `${rows} in ${counted(sentences.length, 'sentence')}` : rows
}

function describeFeatures(results: DatasetResults, used: Int32Array): string {
  const { dataset } = results
  const { values } = takeRows(classesOf(dataset), used)
  const kinds = values.filter((value) => value !== MISSING).length
  const { classIs } = spellerOf(dataset.provenance) ?? {}
  const classes = dataset.sentenceStarts
    ? counted(kinds, 'tag')
    : classIs === 'change'
      ? `made by ${counted(kinds, 'different change')} to the word`
      : outcomeOf(dataset).headline.phrases.values(kinds)
  // Whole forms are too many to be worth counting as classes.
  const isSpelled = classIs === 'form'
  const features = featuresOf(dataset).map(({ name }) => name)
  const remaking = makesFeaturesInJobs(dataset)
  const given = `${counted(features.length, remaking ? 'column' : 'feature')}${remaking ? ', from which the recipe made the features in each fold' : ''}`
  return `We predicted ${quoted(predictedName(dataset))} ${isSpelled ? '' : `(${classes}) `}from ${given}: ${namesInWords(features)}.`
}

function describeOtherColumns(results: DatasetResults, plan: SplitPlan): string[] {
  const { dataset } = results
  const { roles, leftOut = [] } = dataset
  const reference = splittingName(plan)
  const splitting = reference === undefined ? [] : [groupingColumn(dataset, reference).name]
  const role = `gave the ${plan.kind === 'column' ? 'folds' : 'groups'}`
  const reasons: [string, readonly string[]][] = [
    [`which ${role}`, splitting],
    [REASONS.answer, answerColumns(dataset, roles.class)],
    ...leftOut.map(({ kind }): [string, string[]] => [
      REASONS[kind],
      leftOut.filter((one) => one.kind === kind).map(({ column }) => column),
    ]),
  ]
  const rest = new Set(roles.ignored.filter((name) => name !== predictedName(dataset)))
  const explained = reasons.flatMap(([reason, names]) => {
    const own = names.filter((name) => rest.delete(name))
    return own.length > 0 ? `${namesInWords(own)}, ${reason}` : []
  })
  const unused = [...explained, ...(rest.size > 0 ? [namesInWords([...rest])] : [])]
  const isFeature = featuresOf(dataset).some(({ name }) => name === splitting[0])
  return [
    ...(unused.length > 0 ? [`Not used as features: ${unused.join('; ')}.`] : []),
    ...(isFeature ? [`${quoted(splitting[0])} also ${role}.`] : []),
  ]
}

function splitter({ dataset }: DatasetResults, plan: SplitPlan): string {
  return quoted(groupingColumn(dataset, splittingName(plan) ?? '').name)
}

function className({ dataset }: DatasetResults): string {
  if (tokenFormOf(dataset.provenance)) return 'a form'
  return dataset.sentenceStarts ? 'a tag' : outcomeOf(dataset).headline.phrases.answer
}
