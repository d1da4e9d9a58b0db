import type { LearnerManifest } from '../../sdk'
import type { TestId } from '../statistics'
import type { RunOutcome, StudyOutcome } from '../studies/outcome'
import { counted, inWords } from '../wording'
import { describeData, describePlan } from './methods-design'
import { describePreparation } from './methods-preparation'
import { describeStatistics } from './methods-statistics'
import { Bibliography } from './references'
import type { Text } from './report'

export interface MethodsContext {
  /** Kindred's. */
  readonly version: string
  /** Of the installed learners. One whose plugin is gone is named, but not cited. */
  readonly manifests: readonly Pick<LearnerManifest, 'id' | 'citation'>[]
  /** The test that the user asked for, if any. */
  readonly test?: TestId
  /** The label of the learner with which each other was compared, if not all pairs were. */
  readonly against?: string
}

/** What was done in a study, for the methods section of a paper. */
export function methodsOf(
  study: StudyOutcome,
  { version, manifests, ...testing }: MethodsContext,
): Text {
  const bibliography = new Bibliography()
  const runs = study.datasets.flatMap((outcome) => outcome.runs)
  const compared = uniqueBy(
    runs.filter(({ variation }) => !variation),
    ({ label }) => label,
  )
  const sentences = [
    ...describeLearners(compared, version, manifests, bibliography),
    ...describeTuning(compared),
    ...study.datasets.flatMap((outcome) => [
      describeData(outcome),
      ...describePreparation(outcome),
    ]),
    describePlan(study),
    ...describeVariations(runs),
    ...describeStatistics(study, testing, bibliography),
  ]
  return {
    kind: 'text',
    title: 'Methods',
    paragraphs: [sentences.join(' ')],
    references: bibliography.references,
  }
}

function describeLearners(
  runs: readonly RunOutcome[],
  version: string,
  manifests: MethodsContext['manifests'],
  bibliography: Bibliography,
): string[] {
  const plugins = uniqueBy(
    runs.map(({ plugin }) => plugin),
    ({ id }) => id,
  )
  const citationOf = ({ learner }: RunOutcome): string =>
    manifests.find(({ id }) => id === learner)?.citation ?? ''
  const families = [...new Set(runs.map(citationOf))].map((citation) => {
    const labels = runs.filter((run) => citationOf(run) === citation).map(({ label }) => label)
    return inWords(labels) + bibliography.cite(citation, 'see ')
  })
  const verb = runs.length > 1 ? 'compared' : 'evaluated'
  return [
    `We ${verb} ${counted(runs.length, 'learner')} in Kindred ${version}: ${families.join('; ')}.`,
    `Settings that are not named had the defaults of the ${plugins.length > 1 ? 'plugins' : 'plugin'} ${inWords(plugins.map((plugin) => `${plugin.id} ${plugin.version}`))}.`,
  ]
}

function describeTuning(runs: readonly RunOutcome[]): string[] {
  return runs.flatMap(({ label, tuning }) => {
    if (!tuning) return []
    const grid = Object.entries(tuning).map(([key, values]) => `${key} (${values.join(', ')})`)
    return `For ${label}, ${inWords(grid)} ${grid.length > 1 ? 'were' : 'was'} tuned within each training part, without its test items.`
  })
}

function describeVariations(runs: readonly RunOutcome[]): string[] {
  const changes = runs.flatMap(({ variation }) => variation ?? [])
  const swept = new Set(
    changes.flatMap((change) => (change.kind === 'sweep' ? change.setting : [])),
  )
  const sentences = {
    sweep: `We also varied ${inWords([...swept])} on the same split.`,
    'learning-curve': 'Learning curves come from training on samples of each training part.',
    ablation:
      'In the ablation, learners were trained and tested again without each feature or group of features.',
    permutation:
      'Permutation importance is the accuracy that a trained model lost when each test item’s value of a feature, or values of a group of features, were replaced by those of a training item drawn at random.',
  }
  return uniqueBy(changes, ({ kind }) => kind).map(({ kind }) => sentences[kind])
}

function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()]
}
