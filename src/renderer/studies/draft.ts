import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { DatasetOverview, DraftEntry, Form, Forms, StudyAddition } from '../../core/api'
import { featuresIn } from '../../core/data/sheet'
import { defaultSettings, effectiveSettings } from '../../core/learners/settings'
import { learnerFor, whyUnsuited, type DataTraits } from '../../core/learners/suitability'
import { changesSince, pluginsOf } from '../../core/plugin-versions'
import { questionWorded, type Question } from '../../core/questions/question'
import { canAsk, foldsFor, learnersFor } from '../../core/questions/set-up'
import type {
  LearnerChoice,
  StudyRequest,
  TaggingRequest,
  TuningGrid,
  VariationsRequest,
} from '../../core/studies/design'
import { learnersOf, type RunRecord, type StudyOverview } from '../../core/studies/results'
import type { LearnerManifest, Settings } from '../../sdk'
import { keepDraft } from '../drafts/keeping'
import {
  fittingEntry,
  fittingLearners,
  fittingTagging,
  fittingVariations,
} from '../settings/fitting'
import { traitsOf, useLearners } from '../settings/learners'
import { useWorkbench } from '../workbench'
import { fittingTesting, planOf, testingOf, USUAL_TESTING } from './testing'

const NO_DATA: DataTraits = { features: [], isCorpus: false, learnsSteps: false }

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

/** The study that is being set up. Each dataset has its own, and so has each study that is added to. */
export const useDraft = defineStore('draft', () => {
  const workbench = useWorkbench()
  const learners = useLearners()
  const entries = ref<Entry[]>([])
  const name = ref('')
  const question = ref<string>()
  const testing = reactive({ ...USUAL_TESTING })
  const tagging = ref<TaggingRequest>({})
  const variations = ref<VariationsRequest>({})
  const otherIds = ref<number[]>([])
  const extendedId = ref<number>()
  /** The runs of the study that this one repeats. */
  const repeated = shallowRef<readonly RunRecord[]>([])
  const pluginChanges = computed(() => {
    const earlier = extended.value?.runs ?? repeated.value
    return changesSince('study', earlier.flatMap(pluginsOf), learners.families)
  })
  /** Whether the list of learners is unfolded. It stays so from one study to the next. */
  const showsAll = ref(false)
  let lastKey = 0

  /** The study that the learners are being added to, if they are not for a new one. */
  const extended = computed(() => workbench.studies.find(({ id }) => id === extendedId.value))
  const others = computed(() => workbench.datasets.filter(({ id }) => otherIds.value.includes(id)))
  const features = computed(() => (workbench.dataset ? featuresIn(workbench.dataset) : []))
  const traits = computed(() => (workbench.dataset ? traitsOf(workbench.dataset) : NO_DATA))
  const suited = computed(() =>
    entries.value.filter(({ learner }) => !whyUnsuited(learner, traits.value)),
  )
  const hasTaggers = computed(() => suited.value.some(({ learner }) => learner.kind === 'tagger'))
  const testFileId = computed(() => {
    const files = workbench.dataset?.testFiles ?? []
    return (files.find(({ id }) => id === testing.testFileId) ?? files.at(-1))?.id
  })
  /** The learners that a new study starts with. */
  const proposed = computed(() => {
    const { learner, baseline } = extended.value ? {} : learners.proposedFor(workbench.dataset)
    return [learner, baseline].flatMap((one) => one?.id ?? [])
  })
  /** The question that the form was set up for, unless the dataset has since ceased to suit it. */
  const asked = computed(() => {
    const own = extended.value ? undefined : questionWorded(question.value)
    return own && canAsk(own, traits.value) ? own : undefined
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
      question: asked.value?.label,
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

  watch(
    () => `${workbench.dataset?.id} ${workbench.project?.file}`,
    () => {
      extendedId.value = undefined
      repeated.value = []
    },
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
    () => remove(({ learner }) => JSON.stringify(find(learner.id)) !== JSON.stringify(learner)),
  )

  const kept = keepDraft(
    (): Form<'study' | 'addition'> | undefined => {
      if (!workbench.registry || !workbench.dataset) return undefined
      if (extended.value) return { kind: 'addition', id: extended.value.id }
      return { kind: 'study', id: workbench.dataset.id }
    },
    {
      ...{ name, question, tagging, variations, otherIds },
      entries: computed({ get: chosenEntries, set: setEntries }),
      testing: computed({
        get: (): Forms['study']['testing'] => ({ ...testing }),
        set: setTesting,
      }),
    },
    (fields) => ({
      entries:
        fields.entries.length > 0
          ? fittingLearners(fields.entries, features.value).map(fittingEntry)
          : proposed.value.map((id) => ({ id, settings: {}, sweep: {} })),
      testing: fittingTesting(fields.testing, workbench.dataset),
      tagging: fittingTagging(fields.tagging, workbench.project),
      variations: fittingVariations(fields.variations, workbench.dataset),
    }),
  )
  // Groups, settings for single features and what taggers are told all name parts of the project.
  watch(
    () => {
      const { dataset, datasets, project } = workbench
      const ids = [datasets, project?.models ?? []].map((all) => all.map(({ id }) => id))
      return JSON.stringify([
        dataset?.roles,
        dataset?.columns,
        dataset?.outcomes,
        ids,
        proposed.value,
      ])
    },
    () => kept.refit(),
  )

  if (proposed.value.length > 0) kept.refit()

  /** With the defaults that it has for the dataset's outcome. */
  function find(id: string): LearnerManifest | undefined {
    const learner = learners.find(id)
    return learner && learnerFor(learner, traits.value)
  }

  function chosenEntries(): readonly DraftEntry[] {
    return entries.value.map(({ learner: { id }, settings, tune, sweep }) => ({
      ...{ id, settings, tune, sweep },
    }))
  }

  function setEntries(chosen: readonly DraftEntry[]): void {
    entries.value = []
    for (const { id, settings, tune, sweep } of chosen) add(id, settings, { tune, sweep })
  }

  /** What a missing value means comes last, since choosing its column takes it back. */
  function setTesting({ missingGroup, ...fields }: Forms['study']['testing']): void {
    Object.assign(testing, USUAL_TESTING, fields, { missingGroup: undefined }, { missingGroup })
  }

  function add(id: string, given: LearnerChoice['settings'] = {}, more: Partial<Entry> = {}): void {
    const learner = find(id)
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
    extendedId.value = undefined
    repeated.value = study.runs
    kept.replace(`The settings of “${study.name}” have replaced those that you had begun.`, () => {
      setTesting({ ...testingOf(study.split), testFileId: first.testFileId })
      question.value = questionWorded(study.question)?.label
      tagging.value = study.tagging ?? {}
      variations.value = study.variations ?? {}
      otherIds.value = rest.map(({ datasetId }) => datasetId)
      entries.value = []
      for (const { id, settings, tune, sweep = {} } of learnersOf(study.runs))
        if (learners.find(id)) add(id, settings, { tune: tune as TuningGrid | undefined, sweep })
    })
  }

  /** Fills the form of a dataset that has just been imported. */
  function setUpFor(own: Question, dataset: DatasetOverview): void {
    question.value = own.label
    setTesting({ ...foldsFor(dataset, USUAL_TESTING.folds) })
    entries.value = []
    for (const { id } of learnersFor(own, learners.all, traits.value)) add(id)
  }

  /** Without a study, goes back to setting up a new one. */
  function extend(study?: StudyOverview): void {
    if (study) workbench.datasetId = study.datasets[0].datasetId
    extendedId.value = study?.id
  }

  /** As a draft's `submit`. The choices stay in the form, for a study that is much the same. */
  function submit(): () => void {
    const finish = kept.submit()
    return () => {
      if (!finish()) return
      if (extended.value) extend()
      else kept.refit({ name: '' })
    }
  }

  return {
    ...{ entries, name, testing, tagging, variations, otherIds, extended, others, showsAll },
    ...{ hasTaggers, features, traits, suited, testFileId, usualName, request, pluginChanges },
    ...{ asked, add, remove, copyFrom, setUpFor, extend, submit },
  }
})
