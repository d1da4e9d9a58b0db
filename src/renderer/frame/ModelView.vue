<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import type { ModelOverview } from '../../core/api'
import { describeSize } from '../../core/models/description'
import { changesSince } from '../../core/plugin-versions'
import { counted } from '../../core/wording'
import { api } from '../api'
import { onResume } from '../drafts/state'
import EffectsPane from '../effects/EffectsPane.vue'
import ReportPane from '../effects/ReportPane.vue'
import { useModels } from '../models/state'
import ParadigmPane from '../paradigms/ParadigmPane.vue'
import ApplyPane from '../predictions/ApplyPane.vue'
import ScorePane from '../predictions/ScorePane.vue'
import ReadPane from '../rules/ReadPane.vue'
import { useLearners } from '../settings/learners'
import RenameForm from '../shared/RenameForm.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import NoteList from '../sheets/NoteList.vue'
import TagPane from '../texts/TagPane.vue'
import { useTexts } from '../texts/state'
import { useWorkbench } from '../workbench'

const PANES = {
  Read: ReadPane,
  Effects: EffectsPane,
  Apply: ApplyPane,
  Paradigm: ParadigmPane,
  Score: ScorePane,
  'Tag a text': TagPane,
  Report: ReportPane,
}

const { model } = defineProps<{ model: ModelOverview }>()
const models = useModels()
const modelId = model.id
const isTagger = model.facts.kind === 'tagger'
const ownData = useWorkbench().datasets.find(({ id }) => id === model.datasetId)
const learners = useLearners()
const makesForms =
  ownData?.hasWholeForms || learners.find(model.facts.learner)?.outcomes?.[0] === 'form'
const hasEffects = !isTagger && !ownData?.isCorpus && !makesForms
const offered: Partial<Record<keyof typeof PANES, boolean>> = {
  Effects: hasEffects,
  Paradigm: model.facts.hasParadigms === true,
  'Tag a text': isTagger,
}
const helpPages: Record<keyof typeof PANES, string> = {
  Read: 'reading-models',
  Effects: 'effects',
  Apply: 'models#new-data',
  Paradigm: 'paradigms#filling-in-a-paradigm',
  Score: 'models#new-data',
  'Tag a text': makesForms ? 'glossing' : 'tagging#tagging-a-text',
  Report: 'effects#a-report',
}
const names = (Object.keys(PANES) as (keyof typeof PANES)[]).filter((name) => offered[name] ?? true)
const pane = ref<keyof typeof PANES>(isTagger && useTexts().current ? 'Tag a text' : 'Read')
onResume(({ kind }) => (pane.value = kind === 'text' && isTagger ? 'Tag a text' : 'Read'))
const isRenaming = ref(false)
const changes = computed(() => changesSince('model', model.facts.plugins, learners.families))
</script>

<template>
  <div class="screen">
    <ScreenHeader :help="helpPages[pane]" :title="model.name">
      {{ model.facts.label }}{{ model.facts.isEdited ? ', edited' : '' }} ·
      {{ describeSize(model.facts) }} · predicting <bdi>“{{ model.facts.class }}”</bdi> · trained on
      {{ counted(model.facts.rows, model.facts.kind === 'tagger' ? 'token' : 'row') }} of
      <bdi>{{ model.facts.trainedOn }}</bdi>
      <template v-if="model.isRevised"> · Its data has been changed since</template>
      <template #actions>
        <NButton @click="models.page = 'list'">All models</NButton>
        <NButton @click="api.models.export({ modelId, what: 'model' })">Export the model…</NButton>
      </template>
    </ScreenHeader>
    <RenameForm
      v-if="isRenaming"
      label="Name of the model"
      :current="model.name"
      :save="(name) => api.models.rename({ modelId, name })"
      @close="isRenaming = false"
    />
    <div class="tabs">
      <button v-for="name in names" :key="name" :aria-pressed="name === pane" @click="pane = name">
        {{ name }}
      </button>
      <div class="row actions">
        <button class="link" @click="api.models.export({ modelId, what: 'text' })">
          Export the model as text…
        </button>
        <button class="link" @click="isRenaming = true">Rename</button>
        <button class="link" @click="api.models.delete({ modelId })">Delete</button>
      </div>
    </div>
    <!-- The reading pane has these among the model's own notes. -->
    <NoteList v-if="pane !== 'Read'" :notes="changes" />
    <!-- Typed words and a tree's folds last while the user looks at another pane. -->
    <KeepAlive :exclude="['ScorePane', 'TagPane', 'ReportPane']">
      <component :is="PANES[pane]" :model />
    </KeepAlive>
  </div>
</template>

<style scoped>
.screen {
  gap: 18px;
}
.actions {
  margin: 0 0 4px auto;
}
</style>
