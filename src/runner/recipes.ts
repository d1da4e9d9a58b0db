// The tasks that need recipe code.
export { profileDataset } from '../core/profile/profile'
export { buildDataset, buildTestSheet } from './recipes-datasets'
export { exportDataset, exportNewInstances } from './recipes-export'
export { fitOnAllRows } from './recipes-fitting'
export { datasetInputs, showNewInstances } from './recipes-new-data'
export { previewPlan } from './recipes-preview'
export { writeStudyFolder } from './studies/folder'
export { loadStudy } from './studies/loading'
