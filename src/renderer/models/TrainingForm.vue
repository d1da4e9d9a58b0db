<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, shallowRef, watch } from 'vue'
import type { DatasetOverview, TypedNumber } from '../../core/api'
import { featuresIn } from '../../core/data/sheet'
import { learnerFor, whyUnsuited } from '../../core/learners/suitability'
import { DEFAULT_SEED, SEEDS } from '../../core/random'
import type { TaggingRequest } from '../../core/studies/design'
import type { Settings } from '../../sdk'
import { keepDraft } from '../drafts/keeping'
import RepeatedForms from '../settings/RepeatedForms.vue'
import SettingsForm from '../settings/SettingsForm.vue'
import TaggingForm from '../settings/TaggingForm.vue'
import { fittingLearners, fittingTagging } from '../settings/fitting'
import { traitsOf, useLearners } from '../settings/learners'
import DurationNotes from '../shared/DurationNotes.vue'
import FormField from '../shared/FormField.vue'
import NoteBox from '../shared/NoteBox.vue'
import NumberInput from '../shared/NumberInput.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import SelectField from '../shared/SelectField.vue'
import SetUpForm from '../shared/SetUpForm.vue'
import { useAction } from '../shared/requests'
import { useWorkbench } from '../workbench'
import WorkProgress from './WorkProgress.vue'
import { durationWarnings } from './durations'
import { useModels } from './state'

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const workbench = useWorkbench()
const models = useModels()
const learners = useLearners()
const learnerId = ref<string>()
const settings = shallowRef<Settings>({})
const tagging = ref<TaggingRequest>({})
const name = ref('')
const seed = ref<TypedNumber>(DEFAULT_SEED)
watch(learnerId, () => (settings.value = {}), { flush: 'sync' })

const features = computed(() => featuresIn(dataset))
const proposed = computed(() => learners.proposedFor(dataset).learner?.id)
const draft = keepDraft(
  () => workbench.registry && { kind: 'training', id: dataset.id },
  { learnerId, settings, tagging, name, seed },
  ({ learnerId: id = '', settings, tagging }) => {
    const chosen = fittingLearners([{ id, settings }], features.value).at(0)
    return {
      ...{ learnerId: chosen?.id ?? proposed.value, settings: chosen?.settings ?? {} },
      tagging: fittingTagging(tagging, workbench.project),
    }
  },
)
watch(proposed, (id) => id && draft.refit(), { immediate: true })
const { offered } = models
models.offered = undefined
if (offered) {
  draft.replace('The offered model has replaced your draft.', () => {
    learnerId.value = offered.learner.id
    settings.value = offered.learner.settings
    seed.value = offered.seed
    name.value = ''
  })
}
const learner = computed(() => {
  const chosen = learners.find(learnerId.value ?? '')
  return chosen && learnerFor(chosen, dataset)
})
const objection = computed(() => learner.value && whyUnsuited(learner.value, traitsOf(dataset)))
const warnings = computed(() =>
  learner.value && !objection.value ? durationWarnings(learner.value, settings.value, dataset) : [],
)
/** A corpus has its taggers first, and a table has none. */
const options = computed(() => [
  { value: undefined, label: 'Choose one', disabled: true },
  ...(dataset.isCorpus ? learners.optionsOf('tagger') : []),
  ...learners.optionsOf('classifier'),
])

const { perform, problem, waiting } = useAction(async () => {
  if (!learner.value || seed.value === '') return
  const request = {
    name: name.value.trim() || undefined,
    datasetId: dataset.id,
    learner: { id: learner.value.id, settings: settings.value },
    seed: seed.value,
    tagging: learner.value.kind === 'tagger' ? tagging.value : undefined,
  }
  await models.train(request, draft.submit())
})
</script>

<template>
  <div class="screen">
    <ScreenHeader
      help="models"
      title="New model"
      :others="{ label: 'Dataset', current: dataset.id, all: workbench.datasets }"
      @choose="workbench.datasetId = $event"
    >
      It learns to predict <bdi>“{{ dataset.predicts }}”</bdi> from all of
      <bdi>{{ dataset.name }}</bdi>.
      <template #actions><NButton @click="models.page = 'list'">All models</NButton></template>
    </ScreenHeader>
    <WorkProgress task="training" />
    <SetUpForm v-slot="{ ifRight }">
      <div class="stack loose">
        <SelectField
          v-model="learnerId"
          class="learner"
          label="Learner"
          :help="objection ?? learner?.summary"
          :options
        />
        <RepeatedForms v-if="learner" :dataset :learner />
        <SettingsForm
          v-if="learner && !objection"
          :key="`${learner.id} ${draft.fillings.value}`"
          v-model="settings"
          :learner
          :features
          :dataset
        />
      </div>
      <div class="panel stack">
        <FormField v-slot="field" label="Name of the model">
          <input
            v-bind="field"
            v-model="name"
            dir="auto"
            placeholder="After its learner and data"
          />
        </FormField>
        <TaggingForm
          v-if="learner?.kind === 'tagger'"
          :adapts="learner.capabilities.adapts ?? false"
          v-model="tagging"
          :dataset-id="dataset.id"
        />
        <FormField v-slot="field" label="Seed" help="The same seed gives the same model.">
          <NumberInput v-bind="field" v-model="seed" :expected="SEEDS" />
        </FormField>
        <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
        <DurationNotes :warnings />
        <NButton
          type="primary"
          :disabled="!learner || objection !== undefined"
          :loading="waiting"
          @click="ifRight(perform)"
          >Train</NButton
        >
      </div>
    </SetUpForm>
  </div>
</template>

<style scoped>
.learner :deep(select) {
  max-width: 340px;
}
</style>
