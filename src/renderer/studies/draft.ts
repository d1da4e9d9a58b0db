import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type {
  LearnerChoice,
  RunRecord,
  StudyAddition,
  StudyOverview,
  StudyRequest,
  TaggingRequest,
  TuningGrid,
  VariationsRequest,
} from '../../core/bridge'
import { defaultSettings, effectiveSettings } from '../../core/learners/settings'
import { whyUnsuited } from '../../core/learners/suitability'
import { changesSince, pluginsOf } from '../../core/plugin-versions'
import { learnersOf } from '../../core/studies/learners'
import type { LearnerManifest, Settings } from '../../sdk'
import { featuresIn } from '../data/features'
import { useLearners } from '../settings/learners'
import { useWorkbench } from '../workbench'
import { planOf, testingOf, USUAL_TESTING } from './testing'

/** A learner with one set of settings: a run to be. */
export interface Entry {
  readonly key: number
  readonly learner: LearnerManifest
  /** Only those that differ from their defaults. */
  settings: Settings
  tune?: TuningGrid
  sweep: NonNullable<LearnerChoice['sweep']>
}

/** A setting that the user has given a value, or a sweep, is not tuned. */
export function isTunable({ settings, sweep }: Entry, key: string): boolean {
  return !(key in settings) && !(key in sweep)
}

export function gridOf(entry: Entry): TuningGrid | undefined {
  const free = Object.entries(entry.tune ?? {}).filter(([key]) => isTunable(entry, key))
  return free.length > 0 ? Object.fromEntries(free) : undefined
}

/** The study that is being set up. It lasts while the user looks at other screens. */
export const useDraft = defineStore('draft', () => {
  const workbench = useWorkbench()
  const learners = useLearners()
  const entries = ref<Entry[]>([])
  const name = ref('')
  const testing = reactive({ ...USUAL_TESTING })
  const tagging = ref<TaggingRequest>({})
  const variations = ref<VariationsRequest>({})
  const otherIds = ref<number[]>([])
  const extendedId = ref<number>()
  /** The runs of the study that this one repeats or adds to. */
  const earlier = shallowRef<readonly RunRecord[]>([])
  const pluginChanges = computed(() =>
    changesSince('study', earlier.value.flatMap(pluginsOf), learners.families),
  )
  let lastKey = 0

  /** The study that the learners are being added to, if they are not for a new one. */
  const extended = computed(() => workbench.studies.find(({ id }) => id === extendedId.value))
  const others = computed(() => workbench.datasets.filter(({ id }) => otherIds.value.includes(id)))
  const features = computed(() => (workbench.dataset ? featuresIn(workbench.dataset) : []))
  const traits = computed(() => ({
    features: features.value,
    isCorpus: workbench.dataset?.isCorpus ?? false,
    learnsSteps: workbench.dataset?.learnsSteps ?? false,
  }))
  const suited = computed(() =>
    entries.value.filter(({ learner }) => !whyUnsuited(learner, traits.value)),
  )
  const hasTaggers = computed(() => suited.value.some(({ learner }) => learner.kind === 'tagger'))
  const testFileId = computed(() => {
    const files = workbench.dataset?.testFiles ?? []
    return (files.find(({ id }) => id === testing.testFileId) ?? files.at(-1))?.id
  })
  const usualName = computed(() => `Study ${workbench.studies.length + 1}`)

  /** Nothing while a field that it needs is empty. */
  const request = computed((): StudyRequest | StudyAddition | undefined => {
    const chosen = suited.value.map((entry) => {
      const { learner, settings, sweep } = entry
      return { id: learner.id, settings, tune: gridOf(entry), sweep }
    })
    if (extended.value) return { studyId: extended.value.id, learners: chosen }
    const split = planOf(testing)
    if (!split || !workbench.dataset) return undefined
    const { groups = [], ...rest } = variations.value
    const isGrouped = rest.ablation || rest.permutation
    return {
      name: name.value.trim() || usualName.value,
      datasets: [
        { datasetId: workbench.dataset.id, testFileId: testFileId.value },
        ...others.value.map(({ id, testFiles }) => ({
          datasetId: id,
          testFileId: testFiles.at(-1)?.id,
        })),
      ],
      split,
      tagging: hasTaggers.value ? tagging.value : undefined,
      learners: chosen,
      variations: { ...rest, ...(isGrouped && groups.length > 0 && { groups }) },
    }
  })

  // Groups, test files and settings for single features all belong to one dataset.
  watch(
    () =>
      JSON.stringify([workbench.project?.file, workbench.dataset?.id, workbench.dataset?.roles]),
    clear,
    { flush: 'sync' },
  )
  // What a missing value means in one column says nothing of another.
  watch(
    () => (testing.kind === 'column' ? `folds ${testing.column}` : `groups ${testing.groupBy}`),
    () => (testing.missingGroup = undefined),
    { flush: 'sync' },
  )
  // A learner that is gone, or whose settings may now mean something else, must be chosen again.
  watch(
    () => learners.all,
    () =>
      remove(
        ({ learner }) => JSON.stringify(learners.find(learner.id)) !== JSON.stringify(learner),
      ),
  )

  function clear(): void {
    Object.assign(testing, USUAL_TESTING)
    tagging.value = {}
    variations.value = {}
    entries.value = []
    otherIds.value = []
    earlier.value = []
    extendedId.value = undefined
  }

  function add(id: string, given: LearnerChoice['settings'] = {}, more: Partial<Entry> = {}): void {
    const learner = learners.find(id)
    if (!learner) throw new Error(`The learner "${id}" is not installed.`)
    const all = { ...defaultSettings(learner.settings), ...(given as Settings) }
    const settings = effectiveSettings(learner.settings, all)
    entries.value.push({ key: ++lastKey, learner, settings, sweep: {}, ...more })
  }

  function remove(unwanted: (entry: Entry) => boolean): void {
    entries.value = entries.value.filter((entry) => !unwanted(entry))
  }

  function copyFrom(study: StudyOverview): void {
    const [first, ...rest] = study.datasets
    workbench.datasetId = first.datasetId
    clear()
    const { missingGroup, ...fields } = testingOf(study.split)
    Object.assign(testing, fields, { testFileId: first.testFileId }, { missingGroup })
    tagging.value = study.tagging ?? {}
    variations.value = study.variations ?? {}
    otherIds.value = rest.map(({ datasetId }) => datasetId)
    earlier.value = study.runs
    for (const { id, settings, tune, sweep = {} } of learnersOf(study.runs))
      if (learners.find(id)) add(id, settings, { tune: tune as TuningGrid | undefined, sweep })
  }

  function extend(study: StudyOverview): void {
    workbench.datasetId = study.datasets[0].datasetId
    clear()
    extendedId.value = study.id
    earlier.value = study.runs
  }

  return {
    ...{ entries, name, testing, tagging, variations, otherIds, extended, others },
    ...{ hasTaggers, features, traits, suited, testFileId, usualName, request, pluginChanges },
    ...{ add, remove, copyFrom, extend, clear },
  }
})
