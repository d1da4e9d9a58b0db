<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, nextTick, ref } from 'vue'
import type { ChosenFile, Screen } from '../../core/api'
import { mergingStep, type NearDuplicates as Found } from '../../core/recipes/merging'
import { counted } from '../../core/wording'
import { api } from '../api'
import NearDuplicates from '../recipes/NearDuplicates.vue'
import RecipeResult from '../recipes/RecipeResult.vue'
import RolesForm from '../recipes/RolesForm.vue'
import StepList from '../recipes/StepList.vue'
import SuggestedSteps from '../recipes/SuggestedSteps.vue'
import { provideDraft } from '../recipes/draft'
import NoteBox from '../shared/NoteBox.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useAction } from '../shared/requests'
import { useReadFile } from '../sheets/reading'
import { useWorkbench, type Revision } from '../workbench'
import type { Asked } from './asked'
import SourcePane from './SourcePane.vue'

const { file, revision } = defineProps<{ file: ChosenFile; revision?: Revision }>()
const workbench = useWorkbench()
const draft = provideDraft(
  revision ? { kind: 'revision', id: revision.datasetId } : { kind: 'import', file },
  revision?.pipeline ?? { file: { ...file, reading: {} }, others: {}, steps: [], roles: {} },
)
if (revision?.added) draft.addLast(revision.added)
const read = useReadFile(() => draft.file)
const part = ref(revision?.part ?? (draft.steps.length > 0 ? 'Recipe' : 'File'))
const revised = workbench.datasets.find(({ id }) => id === revision?.datasetId)
const makesProject = !workbench.project
const parts = computed(() => ({
  File: 'File',
  Recipe: draft.steps.length > 0 ? `Recipe: ${counted(draft.steps.length, 'step')}` : 'Recipe',
}))

const asNew = useAction(async (next: Screen, asked?: Asked) => {
  const finish = draft.submit()
  const id = await api.data.importDataset({
    ...draft.pipeline,
    ...asked?.choices,
    copyOf: revised?.id,
  })
  await asked?.onImported(id)
  await showDataset(id, finish, next)
})
const inPlace = useAction(async () => {
  if (!revised) return
  const finish = draft.submit()
  await api.data.revise({ datasetId: revised.id, pipeline: draft.pipeline })
  await showDataset(revised.id, finish)
})
const problem = computed(() => asNew.problem.value ?? inPlace.problem.value)
const lacksClass = computed(
  () => draft.preview?.choices && draft.preview.choices.roles.class === undefined,
)
/** A learner can only answer with a class that it has seen. */
const hasUnsharedClasses = computed(() => {
  const { choices, rows = 0, suggested = [] } = draft.preview ?? {}
  const classes = choices?.columns.find(({ name }) => name === choices.roles.class)
  const isWordList = draft.steps.length === 0 && suggested.includes('words')
  return isWordList && classes?.type === 'text' && classes.values > rows / 2
})
const nearDuplicates = computed(() => ({
  found: draft.preview?.nearDuplicates,
  waiting: draft.waiting,
  onMerge(found: Found): void {
    draft.addTool(mergingStep(found))
    part.value = 'Recipe'
  },
}))
const madeFrom = computed(() => draft.preview?.choices?.madeFrom)
const isSaving = computed(() => asNew.waiting.value || inPlace.waiting.value)

/** Unless the user has gone elsewhere while it was being made. */
async function showDataset(
  id: number,
  finish: () => unknown,
  next: Screen = 'Data',
): Promise<void> {
  workbench.datasetId = id
  // A first import makes the project, which opens on its data.
  const hasOpened = makesProject && workbench.screen === 'Data' && !workbench.importing
  if (hasOpened || workbench.importing?.file.ticket === file.ticket) workbench.show(next)
  // The rows are asked for first, since erasing the draft's copy of a large file takes a while.
  await nextTick()
  finish()
}

function cancel(): void {
  workbench.importing = undefined
  draft.discard()
}

function treatClass(): void {
  draft.addClassStep()
  part.value = 'Recipe'
}
</script>

<template>
  <div class="screen">
    <ScreenHeader
      :help="revised ? 'app#data' : 'questions'"
      :title="revised ? `Change ${revised.name}` : `Import ${file.name}`"
    >
      {{ read.size }}
      <template v-if="lacksClass">· Next, choose what to predict.</template>
      <template v-else-if="revised">· Studies that exist keep their own rows and results.</template>
      <template #actions>
        <NButton @click="cancel">Cancel</NButton>
        <NButton
          :type="revised || madeFrom ? 'default' : 'primary'"
          :disabled="!draft.isReady || isSaving"
          :loading="asNew.waiting.value"
          @click="asNew.perform('Data')"
          >{{ revised ? 'Save as a new dataset' : 'Import' }}</NButton
        >
        <NButton
          v-if="madeFrom && !revised"
          type="primary"
          :disabled="!draft.isReady || isSaving"
          @click="asNew.perform('Studies')"
          >Import and compare learners</NButton
        >
        <NButton
          v-if="revised"
          type="primary"
          :disabled="!draft.isReady || isSaving"
          :loading="inPlace.waiting.value"
          @click="inPlace.perform"
          >Save changes</NButton
        >
      </template>
    </ScreenHeader>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>

    <slot v-if="!revised && part === 'File'" :import-for="asNew.perform" :is-saving />

    <div class="tabs">
      <button
        v-for="(label, name) in parts"
        :key="name"
        :aria-pressed="name === part"
        @click="part = name"
      >
        {{ label }}
      </button>
    </div>

    <div class="with-aside" :class="part">
      <SourcePane
        v-if="part === 'File'"
        :model-value="draft.file.reading"
        :read
        :roles="draft.steps.length === 0 ? draft.preview?.choices?.roles : undefined"
        chooses-types
        @update:model-value="draft.file = { ...draft.file, reading: $event }"
      >
        <template #notes><NearDuplicates v-bind="nearDuplicates" /></template>
      </SourcePane>
      <RecipeResult v-else><NearDuplicates v-bind="nearDuplicates" /></RecipeResult>

      <div class="aside stack">
        <StepList v-if="part === 'Recipe'" />
        <SuggestedSteps v-else-if="read.preview" @chosen="part = 'Recipe'" />
        <NoteBox v-if="madeFrom">
          Each form is predicted from its {{ madeFrom }}. A learner of forms needs nothing more. For
          a classifier, which can only repeat the forms it has seen, make features from the words.
        </NoteBox>
        <NoteBox v-else-if="hasUnsharedClasses">
          Most rows have a class of their own, which no classifier could predict for a new word.
          Make features from the words, and the class becomes something that words share, such as a
          suffix. For a learner of forms, it is enough to say in “Choose the class” that these are
          forms.
        </NoteBox>
        <div v-if="read.preview && draft.preview?.choices" class="panel stack">
          <RolesForm v-model="draft.roles" :choices="draft.preview.choices">
            <p><button class="link" @click="treatClass">Set the ranges…</button></p>
          </RolesForm>
        </div>
        <NoteBox
          v-if="part === 'File' && read.preview && draft.problem"
          :problem="!draft.isUnfinished"
        >
          {{ draft.problem }}
        </NoteBox>
        <p v-if="read.problem" class="panel muted">
          Once the file can be read, you choose what to predict here.
        </p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.with-aside {
  grid-template-columns: minmax(0, 1fr) 340px;
  gap: 24px;
}
/* The rows stay in sight beside a long form. */
.Recipe .aside {
  position: relative;
  max-height: calc(100vh - 192px);
  margin: -4px -12px 0 -4px;
  padding: 4px 12px 4px 4px;
  overflow-y: auto;
}
</style>
