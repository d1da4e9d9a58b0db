<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, shallowRef } from 'vue'
import type { DatasetOverview, NamedFile, TypedNumber } from '../../core/api'
import { sharedOutcome } from '../../core/learners/suitability'
import { DEFAULT_SEED, SEEDS } from '../../core/random'
import type { WugDesign } from '../../core/wug/design'
import { GRADED, gradedSettings, whyNoWugTest } from '../../core/wug/suitability'
import type { ChosenLearner, LearnerManifest, LearnersSetting } from '../../sdk'
import { api } from '../api'
import { keepDraft } from '../drafts/keeping'
import WorkProgress from '../models/WorkProgress.vue'
import { useModels } from '../models/state'
import ChosenLearnersField from '../settings/ChosenLearnersField.vue'
import RepeatedForms from '../settings/RepeatedForms.vue'
import SettingsForm from '../settings/SettingsForm.vue'
import { fittingLearners } from '../settings/fitting'
import { useLearners } from '../settings/learners'
import FormField from '../shared/FormField.vue'
import NoteBox from '../shared/NoteBox.vue'
import NumberInput from '../shared/NumberInput.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import SetUpForm from '../shared/SetUpForm.vue'
import { useAction, useAnswer } from '../shared/requests'
import NewDataInput from '../sheets/NewDataInput.vue'
import ReadingProblem from '../sheets/ReadingProblem.vue'
import { withReading } from '../sheets/reading'
import { useWorkbench } from '../workbench'
import ResponsesField from './ResponsesField.vue'
import { choicesOf, type Choices, type Sorting } from './choices'

const LEARNERS: LearnersSetting = {
  type: 'learners',
  kind: 'classifier',
  label: 'Learners',
  help: '',
  default: [],
}

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const [workbench, models, installed] = [useWorkbench(), useModels(), useLearners()]
const objection = computed(() => whyNoWugTest(dataset.outcomes))
const hasResponses = ref(false)
const words = shallowRef<string | NamedFile>('')
const responses = shallowRef<NamedFile>()
const choices = shallowRef<Choices>({})
const by = shallowRef<Sorting['by']>([])
const filters = shallowRef<Sorting['filters']>([])
const scores = shallowRef<Sorting['scores']>([])
const sorting = computed<Sorting>({
  get: () => ({ by: by.value, filters: filters.value, scores: scores.value }),
  set: (own) => ([by.value, filters.value, scores.value] = [own.by, own.filters, own.scores]),
})
const replaces = ref<number>()
const replaced = computed(() => workbench.project?.wugTests.find(({ id }) => id === replaces.value))
const design = shallowRef<WugDesign>()
const given = computed(() => {
  if (hasResponses.value)
    return responses.value && design.value && { file: responses.value, design: design.value }
  return words.value ? { words: words.value } : undefined
})
const seed = ref<TypedNumber>(DEFAULT_SEED)
const chosen = ref<ChosenLearner[]>()
const draft = keepDraft(
  () => workbench.registry && { kind: 'wug', id: dataset.id },
  {
    hasResponses,
    words,
    responses,
    choices,
    by,
    filters,
    scores,
    replaces,
    learners: chosen,
    seed,
  },
  ({ learners = [] }) => {
    const left = fittingLearners(learners)
    return { learners: left.length > 0 ? left : undefined }
  },
)

const { edited, compared } = models
models.edited = models.compared = undefined
if (compared) [hasResponses.value, chosen.value] = [true, compared]
if (edited) {
  const { design: earlier, file, typed } = edited
  draft.replace('The test that you are editing has replaced your draft.', () => {
    hasResponses.value = earlier !== undefined
    words.value = earlier ? '' : (typed ?? file)
    responses.value = earlier && file
    choices.value = earlier ? choicesOf(earlier) : {}
    sorting.value = {
      by: earlier?.by ?? [],
      filters: earlier?.filters ?? [],
      scores: earlier?.scores ?? [],
    }
    replaces.value = edited.wugId
    chosen.value = [...edited.learners]
    seed.value = edited.seed
  })
}

const { answer: inputs, problem: unknown } = useAnswer(() =>
  api.recipes.inputs({ datasetId: dataset.id }),
)
// It is settled once, lest making features for a classifier should change the learner.
const proposed = computed<LearnerManifest | undefined>(
  (earlier) =>
    earlier ??
    (dataset.hasWholeForms ? installed.proposedFor(dataset).learner : undefined) ??
    installed.all.find(gradedSettings),
)
const learners = computed(
  () =>
    chosen.value ??
    (proposed.value
      ? [{ id: proposed.value.id, settings: gradedSettings(proposed.value) ?? {} }]
      : []),
)
const classifier = computed(() =>
  learners.value
    .flatMap(({ id }) => installed.find(id) ?? [])
    .find((learner) => sharedOutcome(learner, dataset) === 'class'),
)

const { perform, problem, waiting } = useAction(async (replacing?: number) => {
  if (!given.value || seed.value === '') return
  const finish = draft.submit()
  const setUp = { datasetId: dataset.id, learners: learners.value, seed: seed.value }
  const wugId = await api.wug.run({ ...setUp, ...given.value, replaces: replacing })
  if (wugId === undefined) return
  finish()
  if (models.page === 'wug') models.page = { wugId }
})

function mend(choice: { encoding: string }): void {
  words.value = withReading(words.value, choice)
  problem.value = undefined
}
</script>

<template>
  <div class="screen">
    <ScreenHeader
      help="wug-test"
      :title="replaced ? `Edit ${replaced.name}` : 'New wug test'"
      :others="{ label: 'Dataset', current: dataset.id, all: workbench.datasets }"
      @choose="workbench.datasetId = $event"
    >
      What do models of <bdi>{{ dataset.name }}</bdi> make of nonce words, and do people agree?
      <template #actions><NButton @click="models.page = 'list'">All models</NButton></template>
    </ScreenHeader>
    <WorkProgress task="training" />
    <NoteBox v-if="objection">{{ objection }}</NoteBox>
    <SetUpForm v-else v-slot="{ ifRight }">
      <div class="stack loose">
        <section class="stack">
          <fieldset class="row">
            <legend>What do you have?</legend>
            <label class="choice"
              ><input v-model="hasResponses" type="radio" name="given" :value="false" /> Only nonce
              words</label
            >
            <label class="choice"
              ><input v-model="hasResponses" type="radio" name="given" :value="true" /> People’s
              responses to them</label
            >
          </fieldset>
          <NoteBox v-if="unknown" problem>{{ unknown }}</NoteBox>
          <ResponsesField
            v-if="hasResponses"
            v-model:file="responses"
            v-model:choices="choices"
            v-model:sorting="sorting"
            :dataset-id="dataset.id"
            @change="design = $event"
          />
          <NewDataInput v-else-if="inputs" v-model="words" :inputs :waiting="false" is-read-later />
        </section>
        <section class="stack">
          <h2>Learners</h2>
          <ChosenLearnersField
            v-slot="inner"
            :key="draft.fillings.value"
            :setting="LEARNERS"
            :preset="GRADED"
            :model-value="learners"
            @update:model-value="chosen = $event"
          >
            <SettingsForm
              class="panel"
              :learner="inner.learner"
              :features="[]"
              :model-value="inner.settings"
              @update:model-value="inner.change"
            />
          </ChosenLearnersField>
          <RepeatedForms v-if="classifier" :dataset :learner="classifier" />
        </section>
      </div>
      <div class="panel stack running">
        <p class="help">
          Each learner is trained on the whole dataset. Memory-based ones start from the graded
          preset, since with one neighbour nearly every probability is 0 or 1.
        </p>
        <FormField v-slot="field" label="Seed" help="The same seed gives the same models.">
          <NumberInput v-bind="field" v-model="seed" :expected="SEEDS" />
        </FormField>
        <ReadingProblem v-if="problem" :problem @mend="mend" />
        <NButton
          type="primary"
          :disabled="!given"
          :loading="waiting"
          @click="ifRight(() => perform(replaced?.id))"
          >{{ replaced ? 'Run it again' : 'Run the wug test' }}</NButton
        >
        <NButton v-if="replaced" :disabled="!given || waiting" @click="ifRight(perform)"
          >Run as a new test</NButton
        >
      </div>
    </SetUpForm>
  </div>
</template>

<style scoped>
.running {
  position: sticky;
  top: 24px;
}
</style>
