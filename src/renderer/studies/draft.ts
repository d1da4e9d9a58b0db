import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import type { LearnerChoice, StudyOverview, StudyRequest, TaggingRequest } from '../../core/bridge'
import type { SplitPlan } from '../../core/evaluation/split'
import { whyUnsuited } from '../../core/learners/suitability'
import { DEFAULT_SEED } from '../../core/random'
import type { LearnerManifest, Settings } from '../../sdk'
import { featuresIn } from '../data/features'
import { useLearners } from '../settings/learners'
import { useWorkbench } from '../workbench'

/** A learner with one set of settings: a run to be. */
export interface Entry {
  readonly key: number
  readonly learner: LearnerManifest
  settings: Settings
}

interface Testing {
  kind: 'folds' | 'leave-one-out' | 'test-file'
  folds: number
  seed: number
  groupBy: string | undefined
  testFileId: number | undefined
}

const USUAL_TESTING: Testing = {
  kind: 'folds',
  folds: 10,
  seed: DEFAULT_SEED,
  groupBy: undefined,
  testFileId: undefined,
}

/** The study that is being set up. It lasts while the user looks at other screens. */
export const useDraft = defineStore('draft', () => {
  const workbench = useWorkbench()
  const learners = useLearners()
  const entries = ref<Entry[]>([])
  const name = ref('')
  const testing = reactive({ ...USUAL_TESTING })
  const tagging = ref<TaggingRequest>({})
  let lastKey = 0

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
  const testFileId = computed(() => testing.testFileId ?? workbench.dataset?.testFiles.at(-1)?.id)
  const usualName = computed(() => `Study ${workbench.studies.length + 1}`)

  // Groups, test files and settings for single features all belong to one dataset.
  watch(
    () =>
      JSON.stringify([workbench.project?.file, workbench.dataset?.id, workbench.dataset?.roles]),
    () => {
      Object.assign(testing, USUAL_TESTING)
      tagging.value = {}
      entries.value = []
    },
    { flush: 'sync' },
  )

  function add(id: string, settings: LearnerChoice['settings'] = {}): void {
    const learner = learners.find(id)
    if (!learner) throw new Error(`The learner "${id}" is not installed.`)
    entries.value.push({ key: ++lastKey, learner, settings: settings as Settings })
  }

  function remove(unwanted: (entry: Entry) => boolean): void {
    entries.value = entries.value.filter((entry) => !unwanted(entry))
  }

  function copyFrom(study: StudyOverview): void {
    workbench.datasetId = study.datasets[0].datasetId
    Object.assign(testing, USUAL_TESTING, study.split, { testFileId: study.datasets[0].testFileId })
    tagging.value = study.tagging ?? {}
    entries.value = []
    for (const run of study.runs) add(run.learner, run.settings)
  }

  function request(datasetId: number): StudyRequest {
    return {
      name: name.value.trim() || usualName.value,
      datasets: [{ datasetId, testFileId: testFileId.value }],
      split: planOf(testing),
      tagging: hasTaggers.value ? tagging.value : undefined,
      learners: suited.value.map(({ learner, settings }) => ({ id: learner.id, settings })),
    }
  }

  return {
    entries,
    name,
    testing,
    tagging,
    hasTaggers,
    features,
    traits,
    suited,
    testFileId,
    usualName,
    add,
    remove,
    copyFrom,
    request,
  }
})

function planOf({ kind, folds, seed, groupBy }: Testing): SplitPlan {
  if (kind === 'test-file') return { kind, seed }
  return kind === 'folds' ? { kind, folds, seed, groupBy } : { kind, seed, groupBy }
}
