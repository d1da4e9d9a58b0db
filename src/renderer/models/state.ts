import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { EarlierWugTest, ModelOverview, StoredData, TrainingRequest } from '../../core/api'
import { formulaOf } from '../../core/learners/formulas'
import type { RunOverview, StudyOverview } from '../../core/studies/results'
import type { ChosenLearner, LearnerManifest, RuleList, Settings } from '../../sdk'
import { api } from '../api'
import { useLearners } from '../settings/learners'
import { useWorkbench } from '../workbench'

export interface DataOption {
  readonly label: string
  readonly data: StoredData
}

/** A tuned run has other settings in each fold, and a varied one other data, so neither names one model. */
export function isTrainable({ tuning, variation }: RunOverview): boolean {
  return !tuning && !variation
}

/** A run's learner, with its settings and seed, on all of its study's dataset. */
export function trainingOf(
  { datasets, split, tagging }: StudyOverview,
  run: RunOverview,
): TrainingRequest {
  const learner = { id: run.learner, settings: run.settings }
  return { datasetId: datasets[run.dataset].datasetId, learner, seed: split.seed, tagging }
}

/** Where the user is on the Models screen. */
export const useModels = defineStore('models', () => {
  const workbench = useWorkbench()
  const page = ref<'list' | 'training' | 'comparing' | 'wug' | { wugId: number } | number>('list')
  const all = computed(() => workbench.project?.models ?? [])
  const current = computed(() => all.value.find(({ id }) => id === page.value))
  const learners = useLearners()
  /** The models of formulas, which differ in their terms. */
  const comparable = computed(() =>
    all.value.filter(({ facts }) => {
      const learner = learners.find(facts.learner)
      return learner && formulaOf(learner, facts.settings) !== undefined
    }),
  )
  /** By model, the earlier states of the rules that are being edited, so that each change can be undone. */
  const earlierRules = shallowReactive(new Map<number, readonly RuleList[]>())
  /** Counts the times that a copy's rules were replaced, which outdates all that is shown of it. */
  const revision = ref(0)
  /** What the training form is to be filled with when it next opens. */
  const offered = shallowRef<Pick<TrainingRequest, 'learner' | 'seed'>>()
  /** The same for the wug test's form. */
  const edited = shallowRef<EarlierWugTest & { wugId: number }>()
  /** The learners that a new wug test is to compare with people. */
  const compared = shallowRef<ChosenLearner[]>()
  watch(
    () => workbench.project?.file,
    () => {
      page.value = 'list'
      earlierRules.clear()
    },
  )

  async function train(request: TrainingRequest, onTrained?: () => unknown): Promise<void> {
    const from = page.value
    const id = await api.models.train(request)
    if (id === undefined) return
    onTrained?.()
    if (page.value === from) page.value = id
  }

  function trainRun(study: StudyOverview, run: RunOverview): Promise<void> {
    page.value = 'list'
    workbench.show('Models')
    return train(trainingOf(study, run))
  }

  /** Opens the wug test's form for people's responses, with these learners. */
  function compareWithPeople(chosen: readonly LearnerManifest[]): void {
    compared.value = chosen.map(({ id }) => ({ id, settings: {} }))
    page.value = 'wug'
  }

  /** Opens the training form on a model's dataset, with its learner and these settings changed. */
  function startFrom({ datasetId, facts }: ModelOverview, changes: Settings): void {
    const settings = { ...facts.settings, ...changes }
    offered.value = { learner: { id: facts.learner, settings }, seed: facts.seed }
    workbench.datasetId = datasetId
    page.value = 'training'
  }

  async function importFile(): Promise<void> {
    page.value = (await api.models.import()) ?? page.value
  }

  /** The rows of the project that a model can be tried on, those of its own dataset first. */
  function dataFor(model: ModelOverview): DataOption[] {
    const isOwn = ({ id }: { id: number }): boolean => id === model.datasetId
    return workbench.datasets
      .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
      .flatMap(({ id: datasetId, name, testFiles }): DataOption[] => [
        datasetId === model.datasetId
          ? { label: `Training data: ${name}`, data: { kind: 'training' } }
          : { label: `Dataset: ${name}`, data: { kind: 'dataset', datasetId } },
        ...testFiles.map((file) => ({
          label: `Test file: ${file.name}`,
          data: { kind: 'dataset', datasetId, testFileId: file.id } as const,
        })),
      ])
  }

  return {
    ...{ page, all, current, comparable, earlierRules, revision, offered, edited, compared },
    ...{ train, trainRun, startFrom, compareWithPeople, importFile, dataFor },
  }
})

interface DataChoice {
  /** For a `SelectField`. */
  readonly options: ComputedRef<{ value: number; label: string }[]>
  readonly chosen: Ref<number>
  /** Nothing if the project has no data. */
  readonly data: ComputedRef<StoredData | undefined>
}

/** The user's choice among the rows that a model can be tried on. */
export function useDataChoice(model: ModelOverview): DataChoice {
  const models = useModels()
  const all = computed(() => models.dataFor(model))
  const chosen = ref(0)
  // The project is described anew at every change, which must not count as another choice.
  const data = computed<StoredData | undefined>((earlier) => {
    const next = all.value.at(chosen.value)?.data
    return JSON.stringify(next) === JSON.stringify(earlier) ? earlier : next
  })
  const options = computed(() => all.value.map(({ label }, value) => ({ value, label })))
  return { options, chosen, data }
}
