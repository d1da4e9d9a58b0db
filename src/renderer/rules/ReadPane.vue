<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { ModelOverview, StoredData, UnfinishedRule } from '../../core/api'
import type { ModelPart } from '../../core/models/pages'
import type { Phrase } from '../../core/reports/views/sentences'
import type { RuleList, RuleListView, Settings } from '../../sdk'
import { api } from '../api'
import { keepDraft } from '../drafts/keeping'
import { useModels } from '../models/state'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import NoteList from '../sheets/NoteList.vue'
import ViewList from '../views/ViewList.vue'
import { useWorkbench } from '../workbench'
import CoveredDrawer from './CoveredDrawer.vue'
import RuleEditor from './RuleEditor.vue'

const { model } = defineProps<{ model: ModelOverview }>()
const models = useModels()
const workbench = useWorkbench()
const modelId = model.id
const covering = shallowRef<{ part: ModelPart; phrase: Phrase }>()

const { answer, problem, waiting } = useAnswer(() => {
  void models.revision
  return api.models.views({ modelId })
})

/** Nothing until the user has changed it. */
const list = shallowRef<RuleList>()
const unfinished = shallowRef<readonly UnfinishedRule[]>([])
const draft = keepDraft(() => ({ kind: 'rules', id: modelId }), { list, unfinished })
const openedId = ref<string>()
const edited = computed(() =>
  answer.value?.views.find(
    (view): view is RuleListView =>
      view.kind === 'rule-list' &&
      view.parts !== undefined &&
      view.id === (list.value?.id ?? openedId.value),
  ),
)
watch(list, (now) => now || models.earlierRules.delete(modelId), { immediate: true })

function startEditing({ id }: RuleListView): void {
  // Any draft is of a list that the model does not have.
  draft.discard()
  openedId.value = id
}

function retrain(changes: Settings): void {
  models.startFrom(model, changes)
}

function discard(): void {
  openedId.value = undefined
  draft.discard()
}

async function save(data: StoredData, rules: RuleList): Promise<void> {
  const finish = draft.submit()
  const copyId = await api.models.edit({ modelId, data, list: rules })
  if (finish()) draft.refit({ list: undefined })
  openedId.value = undefined
  models.earlierRules.delete(modelId)
  if (copyId === modelId) models.revision++
  else if (models.page === modelId) models.page = copyId
}
</script>

<template>
  <div class="stack">
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <p v-else-if="!answer || waiting" class="muted" role="status">Opening the model…</p>
    <RuleEditor
      v-else-if="edited"
      v-model="list"
      v-model:unfinished="unfinished"
      :model
      :view="edited"
      :save
      @close="discard"
    />
    <template v-else>
      <NoteList :notes="answer.notes" />
      <p v-if="answer.views.length === 0" class="muted">This learner has no views of its model.</p>
      <ViewList
        :views="answer.views"
        is-saved
        :dataset-id="model.datasetId ?? workbench.dataset?.id"
        :on-offer="model.datasetId === undefined ? undefined : retrain"
        @open="(part, phrase) => (covering = { part, phrase })"
        @edit="startEditing"
      />
    </template>
    <CoveredDrawer v-if="covering" v-bind="covering" :model @close="covering = undefined" />
  </div>
</template>
