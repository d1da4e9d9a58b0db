import type { ModelOverview } from '../../../core/api'
import type { FileToRead } from '../../../core/api/data'
import { InputError } from '../../../core/errors'
import { stemOf } from '../../../core/formats/formats'
import { withFormerValues } from '../../../core/learners/former-values'
import type { Given } from '../../../core/models/new-data'
import { exampleForClipboard } from '../../../core/reports/export'
import { URGENT } from '../../../runner/pool/tasks'
import type { WithText } from '../../../runner/texts/tasks'
import { into, keptTask, merged, task, type Lazy, type LazyParts } from '../../workbench/deferred'
import type { Handlers, Workbench } from '../../workbench/workbench'
import { createDataset, reviseDataset } from '../data/actions'
import { exportRows } from '../data/exporting'
import { createModel, withModel } from '../models/actions'

interface TextAndModel {
  readonly modelId: number
  readonly textId: number
}

export const texts: Handlers<'texts'> = {
  add: createText,
  async preview(workbench, { modelId, file }) {
    const request = { ...withModel(workbench, modelId), given: await workbench.files.read(file) }
    return workbench.pool.run('previewText', request, URGENT)
  },
  page: async (workbench, input) =>
    workbench.pool.run('tagPage', { ...input, ...(await withText(workbench, input)) }, URGENT),
  nextUnsettled: ({ store }, { textId, after, columns }) =>
    store.nextUnsettled(textId, after, columns),
  async correct({ store, announce }, { textId, corrections, like }) {
    const undoing = await store.correctText(textId, corrections, like)
    await announce()
    return undoing
  },
  explain: async (workbench, input) =>
    workbench.pool.run('explainToken', { ...input, ...(await withText(workbench, input)) }, URGENT),
  completions: async (workbench, input) =>
    workbench.pool.run('listCompletions', await withText(workbench, input), URGENT),
  survey: async (workbench, input) =>
    workbench.pool.run('surveyText', await withText(workbench, input)),
  async slips(workbench, input) {
    const { store, stored } = workbench
    const models = await store.listModels()
    const corpora = [input.modelId, ...(await otherModelsOf(workbench, input))].map((modelId) => {
      const { datasetId } = models.find(({ id }) => id === modelId) ?? {}
      return datasetId === undefined ? undefined : stored.loadDataset(datasetId)
    })
    return workbench.apply(task('findSlips', { ...(await withText(workbench, input)), corpora }))
  },
  async fillWith(workbench, input) {
    const { store, pool, announce } = workbench
    // Models that cannot work together are refused before they are kept.
    const request = await withText(workbench, input, input.otherModels)
    await pool.run('tagPage', { ...request, start: 0, count: 1 }, URGENT)
    await store.setOtherModels(input.textId, input.otherModels).then(announce)
  },
  retrain,
  async export(workbench, input) {
    const { stored, pool } = workbench
    const request = await withText(workbench, input)
    const own = stored.textSource(input.textId)
    const name = `${stemOf(await pool.get(own.get('source').get('name'), URGENT))} tagged`
    const text = merged(stored.loadText(input.textId), own)
    return exportRows(
      workbench,
      { ...input, name },
      (target) => keptTask('exportText', { ...request, ...target, text }),
      (value) => workbench.apply(value),
    )
  },
  copyExample: async (workbench, { format, ...example }) =>
    workbench.tell({ kind: 'copy', forms: await exampleForClipboard(example, format) }),
  delete: ({ store, announce }, { textId }) => store.markDeleted('texts', textId).then(announce),
}

async function withText(
  workbench: Workbench,
  ids: TextAndModel,
  otherModels?: readonly number[],
): Promise<LazyParts<WithText>> {
  const others = otherModels ?? (await otherModelsOf(workbench, ids))
  return {
    ...withModel(workbench, ids.modelId),
    others: others.map((id) => withModel(workbench, id).file),
    text: workbench.stored.loadText(ids.textId),
  }
}

async function otherModelsOf(
  { store }: Workbench,
  { textId }: TextAndModel,
): Promise<readonly number[]> {
  return (await store.listTexts()).find(({ id }) => id === textId)?.otherModels ?? []
}

/** Without typed text or a file, the text is the model's corpus as it was imported. Gives the text's id. */
async function createText(
  workbench: Workbench,
  { modelId, given: chosen }: { modelId: number; given?: string | FileToRead },
): Promise<number> {
  const { store, stored, pool, files } = workbench
  const given = async (): Promise<Lazy<Given>> => {
    if (chosen !== undefined) return typeof chosen === 'string' ? chosen : files.read(chosen)
    const { originalId } = await store.corporaOf((await trainedModel(workbench, modelId)).datasetId)
    return stored.storedPipeline(originalId).get('file')
  }
  const text = task('openText', { ...withModel(workbench, modelId), given: await given() })
  const saving = { id: into(store).addText(text), warnings: text.get('warnings') }
  const { id, warnings } = await pool.get(saving, URGENT)
  await workbench.announce()
  if (warnings.length > 0) workbench.tell({ kind: 'notice', message: warnings.join(' ') })
  return id
}

/** Makes or renews the dataset of a corpus with its corrections, and trains the model's learner on it. */
async function retrain(
  workbench: Workbench,
  { modelId, textId }: TextAndModel,
): Promise<number | undefined> {
  const { store, stored, registry } = workbench
  const { datasetId, facts } = await trainedModel(workbench, modelId)
  const { originalId, correctedId: earlierId } = await store.corporaOf(datasetId)
  const { steps, roles } = await store.chosenPipeline(datasetId)
  const [model, original] = [withModel(workbench, modelId), stored.storedPipeline(originalId)]
  const texts = stored.textsOfCorpus(textId, originalId)
  const file = task('correctCorpus', { ...model, corpus: original.get('file'), texts })
  const pipeline = {
    file: { source: file.get('source'), reading: file.get('reading') },
    others: original.get('others'),
    steps,
    roles,
  }
  if (earlierId !== undefined) await reviseDataset(workbench, earlierId, pipeline)
  const correctedId = earlierId ?? (await createDataset(workbench, pipeline))
  await store.linkText(textId, { originalId, correctedId })
  const chosen = { id: facts.learner, settings: facts.settings }
  const learner = {
    ...chosen,
    settings: withFormerValues(registry.learners, chosen, facts.plugins),
  }
  const inherited = {
    tagging: task('taggingOfModel', model),
    rulesOf: facts.isEdited ? model.file : undefined,
  }
  return createModel(workbench, { datasetId: correctedId, learner, seed: facts.seed }, inherited)
}

async function trainedModel(
  { store }: Workbench,
  modelId: number,
): Promise<ModelOverview & { datasetId: number }> {
  const model = (await store.listModels()).find(({ id }) => id === modelId)
  if (model?.datasetId !== undefined) return { ...model, datasetId: model.datasetId }
  throw new InputError(
    "The project does not hold this model's corpus. Import that, and train a model on it.",
  )
}
