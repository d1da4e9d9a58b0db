import { range } from '../../core/data/column'
import { classesOf, type Dataset } from '../../core/data/dataset'
import type { Sheet } from '../../core/data/sheet'
import { InputError } from '../../core/errors'
import { labelledNote } from '../../core/learners/assignments'
import type { SavedModel } from '../../core/models/model'
import { prepareRows } from '../../core/models/new-data'
import { unseenOfWord } from '../../core/models/unseen'
import { classPredictions, distributionOf, labelsOf } from '../../core/outcomes/class/predictions'
import { rowSpeller, spellerOf } from '../../core/outcomes/form/spelling'
import type { ReadPipeline } from '../../core/recipes/pipeline'
import type { WordAnswers } from '../../core/wug/answers'
import { basesOf } from '../../core/wug/writing'
import { groupBy } from '../../sdk'
import { MISSING } from '../../sdk'
import { trainModel, type TrainingJob } from '../jobs/training'
import { encodeModel } from '../models/file'
import { OpenModel } from '../models/open-model'
import { NO_PROGRESS, stage, type Progress } from '../progress'

export interface Question {
  readonly words: Sheet
  /** Whether an answer is a whole word, rather than the name of a class. */
  readonly isWritten: boolean
}

export interface AskedModel {
  readonly saved: SavedModel
  readonly answers: readonly (WordAnswers | undefined)[]
}

/** Trains a model for each job, and gives it the nonce words. It adds to `notes`. */
export async function askModels(
  {
    jobs,
    pipeline,
    ...question
  }: Question & { jobs: readonly TrainingJob[]; pipeline: ReadPipeline },
  notes: Set<string>,
  progress: Progress,
): Promise<AskedModel[]> {
  const models = []
  for (const [at, job] of jobs.entries()) {
    const saved = await trainModel(
      job,
      pipeline,
      stage(progress, at / jobs.length, (at + 1) / jobs.length),
    )
    const model = new OpenModel({ name: job.learner, bytes: encodeModel(saved) }, job.registry)
    for (const note of saved.facts.notes) notes.add(labelledNote(saved.facts.label, note))
    models.push({ saved, answers: answersOf(model, question, notes) })
  }
  return models
}

/** A learner of forms has no classes of its own, and its answers come as the dataset's. */
export function classesIn(dataset: Dataset, { learnedAs, classes }: SavedModel): string[] {
  const { values } = learnedAs === 'form' ? classesOf(dataset) : classes
  return values.filter((value) => value !== MISSING)
}

/** What the model makes of each word, unless its recipe leaves that out. */
export function answersOf(
  model: OpenModel,
  { words, isWritten }: Question,
  notes: Set<string>,
): (WordAnswers | undefined)[] {
  const { saved, expansion } = model
  // Instances are traced to their word by its line, which rows from several files can share.
  const lines = new Set(words.lines).size === words.rows ? words.lines : range(1, words.rows + 1)
  const { dataset, warnings } = prepareRows(saved.pipeline, { ...words, lines }, 'new')
  for (const warning of warnings) notes.add(warning)
  // Letters get an answer each, so that every way to a form can be summed.
  const instances = expansion ? model.instancesOf(dataset) : dataset
  const { result, unseen } = model.predict(instances, NO_PROGRESS, expansion !== undefined)
  for (const note of result.notes) notes.add(labelledNote(saved.facts.label, note))
  const predictions = classPredictions(result)
  const labels = labelsOf(classesOf(instances), result)
  const [speller, spell] = [spellerOf(dataset.provenance), rowSpeller(instances)]
  const { formScores } = result
  const scoresOf = (row: number): WordAnswers['scores'] =>
    formScores &&
    new Map(
      Array.from(range(predictions.starts[row], predictions.starts[row + 1]), (at) => [
        labels[predictions.classes[at]],
        formScores[at],
      ]),
    )

  const baseAt = basesOf(instances)
  const rowsByLine = groupBy(range(0, instances.rows), (row) => instances.lines[row])
  return Array.from(lines, (line) => {
    const rows = rowsByLine.get(line)
    if (!rows) return undefined
    if (!isWritten && rows.length > 1)
      throw new InputError(
        'the recipe gives each letter a class, so the answers must be written words.',
        words,
      )
    return {
      predicted: rows.map((row) => labels[predictions.predicted[row]]),
      base: baseAt(rows[0]),
      unseen: unseenOfWord(unseen, rows),
      items: rows.map(
        (row) =>
          new Map(
            [...distributionOf(predictions, row)].map(([code, share]) => [labels[code], share]),
          ),
      ),
      scores: scoresOf(rows[0]),
      spell: (classes) =>
        isWritten ? (expansion?.assemble(classes) ?? spell(rows, classes)) : classes[0],
      leadsTo: (start, answer) => speller?.leadsTo(start, answer) ?? answer.startsWith(start),
    }
  })
}
