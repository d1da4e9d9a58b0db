import { range } from '../../core/data/column'
import type { Sheet } from '../../core/data/sheet'
import { InputError, located } from '../../core/errors'
import { distributionOf } from '../../core/evaluation/predictions'
import { spellRows } from '../../core/evaluation/words'
import type { Report } from '../../core/exports/report'
import type { ReadSource } from '../../core/formats/read'
import { prepareRows } from '../../core/models/new-data'
import { counted, listed } from '../../core/wording'
import type { WordAnswers } from '../../core/wug/answers'
import { wugPairs, type WugPair } from '../../core/wug/pairs'
import { wugBlocks } from '../../core/wug/report'
import { readResponses, type WugDesign } from '../../core/wug/responses'
import { Collector } from '../collector'
import { stage, type Progress } from '../context'
import { readMaking, type Training } from '../recipes/datasets'
import { readRequested, type SourceRequest } from '../sources'
import { encodeModel } from './file'
import { OpenModel } from './open-model'
import { trainModel, type TrainingJob } from './training'

export interface WugRequest {
  readonly name: string
  readonly jobs: readonly TrainingJob[]
  readonly training: Training
  readonly file: SourceRequest
  readonly design: WugDesign
}

/** Trains each learner on the whole dataset, and sets its probabilities beside people's answers. */
export async function runWugTest(
  { name, jobs, training, file, design }: WugRequest,
  progress: Progress,
): Promise<{ report: Report; howRead: Omit<ReadSource, 'sheet'> }> {
  const { sheet, ...howRead } = await readRequested(file)
  const responses = readResponses(sheet, design)
  const making = await readMaking(training)
  const notes = new Set(howRead.warnings)
  if (responses.skipped.length > 0) {
    const lines = `${counted(responses.skipped.length, 'row')} (${listed(responses.skipped, 10)})`
    notes.add(located(`left out for lack of a word, an answer or a figure: ${lines}.`, sheet))
  }

  const models = []
  for (const [at, job] of jobs.entries()) {
    const saved = await trainModel(
      job,
      making,
      stage(progress, at / jobs.length, (at + 1) / jobs.length),
    )
    const model = new OpenModel({ name, bytes: encodeModel(saved) }, job.registry)
    for (const note of saved.facts.notes) notes.add(`${saved.facts.label}: ${note}`)
    models.push({ saved, answers: answersOf(model, responses.words, design.isWritten, notes) })
  }
  const [
    {
      saved: { classes, facts },
    },
  ] = models
  const pairs = wugPairs(
    responses,
    design,
    classes.values,
    models.map(({ answers }) => answers),
  )
  if (
    design.isWritten &&
    pairs.every(({ probabilities }) => probabilities.every((one) => one === 0))
  )
    throw new InputError(
      'no model can make any of its answers. Are they whole words, spelled as in the dataset?',
      sheet,
    )
  if (!design.isWritten) checkClasses(pairs, classes.values, sheet, notes)

  const labels = models.map(({ saved }) => saved.facts.label)
  const report: Report = {
    title: name,
    subtitle: `${counted(responses.words.rows, 'nonce word')} of ${sheet.file}, and models trained on all of ${facts.trainedOn}, seed ${facts.seed}`,
    blocks: [
      ...(notes.size > 0 ? [{ kind: 'text' as const, paragraphs: [...notes] }] : []),
      ...wugBlocks(pairs, labels, design.figure?.is === 'rating'),
    ],
  }
  return { report, howRead }
}

/** What the model makes of each word, unless its recipe leaves that out. */
function answersOf(
  model: OpenModel,
  words: Sheet,
  isWritten: boolean,
  notes: Set<string>,
): (WordAnswers | undefined)[] {
  const { saved, expansion } = model
  const { dataset, warnings } = prepareRows(saved.preparation, words, 'new')
  for (const warning of warnings) notes.add(warning)
  const instances = model.instancesOf(dataset)
  const collector = new Collector(instances.rows)
  model.use((learner, learned) => {
    const predictions = learner.predict(learned, model.itemsOf(instances), model.context())
    collector.collect(predictions, instances.rows, [...saved.classes.values.keys()])
  })
  const { predictions } = collector.finish()
  const { spelling } = dataset.origin ?? {}
  const typeMark = spelling?.kind === 'morphs' && spelling.typeMark

  const rowsByLine = new Map<number, number[]>()
  for (const row of range(0, instances.rows)) {
    if (!rowsByLine.get(instances.lines[row])?.push(row))
      rowsByLine.set(instances.lines[row], [row])
  }
  return Array.from(words.lines, (line) => {
    const rows = rowsByLine.get(line)
    if (!rows) return undefined
    if (!isWritten && rows.length > 1)
      throw new InputError(
        'the recipe gives each letter a class, so the answers must be written words.',
        words,
      )
    return {
      items: rows.map(
        (row) =>
          new Map(
            [...distributionOf(predictions, row)].map(([code, share]) => [
              saved.classes.values[code],
              share,
            ]),
          ),
      ),
      spell: (classes) =>
        isWritten
          ? (expansion?.assemble(classes) ?? spellRows(instances, rows, classes))
          : classes[0],
      // A morph's type stands after it, so it moves on as the morph grows.
      leadsTo: (start, answer) =>
        answer.startsWith(
          typeMark && start.includes(typeMark)
            ? start.slice(0, start.lastIndexOf(typeMark))
            : start,
        ),
    }
  })
}

function checkClasses(
  pairs: readonly WugPair[],
  classes: readonly string[],
  sheet: Sheet,
  notes: Set<string>,
): void {
  const answers = [...new Set(pairs.map(({ answer }) => answer))]
  const strange = answers.filter((answer) => !classes.includes(answer))
  if (strange.length === answers.length)
    throw new InputError(
      `none of its answers (${listed(answers, 5)}) is a class of the dataset (${listed(classes, 10)}).`,
      sheet,
    )
  if (strange.length > 0)
    notes.add(
      `These answers are no classes of the dataset, so every model gives them 0: ${listed(strange)}.`,
    )
}
