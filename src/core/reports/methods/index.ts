import type { StudyResults } from '../../studies/results'
import type { Testing } from '../../studies/tests'
import type { Prose } from '../blocks/report'
import { describeData } from './data'
import { describePlan, describeVariations } from './design'
import { describeForms } from './forms'
import { Learners } from './learners'
import { describeExtras, describeKept, describeRecipe } from './recipe'
import { Bibliography } from './references'
import type { InstalledLearner } from './settings'
import { describeStatistics } from './statistics'

export interface MethodsContext extends Testing {
  /** Kindred's. */
  readonly version: string
  /** A learner whose plugin is gone is named, but not cited. */
  readonly learners: readonly InstalledLearner[]
}

/** What was done in a study, for the methods section of a paper. Each run has all its folds. */
export function methodsOf(
  study: StudyResults,
  { version, learners: installed, ...testing }: MethodsContext,
): Prose {
  const bibliography = new Bibliography()
  const learners = new Learners(study, installed, bibliography)
  const paragraphs = [
    learners.describe(version),
    ...study.datasets.map((results) => {
      const recipe = describeRecipe(results, learners)
      const data = describeData(results, study.plan, recipe.length > 0)
      return [
        ...recipe,
        ...data,
        ...describeKept(results, learners),
        ...describeForms(results, learners),
        ...describeExtras(results, learners),
      ]
    }),
    [...describePlan(study), ...describeVariations(study)],
    describeStatistics(study, testing, learners, bibliography),
  ]
  return {
    kind: 'text',
    title: 'Methods',
    paragraphs: paragraphs.map((sentences) => sentences.join(' ')),
    references: bibliography.references,
  }
}
