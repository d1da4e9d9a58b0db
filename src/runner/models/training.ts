import { featuresOf, labelledRows, type Dataset } from '../../core/data/dataset'
import { predictedName } from '../../core/recipes/instances'
import { runLabel } from '../../core/learners/setting-text'
import type { SavedModel } from '../../core/models/model'
import { inputsOf, preparationOf, type Making } from '../../core/models/preparation'
import { vocabularyOf } from '../../core/recipes/coding'
import { familiarityOf } from '../../core/tagging/familiarity'
import { taggingOf } from '../../core/tagging/set-up'
import type { Progress } from '../context'
import { withLearner, type Job } from '../job'
import { findLearner } from '../registry'

export type TrainingJob = Omit<Job, 'fold' | 'foldNumber'>

const NO_ROWS = new Int32Array(0)

/** Trains on every row that has a class. It is the model that a study with a test file would score. */
export function trainModel(
  training: TrainingJob,
  making: Making,
  progress: Progress,
): Promise<SavedModel> {
  const { registry, dataset, learner, settings, seed, tagging } = training
  const fold = { train: labelledRows(dataset), test: NO_ROWS, leaveOneOut: false }
  return withLearner({ ...training, fold, foldNumber: 1, isSaved: true }, (trainer) => {
    const fitted = trainer.fit(fold.train, NO_ROWS, progress)
    const { manifest } = findLearner(registry, learner)
    const plugins = [learner, ...trainer.delegates].map((id) => findLearner(registry, id).plugin)
    const preparation = preparationOf(dataset, making)
    const [classes] = vocabularyOf({ rows: 0, features: [fitted.training.classes] })
    return {
      facts: {
        ...{ learner, settings, seed, kind: manifest.kind, sizeUnit: manifest.sizeUnit },
        label: runLabel(manifest, settings, tagging),
        plugins: [...new Map(plugins.map((plugin) => [plugin.id, plugin])).values()],
        trainedOn: preparation.outline.file,
        rows: fold.train.length,
        class: predictedName(dataset),
        inputs: inputsOf(preparation),
        size: trainer.learner.summarise(fitted.model).size,
        notes: [...trainer.notes].map((note) =>
          note.replaceAll(dataset.file, preparation.outline.file),
        ),
        isEdited: false,
      },
      preparation,
      steps: fitted.recipe?.steps ?? [],
      vocabulary: vocabularyOf(fitted.training),
      classes,
      familiarity: dataset.sentenceStarts && familiarityOfWords(dataset, fold.train),
      ...(manifest.kind === 'tagger' && { tagging: taggingOf(manifest, training.tagging) }),
      learned: fitted.model,
    }
  })
}

function familiarityOfWords(corpus: Dataset, train: Int32Array): Uint8Array {
  const [{ codes, values }] = featuresOf(corpus)
  const digits = familiarityOf(corpus, { train, test: train, leaveOneOut: false })
  const ofWord = new Uint8Array(values.length)
  train.forEach((row, at) => (ofWord[codes[row]] = Number(digits[at])))
  return ofWord
}
