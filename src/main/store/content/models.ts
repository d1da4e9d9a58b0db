import type { ModelOverview, StoredData } from '../../../core/api'
import { stemOf } from '../../../core/formats/formats'
import type { SourceFile } from '../../../core/formats/reading'
import type { StoredRows } from '../../../runner/models/rows'
import type { PackedModel } from '../../../runner/models/tasks'
import { all, chunksOf, execute, insert, joined, one, recipeIn, update, type Db } from '../file/sql'
import { datasetRow, loadTestFile } from './datasets'
import { unusedName } from './names'
import { loadSheet } from './sheets'

interface ModelRow {
  id: number
  name: string
  facts: string
  dataset_id: number | null
  sheet_id: number | null
  original_id: number | null
}

/** The rows that a model was trained on. */
interface TrainedOn {
  readonly datasetId: number
  readonly sheetId: number
}

export function addModel(db: Db, name: string, model: PackedModel, trainedOn?: TrainedOn): number {
  // The dataset may have been given other rows during training.
  const hasRows =
    trainedOn && all(db, 'SELECT 1 FROM sheets WHERE id = ?', trainedOn.sheetId).length > 0
  const id = insert(db, 'models', {
    name: unusedName(db, 'models', name),
    facts: model.facts,
    ...(hasRows && { dataset_id: trainedOn.datasetId, sheet_id: trainedOn.sheetId }),
  })
  insertChunks(db, id, model)
  return id
}

/** By default it is named after its learner and its dataset. */
export function addTrainedModel(db: Db, model: PackedModel, on: TrainedOn, name?: string): number {
  const { label, isEdited } = model.facts
  const usual = `${label} on ${stemOf(datasetRow(db, on.datasetId).name)}${isEdited ? ', edited' : ''}`
  return addModel(db, name ?? usual, model, on)
}

/** An edited model takes the new rules itself. Any other stays as it is, and gets a copy. */
export function saveEdited(db: Db, modelId: number, edited: PackedModel): number {
  const { name, facts, dataset_id, sheet_id } = modelRow(db, modelId)
  if (JSON.parse(facts).isEdited) {
    update(db, 'models', modelId, { facts: edited.facts })
    execute(db, 'DELETE FROM model_chunks WHERE model_id = ?', modelId)
    insertChunks(db, modelId, edited)
    return modelId
  }
  const id = addModel(db, `${name}, edited`, edited)
  const links = { dataset_id: dataset_id ?? undefined, sheet_id: sheet_id ?? undefined }
  update(db, 'models', id, { ...links, original_id: modelId })
  return id
}

export function listModels(db: Db): ModelOverview[] {
  const rows = all<ModelRow & { is_revised: number | null }>(
    db,
    `SELECT id, name, facts,
       (SELECT id FROM datasets WHERE id = own.dataset_id AND deleted IS NULL) AS dataset_id,
       (SELECT sheet_id != own.sheet_id FROM datasets WHERE id = own.dataset_id) AS is_revised,
       (SELECT id FROM models WHERE id = own.original_id AND deleted IS NULL) AS original_id
     FROM models AS own WHERE deleted IS NULL ORDER BY id`,
  )
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    facts: JSON.parse(row.facts),
    datasetId: row.dataset_id ?? undefined,
    ...(row.is_revised === 1 && { isRevised: true }),
    originalId: row.original_id ?? undefined,
  }))
}

/** The model's file, byte for byte, under the model's name. */
export function loadModel(db: Db, modelId: number): SourceFile {
  const sql = 'SELECT bytes FROM model_chunks WHERE model_id = ? ORDER BY position'
  const chunks = all<{ bytes: Buffer }>(db, sql, modelId).map(({ bytes }) => bytes)
  return { name: modelRow(db, modelId).name, bytes: joined(chunks) }
}

export function rowsForModel(db: Db, modelId: number, data: StoredData): StoredRows {
  if (data.kind === 'training') {
    const { sheet_id } = modelRow(db, modelId)
    if (sheet_id === null) throw new Error("The project does not hold this model's training data.")
    return { sheet: loadSheet(db, sheet_id), isTraining: true }
  }
  const { datasetId, testFileId } = data
  const row = datasetRow(db, datasetId)
  return {
    sheet:
      testFileId === undefined
        ? loadSheet(db, row.sheet_id)
        : loadTestFile(db, datasetId, testFileId).sheet,
    recipe: recipeIn(row),
    isTraining: false,
  }
}

export function modelRow(db: Db, modelId: number): ModelRow {
  return one<ModelRow>(db, 'SELECT * FROM models WHERE id = ?', modelId)
}

function insertChunks(db: Db, id: number, model: PackedModel): void {
  chunksOf(model.bytes).forEach((bytes, position) =>
    insert(db, 'model_chunks', { model_id: id, position, bytes }),
  )
}
