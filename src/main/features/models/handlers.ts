import { compareModels, comparisonViews, type NamedFit } from '../../../core/models/comparison'
import { MODEL_EXTENSION } from '../../../core/models/model'
import { URGENT } from '../../../runner/pool/tasks'
import { askToOpen } from '../../shell/dialogs'
import { into, task } from '../../workbench/deferred'
import type { Handlers } from '../../workbench/workbench'
import { exportFile, saveFile } from '../data/exporting'
import { createModel, importModel, withGiven, withModel } from './actions'

export const models: Handlers<'models'> = {
  train: createModel,
  cancel: ({ modelWork }, { task }) => modelWork.cancel(task),
  async import(workbench) {
    const path = await askToOpen(workbench.window, 'Import a Model', [
      { name: 'Kindred models', extensions: [MODEL_EXTENSION.slice(1)] },
      { name: 'All files', extensions: ['*'] },
    ])
    return path === undefined ? undefined : importModel(workbench, path)
  },
  async export(workbench, { modelId, what }) {
    const { name } = await workbench.store.modelRow(modelId)
    const [extension, content] =
      what === 'model'
        ? [MODEL_EXTENSION, workbench.stored.loadModel(modelId).get('bytes')]
        : ['.txt', task('modelText', withModel(workbench, modelId))]
    await exportFile(workbench, { name, extension }, (path) => saveFile(workbench, path, content))
  },
  rename: ({ store, announce }, input) =>
    store.rename('models', input.modelId, input.name).then(announce),
  delete: ({ store, announce }, { modelId }) => store.markDeleted('models', modelId).then(announce),
  views: (workbench, { modelId }) =>
    workbench.pool.run('showModel', withModel(workbench, modelId), workbench.inspection()),
  async compare(workbench, { modelId, otherId }) {
    const inspection = workbench.inspection()
    const fitOf = async (id: number): Promise<NamedFit> => {
      const { name } = await workbench.store.modelRow(id)
      return workbench.pool.run('modelFit', { ...withModel(workbench, id), name }, inspection)
    }
    return comparisonViews(compareModels(await fitOf(modelId), await fitOf(otherId)))
  },
  exportView: (workbench, { content, ...suggestion }) =>
    exportFile(workbench, suggestion, (path) => saveFile(workbench, path, content)),
  covered(workbench, { modelId, data, ...input }) {
    const given = workbench.stored.rowsForModel(modelId, data)
    const request = { ...withModel(workbench, modelId), given, ...input }
    return workbench.apply(task('listCovered', request))
  },
  async edit(workbench, { modelId, data, list }) {
    const { store, stored } = workbench
    const given = stored.rowsForModel(modelId, data)
    const request = { ...withModel(workbench, modelId), given, list }
    const saving = into(store).saveEdited(modelId, task('editModel', request))
    const copyId = await workbench.apply(saving)
    await workbench.announce()
    return copyId
  },
  async score(workbench, { modelId, data }) {
    const request = await withGiven(workbench, { modelId, given: data })
    return workbench.apply(task('scoreModel', request))
  },
  async apply(workbench, input) {
    const request = { ...input, ...(await withGiven(workbench, input)) }
    return workbench.apply(task('applyModel', request))
  },
  async explain(workbench, input) {
    const request = { ...input, ...(await withGiven(workbench, input)) }
    return workbench.pool.run('explainPrediction', request, URGENT)
  },
  paradigm: (workbench, { modelId, ...input }) =>
    workbench.apply(task('fillParadigm', { ...withModel(workbench, modelId), ...input })),
  explainCell: (workbench, { modelId, ...input }) =>
    workbench.pool.run('explainCell', { ...withModel(workbench, modelId), ...input }, URGENT),
  async exportPredictions(workbench, input) {
    const request = { ...input, ...(await withGiven(workbench, input)) }
    const { name } = await workbench.store.modelRow(input.modelId)
    const suggestion = { name: `${name} predictions`, extension: `.${input.format}` }
    const bytes = task('writePredictions', request)
    await exportFile(workbench, suggestion, (path) =>
      workbench.apply(task('writeFiles', [{ name: path, bytes }])),
    )
  },
}
