// The sentences of the methods paragraph on scores and tests.
import type { Testing } from '../dashboard/spec'
import { chooseTest, rankAcrossDatasets, samplingOf, TESTS } from '../statistics'
import type { Sampling, TestId } from '../statistics'
import { FEWEST_GROUPS, MOST_BUNDLES, isExhaustive, RESAMPLES } from '../statistics/bootstrap'
import { areEven } from '../statistics/t-tests'
import type { StudyOutcome } from '../studies/outcome'
import { counted, inWords, whole } from '../wording'
import { SOURCES, type Bibliography } from './references'

export function describeStatistics(
  study: StudyOutcome,
  testing: Testing,
  bibliography: Bibliography,
): string[] {
  const datasetsOf = new Map<string, string[]>()
  for (const outcome of study.datasets) {
    const sampling = samplingOf(study.plan, outcome)
    if (!sampling) continue
    const learners = outcome.runs.filter(
      (run) => !run.variation && run.folds.length === sampling.jobs,
    ).length
    const clauses = [
      `95% intervals for accuracy ${describeIntervals(sampling, bibliography)}`,
      ...(learners > 1 ? [describeTest(sampling, testing, learners, bibliography)] : []),
    ].join('. ')
    datasetsOf.set(clauses, [...(datasetsOf.get(clauses) ?? []), `“${outcome.name}”`])
  }
  const ranking = rankAcrossDatasets(study)
  const across =
    ranking?.learners.length === 2
      ? 'the exact sign test'
      : 'Friedman’s test and Nemenyi’s post-hoc test'
  return [
    'Accuracy is pooled over all test items.',
    ...[...datasetsOf].map(
      ([clauses, names]) =>
        `${datasetsOf.size > 1 ? `On ${inWords(names)}, the` : 'The'} ${clauses}.`,
    ),
    ...(ranking
      ? [
          `Across datasets, learners were compared with ${across}${bibliography.cite(SOURCES.friedman)}.`,
        ]
      : []),
  ]
}

function describeIntervals(sampling: Sampling, bibliography: Bibliography): string {
  const { id } = chooseTest(sampling)
  if (id === 'bootstrap' && (sampling.groups?.count ?? 0) < FEWEST_GROUPS)
    return `are not given, since they take ${counted(FEWEST_GROUPS, 'test group')} or more`
  const wilson = `Wilson’s score intervals${bibliography.cite(SOURCES.wilson)}`
  if (id === 'mcnemar') return `are ${wilson}`
  const source = id === 'bootstrap' ? 'a bootstrap over groups' : 'the variation over folds'
  const corrected =
    sampling.overlap > 0
      ? `, corrected for shared training data${bibliography.cite(SOURCES.correction)}`
      : ''
  return `come from ${source}${corrected}, and are at least as wide as ${wilson}`
}

function describeTest(
  sampling: Sampling,
  { test: asked, against }: Testing,
  learners: number,
  bibliography: Bibliography,
): string {
  const { id } = chooseTest(sampling, asked)
  const opening = `Learners were compared with the ${TESTS[id]}${detailsOf(id, sampling, bibliography)}`
  if (id === 'unpaired-t')
    return `${opening}, at the 5% level and without correction for multiple comparisons`
  const pairs = against === undefined ? (learners * (learners - 1)) / 2 : learners - 1
  const corrected =
    pairs > 1
      ? `, with Holm’s correction${bibliography.cite(SOURCES.holm)} for ${counted(pairs, 'comparison')}${against === undefined ? '' : `, each with ${against}`}`
      : ''
  return `${opening}. Tests were two-sided at the 5% level${corrected}`
}

function detailsOf(id: TestId, sampling: Sampling, bibliography: Bibliography): string {
  const { kind, items, groups, overlap, foldSizes, jobs, foldsInRepetition } = sampling
  const weighted = (): string =>
    areEven(foldSizes) ? '' : `, weighting folds by their size${bibliography.cite(SOURCES.uneven)}`
  switch (id) {
    case 'bootstrap': {
      const { count } = groups ?? items
      const bundles = count > MOST_BUNDLES ? ` in ${whole(MOST_BUNDLES)} runs of neighbours` : ''
      const resamples = isExhaustive(count) ? 'all possible' : whole(RESAMPLES)
      const corrected = overlap > 0 ? ' and the same correction' : ''
      return `${bibliography.cite(SOURCES.bootstrap)}, with ${resamples} sign changes of the ${counted(count, 'group')} of “${groups?.name}”${bundles}${corrected}`
    }
    case 'corrected-t': {
      const each =
        kind === 'leave-one-out'
          ? `, with each ${groups ? `“${groups.name}”` : 'item'} as a fold`
          : weighted()
      const repeated =
        jobs > foldsInRepetition ? ', with the standard error of a single repetition' : ''
      return bibliography.cite(SOURCES.correction) + each + repeated
    }
    case 'repeated-t':
      return bibliography.cite(SOURCES.repeated) + weighted()
    case 'paired-t':
      return weighted()
    case 'mcnemar':
      return bibliography.cite(SOURCES.mcnemar)
    case 'unpaired-t':
      return bibliography.cite(SOURCES.unpaired, 'as in ')
  }
}
