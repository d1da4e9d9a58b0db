<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, shallowRef } from 'vue'
import type { DatasetOverview, NamedFile } from '../../core/bridge'
import { DEFAULT_SEED } from '../../core/random'
import type { WugDesign } from '../../core/wug/responses'
import type { ChosenLearner, LearnersSetting } from '../../sdk'
import { api } from '../api'
import ReadingForm from '../import/ReadingForm.vue'
import { useModels } from '../models/state'
import WorkProgress from '../models/WorkProgress.vue'
import ChosenLearnersField from '../settings/ChosenLearnersField.vue'
import { useLearners } from '../settings/learners'
import SettingsForm from '../settings/SettingsForm.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAction, useAnswer } from '../shared/requests'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useWorkbench } from '../workbench'
import DesignFields from './DesignFields.vue'

/** With one neighbour nearly every probability is 0 or 1, so a learner that has this preset starts from it. */
const GRADED = 'graded'
const LEARNERS: LearnersSetting = {
  type: 'learners',
  kind: 'classifier',
  label: 'Learners',
  help: '',
  default: [],
}

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const [workbench, models, installed] = [useWorkbench(), useModels(), useLearners()]
const file = shallowRef<NamedFile>()
const design = shallowRef<WugDesign>()
const chosen = ref<ChosenLearner[]>()

const learners = computed(
  () =>
    chosen.value ??
    installed.all
      .flatMap(({ id, presets = [] }) =>
        presets.filter((preset) => preset.id === GRADED).map(({ settings }) => ({ id, settings })),
      )
      .slice(0, 1),
)
const { answer: needs, problem: unknown } = useAnswer(async () => {
  const datasetId = dataset.id
  const [{ columns }, spellsWords] = await Promise.all([
    api.recipes.inputs({ datasetId }),
    api.wug.spellsWords({ datasetId }),
  ])
  return { inputs: columns, spellsWords }
})
const preview = useAnswer(async () => file.value && api.data.preview(file.value))

async function chooseFile(from: 'files' | 'clipboard'): Promise<void> {
  const picked = await api.data.choose({ from })
  if (picked) file.value = { ...picked, reading: {} }
}

const { perform, problem, waiting } = useAction(async () => {
  if (!file.value || !design.value) return
  const request = {
    datasetId: dataset.id,
    file: file.value,
    design: design.value,
    learners: learners.value,
  }
  const wugId = await api.wug.run({ ...request, seed: DEFAULT_SEED })
  if (wugId !== undefined && models.page === 'wug') models.page = { wugId }
})
</script>

<template>
  <div class="screen">
    <ScreenHeader
      title="New wug test"
      :others="{ label: 'Dataset', current: dataset.id, all: workbench.datasets }"
      @choose="workbench.datasetId = $event"
    >
      Do models of <bdi>{{ dataset.name }}</bdi> treat nonce words as people do?
      <template #actions><NButton @click="models.page = 'list'">All models</NButton></template>
    </ScreenHeader>
    <WorkProgress task="training" />
    <form class="with-aside" @submit.prevent="perform">
      <div class="stack loose">
        <section class="stack">
          <h2>People’s responses</h2>
          <p class="prose muted">
            A table with a row for each response: the nonce word, and the answer that was chosen,
            written or rated.
          </p>
          <div class="row">
            <NButton @click="chooseFile('files')">Choose a file…</NButton>
            <NButton @click="chooseFile('clipboard')">Paste</NButton>
            <bdi v-if="file">{{ file.name }}</bdi>
          </div>
          <NoteBox v-if="preview.problem.value ?? unknown" problem>{{
            preview.problem.value ?? unknown
          }}</NoteBox>
          <details v-if="file" :open="preview.problem.value !== undefined">
            <summary>How the file is read</summary>
            <ReadingForm
              class="panel"
              :model-value="file.reading"
              :found="preview.answer.value?.reading"
              :waiting="preview.waiting.value"
              @update:model-value="file = { ...file, reading: $event }"
            />
          </details>
          <DesignFields
            v-if="preview.answer.value && needs"
            :key="JSON.stringify(preview.answer.value.columns)"
            v-bind="needs"
            :preview="preview.answer.value"
            @change="design = $event"
          />
        </section>
        <section class="stack">
          <h2>Learners</h2>
          <ChosenLearnersField
            v-slot="inner"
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
        </section>
      </div>
      <div class="panel stack">
        <p class="help">
          Each learner is trained on the whole dataset. Memory-based ones start from the graded
          preset, since with one neighbour nearly every probability is 0 or 1.
        </p>
        <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
        <NButton
          type="primary"
          attr-type="submit"
          :disabled="!preview.answer.value || !design"
          :loading="waiting"
          >Run the wug test</NButton
        >
      </div>
    </form>
  </div>
</template>
