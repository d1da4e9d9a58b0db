import type { DatasetOverview } from '../../core/api'
import { featuresIn } from '../../core/data/sheet'
import { varietyOf } from '../../core/duration/shape'
import { trainingWarnings } from '../../core/duration/warning'
import { outcomeNamed } from '../../core/outcomes'
import type { LearnerManifest, Settings } from '../../sdk'
import { useLearners } from '../settings/learners'

/** What to tell the user if one model of all a dataset's rows would take long. */
export function durationWarnings(
  learner: LearnerManifest,
  settings: Settings,
  dataset: DatasetOverview,
): string[] {
  const { rows, columns, roles, recipe } = dataset
  const values = columns.find(({ name }) => name === roles.class)?.values ?? 0
  const data = {
    rows,
    ...varietyOf(featuresIn(dataset)),
    features: featuresIn(dataset).length,
    classes: outcomeNamed(dataset.outcomes[0]).classCount(values),
    steps: recipe?.steps ?? [],
  }
  return trainingWarnings(learner, settings, data, useLearners().find)
}
