import { basename, dirname } from 'node:path'
import type { NewData } from '../../../core/api'
import { stemOf } from '../../../core/formats/formats'
import { forAnyFile, sheetsNeeded } from '../../../core/recipes/recipe'
import { listed } from '../../../core/wording'
import type { NewRequest } from '../../../runner/datasets/new-data'
import { URGENT } from '../../../runner/pool/tasks'
import { askToOpen, askToSave } from '../../shell/dialogs'
import { projectsFolder } from '../../shell/locations'
import { keptTask, type LazyParts } from '../../workbench/deferred'
import type { Handlers, Workbench } from '../../workbench/workbench'
import { exportRows, saveFile } from './exporting'

export const recipes: Handlers<'recipes'> = {
  async preview({ pool, files, registry }, chosen) {
    const pipeline = await files.readPipeline(chosen)
    return files.inTurn(chosen.file, () =>
      pool.run('previewPipeline', { pipeline, registry }, URGENT),
    )
  },
  values: async ({ pool, files }, { pipeline, option }) =>
    pool.run('listValues', { pipeline: await files.readPipeline(pipeline), option }, URGENT),
  async open({ window, pool }) {
    const filters = [{ name: 'Recipes', extensions: ['json'] }]
    const path = await askToOpen(window, 'Open a Recipe', filters)
    if (path === undefined) return undefined
    return pool.run('readRecipe', { file: path, name: basename(path) }, URGENT)
  },
  async save(workbench, { name, recipe }) {
    const others = sheetsNeeded(recipe)
    const folder = workbench.openFile ? dirname(workbench.openFile) : projectsFolder()
    const suggestion = { folder, name: `${stemOf(name)} recipe`, extension: '.json' }
    const path = await askToSave(workbench.window, 'Save the Recipe', suggestion)
    if (path === undefined) return
    await saveFile(workbench, path, `${JSON.stringify(forAnyFile(recipe), null, 2)}\n`)
    const note = ` It names ${listed(others)}, but holds neither the rows nor how to read them.`
    const message = `Saved the recipe as ${path}.${others.length > 0 ? note : ''}`
    workbench.tell({ kind: 'notice', message })
  },
  inputs: (workbench, { datasetId }) =>
    workbench.pool.run('datasetInputs', trained(workbench, datasetId), URGENT),
  async apply(workbench, { start, count, ...input }) {
    const request = { ...(await requestFor(workbench, input)), start, count }
    return workbench.pool.run('showNewInstances', request, URGENT)
  },
  async exportInstances(workbench, input) {
    const request = await requestFor(workbench, input)
    return exportRows(workbench, { ...input, name: 'New instances' }, (target) =>
      keptTask('exportNewInstances', { ...request, ...target }),
    )
  },
}

function trained(
  { stored }: Workbench,
  datasetId: number,
): LazyParts<Pick<NewRequest, 'training' | 'dataset'>> {
  return {
    training: stored.storedPipeline(datasetId),
    dataset: stored.datasetForNewData(datasetId),
  }
}

async function requestFor(
  workbench: Workbench,
  { datasetId, given }: NewData,
): Promise<LazyParts<NewRequest>> {
  return {
    ...trained(workbench, datasetId),
    given: typeof given === 'string' ? given : await workbench.files.read(given),
    registry: workbench.registry,
  }
}
