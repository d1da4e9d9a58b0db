import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef } from 'vue'
import type {
  AppEvent,
  ChosenFile,
  ImportFrom,
  ModelProgress,
  ModelTask,
  NamedFile,
  PluginOffer,
  ProjectOverview,
  Screen,
  StudyProgress,
} from '../core/api'
import type { ChosenStep } from '../core/data/provenance'
import { messageOf } from '../core/errors'
import type { RegistryOverview } from '../core/plugin-versions'
import type { Pipeline } from '../core/recipes/pipeline'
import { api } from './api'
import { screenPage } from './shared/screen-page'

export interface PendingImport {
  readonly file: ChosenFile
  /** The dataset that it is a test file for, if it is one. */
  readonly datasetId?: number
  /** The dataset that was made from it, if that is being changed. */
  readonly revision?: Revision
}

export interface Revision {
  readonly datasetId: number
  readonly pipeline: Pipeline<NamedFile>
  readonly part: 'File' | 'Recipe'
  /** A step that the user has asked for elsewhere, to go after the instances are made. */
  readonly added?: ChosenStep
}

/** The open project as main last described it, and where the user is in it. */
export const useWorkbench = defineStore('workbench', () => {
  const project = shallowRef<ProjectOverview>()
  const screen = ref<Screen>('Data')
  const importing = shallowRef<PendingImport>()
  const registry = shallowRef<RegistryOverview>()
  const offer = shallowRef<PluginOffer>()
  /** The dialog that gets work back, while it is open. */
  const rescue = shallowRef<Extract<AppEvent, { kind: 'backups' | 'refusal' }>>()
  const message = shallowRef<Extract<AppEvent, { message: string }>>()
  const progress = reactive(new Map<number, StudyProgress>())
  const modelProgress = reactive<Partial<Record<ModelTask, ModelProgress>>>({})
  const datasetId = ref<number>()
  const studyId = ref<number>()
  /** The example whose project is being filled. The first screen stays until it is whole. */
  const opening = ref<string>()

  const datasets = computed(() => project.value?.datasets ?? [])
  const studies = computed(() => project.value?.studies ?? [])
  const dataset = computed(() => chosenOrLast(datasets.value, datasetId.value))
  const study = computed(() => chosenOrLast(studies.value, studyId.value))

  function show(next: Screen): void {
    screen.value = next
    importing.value = undefined
  }

  function showStudy(id: number): void {
    studyId.value = id
    show('Results')
  }

  function complain(error: unknown): void {
    message.value = { kind: 'problem', message: messageOf(error) }
  }

  /** Puts one thing on the clipboard, in a form for each media type. */
  async function copy(forms: Record<string, string | Blob>): Promise<void> {
    await navigator.clipboard.write([new ClipboardItem(forms)])
    message.value = { kind: 'notice', message: 'Copied to the clipboard.' }
  }

  async function openExample(id: string): Promise<void> {
    opening.value = id
    try {
      await api.project.openExample({ id })
      show('Results')
    } finally {
      opening.value = undefined
    }
  }

  async function startImport(testFileFor?: number, from: ImportFrom = 'files'): Promise<void> {
    const file = await api.data.choose({ from })
    if (file) importing.value = { file, datasetId: testFileFor }
  }

  async function revise(
    id: number,
    part: Revision['part'],
    stepAfter?: (steps: readonly ChosenStep[]) => ChosenStep,
  ): Promise<void> {
    const pipeline = await api.data.pipeline({ datasetId: id })
    const added = stepAfter?.(pipeline.steps)
    importing.value = { file: pipeline.file, revision: { datasetId: id, pipeline, part, added } }
  }

  function receive(event: AppEvent): void {
    if (event.kind === 'project') receiveProject(event.project)
    else if (event.kind === 'progress') progress.set(event.progress.studyId, event.progress)
    else if (event.kind === 'model-progress') modelProgress[event.task] = event.progress
    else if (event.kind === 'import') importing.value = { file: event.file }
    else if (event.kind === 'plugins') registry.value = event.overview
    else if (event.kind === 'plugin-offer') offer.value = event.offer
    else if (event.kind === 'copy') copy(event.forms).catch(complain)
    else if (event.kind === 'backups' || event.kind === 'refusal') rescue.value = event
    else if (event.kind === 'help')
      api.project.showManual({ page: screenPage.value }).catch(complain)
    else if (event.kind !== 'show') message.value = event
    else if (event.studyId === undefined) show(event.screen)
    else showStudy(event.studyId)
  }

  function receiveProject(next?: ProjectOverview): void {
    if (next?.file !== project.value?.file) {
      datasetId.value = studyId.value = message.value = undefined
      progress.clear()
      show(next?.studies.length ? 'Results' : 'Data')
    }
    project.value = next
  }

  return {
    ...{ project, screen, importing, message, progress, modelProgress, datasetId, studyId },
    ...{ datasets, studies, dataset, study, registry, offer, rescue, opening },
    ...{ show, showStudy, complain, copy, openExample, startImport, revise, receive },
  }
})

function chosenOrLast<One extends { id: number }>(
  all: readonly One[],
  id?: number,
): One | undefined {
  return all.find((one) => one.id === id) ?? all.at(-1)
}
