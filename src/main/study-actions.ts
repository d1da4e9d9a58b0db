import type { StudyRequest } from '../core/bridge'
import { recordRuns } from './runs'
import { taggingFor } from './tagging'
import type { Workbench } from './workbench'

/** Nothing is stored unless the split can be made and every learner's settings are right. */
export async function createStudy(workbench: Workbench, request: StudyRequest): Promise<number> {
  const { store, pool, registry } = workbench
  const { datasetId, split: plan } = request
  const testFileId = plan.kind === 'test-file' ? request.testFileId : undefined
  const dataset = await store.loadDataset(datasetId)
  const test =
    testFileId === undefined ? undefined : await store.loadTestFile(datasetId, testFileId)
  const split = {
    ...(await pool.run('makeSplit', [dataset, plan, test?.sheet], { urgent: true })),
    tagging: await taggingFor(workbench, request.tagging ?? {}, dataset),
  }
  const runs = recordRuns(registry, request.learners, split)
  const id = await store.addStudy({ ...request, testFileId }, split, runs)
  await workbench.announce()
  return id
}
