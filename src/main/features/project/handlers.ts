import { shell } from 'electron'
import { InputError } from '../../../core/errors'
import { showManual } from '../../shell/help'
import { readPreferences } from '../../shell/preferences'
import type { DraftShelf } from '../../workbench/draft-shelf'
import type { Handlers, Workbench } from '../../workbench/workbench'
import { chooseProject, eraseDeleted, newProject, recentProjects, undoDelete } from './actions'
import { listExamples, offerExamplePlugin, openExample, toTryWith } from './examples'
import { recoverProject, restoreBackup } from './restoring'

export const project: Handlers<'project'> = {
  welcome: () => ({ examples: listExamples(), recent: recentProjects() }),
  create: newProject,
  open: chooseProject,
  openRecent(workbench, { file }) {
    if (!readPreferences().recent.includes(file))
      throw new InputError('this is not a recent project.', { file })
    return workbench.open(file)
  },
  openExample: (workbench, { id }) => openExample(workbench, id),
  toTry: (_, { credit }) => toTryWith(credit),
  offerExamplePlugin: (workbench, { id }) => offerExamplePlugin(workbench, id),
  showInFolder: ({ project }) => shell.showItemInFolder(project.file),
  showManual: ({ window }, { page }) => showManual(window, page),
  undoDelete,
  eraseDeleted,
  restore: (workbench, { id }) => restoreBackup(workbench, id),
  recover: recoverProject,
}

export const drafts: Handlers<'drafts'> = {
  list: (workbench, { project }) => shelfOf(workbench, project).list(),
  keep: (workbench, { project, form, fields }) => shelfOf(workbench, project).keep(form, fields),
}

function shelfOf(workbench: Workbench, project?: string): Pick<DraftShelf, 'list' | 'keep'> {
  if (project === undefined) return workbench.looseDrafts
  const files = workbench.openFile ? [workbench.openFile, ...workbench.project.formerFiles] : []
  if (!files.includes(project)) throw new InputError('The project has been closed.')
  return workbench.project.drafts
}
