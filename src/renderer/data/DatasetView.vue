<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, useTemplateRef } from 'vue'
import type { DatasetOverview } from '../../core/api'
import { featuresIn } from '../../core/data/sheet'
import { formatsForDataset } from '../../core/formats/write/suiting'
import { mergingStep, type NearDuplicates as Found } from '../../core/recipes/merging'
import { makesInstances, withTool } from '../../core/recipes/offers'
import { counted, whole } from '../../core/wording'
import { api } from '../api'
import FeaturePlots from '../effects/FeaturePlots.vue'
import ImportLinks from '../import/ImportLinks.vue'
import DatasetProfile from '../profile/DatasetProfile.vue'
import NumberSpread from '../profile/NumberSpread.vue'
import NearDuplicates from '../recipes/NearDuplicates.vue'
import NotationKey from '../recipes/NotationKey.vue'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { reviseSteps } from '../recipes/revising'
import RenameForm from '../shared/RenameForm.vue'
import ShareBars from '../shared/ShareBars.vue'
import { useAction, useAnswer } from '../shared/requests'
import ExportForm from '../sheets/ExportForm.vue'
import NoteList from '../sheets/NoteList.vue'
import RowsTable from '../sheets/RowsTable.vue'
import { useIgnoredColumns } from '../sheets/ignored-columns'
import { useWorkbench } from '../workbench'
import CorpusSentences from './CorpusSentences.vue'
import PairTable from './PairTable.vue'
import PipelinePanel from './PipelinePanel.vue'

const PAGE = 15

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
defineEmits<{ apply: [] }>()
const workbench = useWorkbench()
const datasetId = dataset.id
const start = ref(0)

const { answer: page, problem } = useAnswer(async () => {
  const paging = { start: start.value, count: PAGE }
  return { start: paging.start, rows: await api.data.rows({ datasetId: dataset.id, ...paging }) }
})
const { answer: details } = useAnswer(() => api.data.details({ datasetId: dataset.id }))

const merging = useAction((found: Found) =>
  reviseSteps(datasetId, (steps) => withTool(steps, mergingStep(found))),
)

const ignored = useIgnoredColumns(() => dataset)
const showsFeatures = ref(false)
const isRenaming = ref(false)
const hasSentences = computed(
  () => dataset.isCorpus && !dataset.recipe?.steps.some(({ step }) => makesInstances(step)),
)
const wantsTable = ref(false)
const showsSentences = computed(() => hasSentences.value && !wantsTable.value)
const showsPlots = ref(false)
const notes = computed(() => details.value?.warnings ?? [])
const noteSection = useTemplateRef('noteSection')
const forms = computed(() => details.value?.forms)
const pairs = computed(() => (showsFeatures.value || dataset.isCorpus ? undefined : forms.value))
const { answer: aligned } = useAnswer(async () => {
  const paging = { start: start.value, count: PAGE }
  if (!forms.value?.isAligned) return undefined
  return { ...paging, alignments: await api.data.alignments({ datasetId, ...paging }) }
})

const shares = computed(() => {
  const classes = details.value?.classes ?? []
  const total = forms.value?.pairs ?? classes.reduce((sum, { count }) => sum + count, 0)
  return classes.map((one) => ({ ...one, share: one.count / total }))
})
</script>

<template>
  <div class="screen">
    <ScreenHeader
      help="app#data"
      :title="dataset.name"
      :others="{ label: 'Dataset', current: datasetId, all: workbench.datasets }"
      @choose="workbench.datasetId = $event"
    >
      {{ counted(dataset.rows, 'row') }} ·
      {{ forms?.isAligned ? 'letter by letter' : counted(featuresIn(dataset).length, 'feature') }} ·
      predicting
      <bdi>“{{ dataset.predicts }}”</bdi>
      <template v-if="notes.length > 0">
        ·
        <button class="link" @click="noteSection?.focus()">
          {{ counted(notes.length, 'note') }} on how it was made
        </button>
      </template>
      <template #actions>
        <NButton @click="isRenaming = true">Rename</NButton>
        <NButton @click="api.data.delete({ datasetId })">Delete</NButton>
        <NButton @click="workbench.startImport()">Import data…</NButton>
        <NButton type="primary" @click="workbench.show('Studies')">Compare learners</NButton>
      </template>
    </ScreenHeader>
    <RenameForm
      v-if="isRenaming"
      label="Name of the dataset"
      :current="dataset.name"
      :save="(name) => api.data.rename({ datasetId, name })"
      @close="isRenaming = false"
    />
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <NearDuplicates
      :found="details?.nearDuplicates"
      :waiting="merging.waiting.value"
      @merge="merging.perform"
    />
    <NoteBox v-if="merging.problem.value" problem>{{ merging.problem.value }}</NoteBox>

    <div class="with-aside">
      <div class="stack">
        <label v-if="hasSentences" class="choice">
          <input v-model="wantsTable" type="checkbox" /> Show all columns, as a table
        </label>
        <CorpusSentences v-if="showsSentences" :key="JSON.stringify(dataset)" :dataset-id />
        <PairTable
          v-else-if="page && pairs"
          v-bind="page"
          :pairs
          :alignments="aligned?.start === page.start ? aligned.alignments : undefined"
          :columns="dataset.columns"
          :predicts="dataset.predicts"
        />
        <RowsTable
          v-else-if="page && details"
          v-bind="ignored.shownOf({ columns: dataset.columns, rows: page.rows })"
          :start="page.start"
          :roles="dataset.roles"
        />
        <div v-if="!showsSentences" class="row spread">
          <PageTurner v-model="start" :total="dataset.rows" :size="PAGE" />
          <div class="row">
            <label v-if="ignored.canHide && !pairs" class="choice"
              ><input v-model="ignored.areShown" type="checkbox" /> Show ignored columns</label
            >
            <label v-if="forms && !dataset.isCorpus" class="choice"
              ><input v-model="showsFeatures" type="checkbox" /> Show the features</label
            >
          </div>
        </div>
        <p v-if="forms?.isAligned" class="help">
          ∅ is silent. These alignments are of all the words. For a classifier, each job aligns its
          own training words, and makes a window for each letter. The profile below is of such
          windows.
        </p>
        <NotationKey :recipe="dataset.recipe" :has-features="!pairs" />
        <p v-if="dataset.credit" class="help">{{ dataset.credit }}</p>
        <section
          v-if="notes.length > 0"
          ref="noteSection"
          class="stack notes"
          tabindex="-1"
          aria-label="Notes"
        >
          <h2>Notes</h2>
          <NoteList :notes are-lasting />
        </section>
      </div>

      <div class="stack loose">
        <PipelinePanel :dataset @apply="$emit('apply')" />
        <section v-if="details?.numbers" class="stack">
          <h2>{{ counted(details.numbers.count, 'number') }} to predict</h2>
          <NumberSpread :numbers="details.numbers" />
        </section>
        <section v-else-if="forms" class="stack">
          <h2>{{ counted(forms.pairs, 'form') }} to predict</h2>
          <p v-if="forms.isAligned" class="help">
            Each is put together from what its letters stand for, so it need not occur in training.
          </p>
          <p v-else class="help">
            There {{ forms.classes === 1 ? 'is' : 'are' }}
            {{ counted(forms.classes, forms.change ? 'different change' : 'different form') }}, of
            which {{ whole(forms.unique) }} {{ forms.unique === 1 ? 'occurs' : 'occur' }} once.
            <template v-if="forms.change && forms.classes > shares.length"
              >These are the commonest.</template
            >
          </p>
          <ShareBars v-if="forms.change" label="Commonest changes" :shares />
        </section>
        <section v-else-if="details" class="stack">
          <h2>{{ counted(shares.length, 'class', 'classes') }}</h2>
          <ShareBars :key="dataset.roles.class" label="Class distribution" :shares />
        </section>
        <section class="stack">
          <h2>Test files</h2>
          <p v-for="{ id, name, rows } in dataset.testFiles" :key="id" class="row spread">
            <span
              ><bdi>{{ name }}</bdi> <span class="muted">· {{ counted(rows, 'row') }}</span></span
            >
            <button
              class="link"
              :aria-label="`Delete ${name}`"
              @click="api.data.deleteTestFile({ testFileId: id })"
            >
              Delete
            </button>
          </p>
          <p v-if="dataset.testFiles.length === 0" class="help">
            None is needed: a study can hold out rows of this dataset.
          </p>
          <NButton @click="workbench.startImport(datasetId)">Import a test file…</NButton>
          <ImportLinks :test-file-for="datasetId" />
        </section>
        <ExportForm
          :formats="formatsForDataset(dataset)"
          :save="(choice) => api.data.export({ datasetId, ...choice })"
        />
      </div>
    </div>
    <section
      v-if="!dataset.isCorpus && (dataset.outcomes[0] !== 'form' || forms?.change)"
      class="stack"
      aria-label="Plots"
    >
      <div class="row">
        <h2>Plots</h2>
        <NButton size="small" :aria-expanded="showsPlots" @click="showsPlots = !showsPlots">
          {{ showsPlots ? 'Hide the plots' : 'Plot the outcome by each feature' }}
        </NButton>
      </div>
      <FeaturePlots v-if="showsPlots" :key="JSON.stringify(dataset)" :dataset />
    </section>
    <DatasetProfile :dataset />
  </div>
</template>

<style scoped>
.notes {
  gap: 8px;
  margin-top: 12px;
  outline-offset: 6px;
  overflow-wrap: anywhere;
}
</style>
