import { range, takeRows } from '../../../data/column'
import { classesOf, featuresOf, type Dataset } from '../../../data/dataset'
import { LARGEST_SEED, seededRandom, shuffled, type Random } from '../../../random'
import { INNER_FOLDS } from '../../../splits/inner-folds'
import { binned, equalSizeCuts } from '../../bins'
import type { StepOptions, ValuesOf } from '../../options'
import { defineStep, INSTANCES, type Learning, type LearningContext } from '../../step'
import { candidatesAmong, type Candidate } from './candidates'
import { findingsView, type Findings } from './findings'
import { columnOf, nameOf, withColumns } from './joints'
import { CLEAR_GAIN, helps, tryCandidates, workOfTrials } from './trials'

const OPTIONS = {
  join: {
    type: 'choice',
    label: 'Join',
    help: 'A verb with its preposition is a pair. Triples need more data.',
    default: 'triples',
    options: [
      { value: 'pairs', label: 'Pairs of features' },
      { value: 'triples', label: 'Pairs and triples' },
    ],
  },
  candidates: {
    type: 'integer',
    label: 'Most to try',
    help: 'The learner is trained again for each, so more take longer.',
    default: 8,
    min: 1,
    max: 50,
  },
} as const satisfies StepOptions

type Values = ValuesOf<typeof OPTIONS>

/** Candidates are ranked on a sample of no more rows than this. */
const MOST_COUNTED = 30_000
/** For that, a number to predict is cut into so many classes. */
const BINS = 4

const learning: Learning<Values, Findings> = {
  previewRows: MOST_COUNTED,

  fit(training, options, context) {
    // One draw, whatever follows, so that the steps after this one always get the same numbers.
    const random = seededRandom(Math.floor(context.random() * LARGEST_SEED))
    const model = context.known ?? find(training, options, context, random)
    if (model.obstacle) context.note(model.obstacle)
    return { model, training: withJoints(model, training) }
  },
  apply: withJoints,
  views: (model) => [findingsView(model)],
  joints: ({ kept }) => kept.map((one) => ({ name: nameOf(one), adds: one.adds ?? 0 })),
  trials: ({ candidates = OPTIONS.candidates.default }, rows) =>
    workOfTrials(Number(candidates), rows),
}

export const interactions = defineStep({
  label: 'Find joint features',
  help: 'Adds combinations of features, such as verb × preposition, where they help the learner.',
  suits: ['table', ...INSTANCES],
  options: OPTIONS,
  apply: (data) => data,
  learning,
  methods: () => [
    `Joint features were found in each training part alone, and for each learner apart: combinations of features were ranked by how much better they foretold the answer than their parts did, and added in that order wherever they improved the learner on up to ${INNER_FOLDS} inner folds. They were kept only if together they gained more than ${CLEAR_GAIN} standard errors there.`,
  ],
})

function find(
  training: Dataset,
  options: Values,
  { judge }: LearningContext,
  random: Random,
): Findings {
  const none = (reason: string): Findings => ({
    candidates: [],
    kept: [],
    obstacle: `No joint features were added, since ${reason}.`,
  })
  if (training.provenance?.outcome === 'form') return none('whole forms are predicted')
  const candidates = candidatesIn(training, options, random)
  if (!judge || candidates.length === 0) return { candidates, kept: candidates }
  const verdict = tryCandidates(training, candidates, judge, random)
  if (!verdict) return none(`${judge.name} could not be tried on a part of the training data`)
  return { candidates, verdict, kept: verdict.isClear ? verdict.trials.filter(helps) : [] }
}

function candidatesIn(training: Dataset, options: Values, random: Random): Candidate[] {
  const rows = shuffled(range(0, training.rows), random).slice(0, MOST_COUNTED).sort()
  const features = featuresOf(training).map((column) => takeRows(column, rows))
  const answers = takeRows(classesOf(training), rows)
  const isNumber = training.provenance?.outcome === 'number'
  const classes = isNumber ? binned(answers, equalSizeCuts(answers, BINS)) : answers
  const largest = options.join === 'pairs' ? 2 : 3
  return candidatesAmong(features, classes, largest).slice(0, options.candidates)
}

function withJoints({ kept }: Findings, dataset: Dataset): Dataset {
  return withColumns(
    dataset,
    kept.map((joint) => columnOf(dataset, joint)),
  )
}
