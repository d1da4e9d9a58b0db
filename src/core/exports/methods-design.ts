// The sentences of the methods paragraph on the data and the split.
import { MISSING } from '../../sdk'
import { classesOf, featuresOf, labelledRows } from '../data/dataset'
import { groupingColumn, keptTogether, type MissingGroup } from '../evaluation/groups'
import { roughPercent } from '../evaluation/held-out'
import { groupingOf, isDealt, type SplitPlan } from '../evaluation/plan'
import { predictedName } from '../recipes/instances'
import type { DatasetOutcome, StudyOutcome } from '../studies/outcome'
import { counted, inWords } from '../wording'

const MISSING_GROUP: Record<MissingGroup, string> = {
  apart: 'were taken to be unrelated',
  together: 'formed one group',
  'left-out': 'were left out',
}

export function describeData({ name, dataset, folds, testFileName }: DatasetOutcome): string {
  const classes = classesOf(dataset)
  const kinds = classes.values.filter((value) => value !== MISSING).length
  const rows = labelledRows(dataset).length
  const { sentenceStarts } = dataset
  const content = sentenceStarts
    ? `${counted(rows, 'tagged token')} in ${counted(sentenceStarts.length - 1, 'sentence')}, with ${counted(kinds, 'tag')}`
    : `${counted(rows, 'item')}, with ${counted(featuresOf(dataset).length, 'feature')} and ${counted(kinds, 'class', 'classes')} of “${predictedName(dataset)}”`
  if (testFileName === undefined) return `The dataset “${name}” has ${content}.`
  return `The dataset “${name}” and its test file “${testFileName}” have ${content}; training used ${counted(folds[0].trainingSize, sentenceStarts ? 'token' : 'item')}.`
}

export function describePlan({ plan, datasets }: StudyOutcome): string {
  const { groupBy, missingGroup } = groupingOf(plan)
  const isOwnSplit = isDealt(plan) || plan.kind === 'leave-one-out'
  const shared = datasets.map(({ dataset }) => {
    const names =
      groupBy === undefined ? keptTogether(dataset) : [groupingColumn(dataset, groupBy).name]
    return inWords(
      names.map((name) => `“${name}”`),
      'disjunction',
    )
  })
  const dealings = shared.map((names) => {
    if (isOwnSplit && names)
      return `Items that share their ${names} were never split between training and testing`
    return isDealt(plan) ? 'The split was stratified by class' : ''
  })
  const dealt =
    new Set(dealings).size === 1
      ? dealings.slice(0, 1)
      : dealings.map((dealing, at) => dealing && `${dealing} in “${datasets[at].name}”`)
  return [
    `Learners were tested ${describeTesting(plan)} (random seed ${plan.seed})`,
    ...dealt,
    groupBy !== undefined &&
      missingGroup &&
      `Items without a ${shared[0]} ${MISSING_GROUP[missingGroup]}`,
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(' ')
}

function describeTesting(plan: SplitPlan): string {
  switch (plan.kind) {
    case 'folds': {
      const { folds, repeats = 1 } = plan
      return `by ${folds}-fold cross-validation${repeats > 1 ? `, repeated ${repeats} times,` : ''} on the same folds`
    }
    case 'leave-one-out':
      return `by leave-one-${plan.groupBy === undefined ? '' : 'group-'}out cross-validation`
    case 'hold-out':
      return `on the same held-out ${roughPercent(plan.share)} of the items`
    case 'disjoint-parts':
      return `on the same ${plan.parts} disjoint parts, each split into 90% for training and 10% for testing`
    case 'column':
      return plan.tested === undefined
        ? `on the items with each value of “${plan.column}” in turn, after training on the rest`
        : `on the items whose “${plan.column}” is “${plan.tested}”, after training on the rest`
    case 'test-file':
      return 'on the test file'
  }
}
