import type { LearnerManifest, OutcomeKind } from '../../sdk'
import { TOKEN_FORM_NAMES } from '../data/provenance'
import type { ColumnSummary } from '../data/sheet'
import { inWords } from '../wording'

/** What decides whether a learner suits a dataset. */
export interface DataTraits {
  readonly features: readonly (Pick<ColumnSummary, 'name' | 'missing'> & Partial<ColumnSummary>)[]
  readonly isCorpus: boolean
  /** Whether its recipe has steps that each job must fit anew. */
  readonly learnsSteps: boolean
  /** The outcomes that it can be learned as, its own first. Absent means classes only. */
  readonly outcomes?: readonly OutcomeKind[]
  /** Whether each class is a whole form, with no features made for a classifier. */
  readonly hasWholeForms?: boolean
  /** Whether a recipe made its features from words or sentences. */
  readonly hasMadeFeatures?: boolean
  readonly rows?: number
  /** How many different values its class has, where that is known. */
  readonly classCount?: number
  /** The name of its class, and all its columns. */
  readonly predicts?: string
  readonly columns?: readonly Pick<ColumnSummary, 'name'>[]
}

const PLURALS: Readonly<Record<OutcomeKind, string>> = {
  class: 'classes',
  number: 'numbers',
  form: 'forms',
}

/** The outcomes that a learner can predict, or that a dataset can be learned as. */
export function outcomesOf({
  outcomes = ['class'],
}: Pick<LearnerManifest, 'outcomes'>): readonly OutcomeKind[] {
  return outcomes
}

/** The first of the outcomes that a dataset can be learned as which the learner predicts. */
export function sharedOutcome(
  learner: Pick<LearnerManifest, 'outcomes'>,
  data: Pick<DataTraits, 'outcomes'>,
): OutcomeKind | undefined {
  return outcomesOf(data).find((one) => outcomesOf(learner).includes(one))
}

/**
 * A learner as it is for a dataset that can be learned as these outcomes: with the name, summary
 * and settings that it declares for the first of them that it predicts.
 */
export function learnerFor(
  learner: LearnerManifest,
  data: Pick<DataTraits, 'outcomes'>,
): LearnerManifest {
  const outcome = sharedOutcome(learner, data)
  const own = outcome && learner.byOutcome?.[outcome]
  return own ? { ...learner, ...own, settings: { ...learner.settings, ...own.settings } } : learner
}

/** What a learner predicts, in words: "classes and numbers", "tags". */
export function whatItPredicts(
  learner: Partial<Pick<LearnerManifest, 'kind' | 'outcomes'>>,
): string {
  const words = outcomesOf(learner).map((outcome) =>
    learner.kind === 'tagger' && outcome === 'class' ? 'tags' : PLURALS[outcome],
  )
  return inWords(words)
}

/** Whether a learner predicts one of the outcomes that a dataset can be learned as. */
export function predictsAny(learner: LearnerManifest, data: Pick<DataTraits, 'outcomes'>): boolean {
  return sharedOutcome(learner, data) !== undefined
}

/** Why a learner cannot run on a dataset, or nothing if it can. */
export function whyUnsuited(learner: LearnerManifest, data: DataTraits): string | undefined {
  const { name, kind, capabilities } = learner
  const { features, isCorpus, learnsSteps } = data
  if (kind === 'tagger' && !isCorpus)
    return `${name} is a tagger: it needs a corpus of sentences, not a table.`
  if (kind === 'tagger' && learnsSteps)
    return `${name} is a tagger: it cannot follow recipe steps that learn.`
  const givesForms = kind === 'tagger' && !outcomesOf(learner).includes('class')
  if (givesForms && !(predictsAny(learner, data) && isMadeFor(learner, data) !== false))
    return whyOtherClass(learner, data)
  if (!predictsAny(learner, data)) return whyNotPredicted(learner, outcomesOf(data)[0])
  const { classCount = 0 } = data
  if (capabilities.twoClasses && classCount > 2 && sharedOutcome(learner, data) === 'class')
    return `${name} takes two classes, and there are ${classCount}. Choose Logistic regression (logistic), which takes any number, or keep two of the classes. Ratings can be predicted as a number instead.`
  const gappy = capabilities.missingValues ? undefined : features.find(({ missing }) => missing > 0)
  return gappy && `${name} cannot take missing values, and "${gappy.name}" has some.`
}

/** Whether the class is among the learner's `defaultClass`, or nothing if it names none. */
export function isMadeFor(
  { defaultClass }: LearnerManifest,
  { predicts }: Pick<DataTraits, 'predicts'>,
): boolean | undefined {
  return defaultClass?.some((name) => name.toLowerCase() === predicts?.toLowerCase())
}

/** A corpus's class is a form by its name alone, so that is what the user must change. */
function whyOtherClass(learner: LearnerManifest, { predicts, columns = [] }: DataTraits): string {
  const { name, defaultClass = TOKEN_FORM_NAMES } = learner
  const made = `${name} predicts ${defaultClass.map((one) => `"${one}"`).join(' or ')}`
  const own = columns.find((column) =>
    isMadeFor({ ...learner, defaultClass }, { predicts: column.name }),
  )
  if (!own)
    return `${made}, and no column has that name. If one holds them, give it that name with the step "Rename a column", and choose it as the class.`
  return own.name === predicts
    ? `${made} as forms, and this dataset takes them for tags, as Kindred 0.1.0 did. Import its file again.`
    : `${made}, and the class is "${predicts}". Choose "${own.name}" as the class.`
}

export function whyNotPredicted(learner: LearnerManifest, outcome: OutcomeKind): string {
  const own = outcomesOf(learner)
  const otherwise =
    outcome === 'number' && own.includes('class')
      ? ', or predict ranges of the numbers in their place'
      : outcome === 'class' && own.includes('number')
        ? ', or predict a column of numbers as a number'
        : outcome === 'class' && own.includes('form')
          ? ', or say in "Choose the class" that the class is a form'
          : ''
  return (
    `${learner.name} cannot predict ${PLURALS[outcome]}, only ${whatItPredicts(learner)}. ` +
    `Choose another learner${otherwise}.`
  )
}
