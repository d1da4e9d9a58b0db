import { featuresOf, labelledRows, type Dataset } from '../../core/data/dataset'
import { wordPlacesOf } from '../../core/data/word-places'
import { familiarityOf } from '../../core/evaluation/familiarity'
import type { SourceFile } from '../../core/formats/reading'
import { runLabel } from '../../core/learners/assignments'
import { readDictionary } from '../../core/learners/dictionary'
import { taggingOf, type Tagging } from '../../core/learners/tagging'
import type { SavedModel } from '../../core/models/model'
import { inputsOf, savedOrigins, savedPipelineOf } from '../../core/models/saved-pipeline'
import { commonestClasses, takesOnlyFitting } from '../../core/outcomes/form/fitting'
import { hasWholeForms } from '../../core/outcomes/form/spelling'
import { inventoryOf } from '../../core/paradigms/inventory'
import { vocabularyOf } from '../../core/recipes/coding'
import { predictedName } from '../../core/recipes/instances'
import type { ReadPipeline } from '../../core/recipes/pipeline'
import { annotationOf } from '../../core/splits/corpus-parts'
import type { ChosenLearner } from '../../sdk'
import { readStored, type StoredPipeline } from '../datasets/datasets'
import { editModel, opened, packed, type PackedModel } from '../models/tasks'
import { fingerprintOf } from '../models/training-data'
import { findLearner } from '../plugins/registry'
import type { Progress } from '../progress'
import type { Job } from './job'
import { manifestFor, planRun } from './run'
import { withLearner } from './run-job'

export type TrainingJob = Omit<Job, 'fold' | 'foldNumber'>

const NO_ROWS = new Int32Array(0)

/** Trains on every row that has a class. It is the model that a study with a test file would score. */
export function trainModel(
  training: TrainingJob,
  read: ReadPipeline,
  progress: Progress,
): Promise<SavedModel> {
  const { registry, learner, settings, seed, tagging } = training
  const fold = { train: labelledRows(training.dataset), test: NO_ROWS, leaveOneOut: false }
  return withLearner(
    { ...training, fold, foldNumber: 1, isSaved: true },
    (trainer, { dataset }) => {
      const fitted = trainer.fit(fold.train, NO_ROWS, progress)
      const manifest = manifestFor(registry, learner, dataset)
      const plugins = [learner, ...trainer.delegates].map((id) => findLearner(registry, id).plugin)
      const pipeline = savedPipelineOf(dataset, read)
      const [classes] = vocabularyOf({ rows: 0, features: [fitted.training.classes] })
      const inputs = inputsOf(pipeline)
      const seesWords = trainer.learnedAs === 'form' || hasWholeForms(dataset)
      const paradigms = inventoryOf(dataset, fold.train, inputs.columns, seesWords)
      const places = wordPlacesOf(fitted.training.features)
      return {
        facts: {
          ...{ learner, settings, seed, kind: manifest.kind, sizeUnit: manifest.sizeUnit },
          label: runLabel(manifest, settings, tagging),
          plugins: [...new Map(plugins.map((plugin) => [plugin.id, plugin])).values()],
          trainedOn: pipeline.outline.file,
          rows: fold.train.length,
          class: predictedName(dataset),
          inputs,
          size: trainer.learner.summarise(fitted.model).size,
          notes: [...trainer.notes].map((note) =>
            note.replaceAll(dataset.file, pipeline.outline.file),
          ),
          ...(manifest.fills && {
            fills: annotationOf(dataset, manifest.fills).map(({ name }) => name),
          }),
          ...(paradigms && { hasParadigms: true }),
          isEdited: false,
        },
        pipeline,
        steps: fitted.recipe?.steps ?? [],
        vocabulary: vocabularyOf(fitted.training),
        classes,
        familiarity: dataset.sentenceStarts && familiarityOfWords(dataset, fold.train),
        ...(manifest.kind === 'tagger' && { tagging: taggingOf(manifest, training.tagging) }),
        learnedAs: trainer.learnedAs,
        ...(trainer.learnedAs === 'class' &&
          takesOnlyFitting(dataset) && { changes: commonestClasses(dataset, fold.train) }),
        ...(manifest.kind === 'classifier' && { fingerprint: fingerprintOf(fitted.training) }),
        ...(paradigms && { paradigms }),
        ...(manifest.capabilities.examples && { origins: savedOrigins(fitted.origins()) }),
        ...(places && { places }),
        learned: fitted.model,
      }
    },
  )
}

function familiarityOfWords(corpus: Dataset, train: Int32Array): Uint8Array {
  const [{ codes, values }] = featuresOf(corpus)
  const digits = familiarityOf(corpus, { train, test: train, leaveOneOut: false })
  const ofWord = new Uint8Array(values.length)
  train.forEach((row, at) => (ofWord[codes[row]] = Number(digits[at])))
  return ofWord
}

/** With `rulesOf`, that model's rules take the place of the learned ones, and are counted on the new data. */
export async function makeModel(
  { job, training, rulesOf }: { job: TrainingJob; training: StoredPipeline; rulesOf?: SourceFile },
  progress: Progress,
): Promise<PackedModel> {
  const { registry } = job
  let model = packed(await trainModel(job, await readStored(training), progress))
  if (!rulesOf) return model
  const given = { sheet: job.dataset, isTraining: true }
  for (const view of opened({ file: rulesOf, registry }).views()) {
    if (view.kind !== 'rule-list' || !view.parts) continue
    const list = { id: view.id, rules: view.rules, otherwise: view.otherwise }
    model = editModel({ file: { ...rulesOf, bytes: model.bytes }, registry, given, list }, progress)
  }
  return model
}

/** Checks the learner and its settings against the dataset. */
export function planTraining({
  learner,
  ...job
}: Pick<Job, 'registry' | 'dataset' | 'tagging' | 'seed'> & {
  learner: ChosenLearner
}): TrainingJob {
  return {
    ...job,
    ...planRun(job.registry, learner.id, learner.settings, job.dataset, job.tagging),
  }
}

/** What taggers are told of a corpus, and the warnings on its dictionary. */
export function makeTagging({
  closedVocabulary,
  dictionary,
  start,
  corpus,
}: {
  closedVocabulary: boolean
  dictionary?: Dataset
  start?: SourceFile
  corpus: Dataset
}): { tagging: Tagging; warnings: readonly string[] } {
  const read = dictionary && readDictionary(dictionary, corpus)
  const tagging = {
    ...(closedVocabulary && { closedVocabulary }),
    ...(read && {
      dictionary: {
        name: dictionary.file,
        entries: read.entries,
        ...(read.morphs && { morphs: read.morphs }),
      },
    }),
    ...(start && {
      start: { name: start.name, base64: Buffer.from(start.bytes).toString('base64') },
    }),
  }
  return { tagging, warnings: read?.warnings ?? [] }
}
