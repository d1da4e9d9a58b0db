<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ModelOverview, ModelPart } from '../../core/bridge'
import type { Phrase } from '../../core/views/sentences'
import type { RuleListView } from '../../sdk'
import { api } from '../api'
import NoteList from '../data/NoteList.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import ViewList from '../views/ViewList.vue'
import CoveredDrawer from './CoveredDrawer.vue'
import RuleEditor from './RuleEditor.vue'
import { useModels } from './state'

const { model } = defineProps<{ model: ModelOverview }>()
const models = useModels()
const modelId = model.id
const covering = shallowRef<{ part: ModelPart; phrase: Phrase }>()
const draft = computed(() => models.drafts.get(modelId))

const { answer, problem, waiting } = useAnswer(() => {
  void models.revision
  return api.models.views({ modelId })
})

function startEditing(view: RuleListView): void {
  const { id, rules, otherwise } = view
  models.drafts.set(modelId, { view, history: [{ id, rules, otherwise }] })
}

function showSaved(copyId: number): void {
  models.drafts.delete(modelId)
  if (copyId === modelId) models.revision++
  else models.page = copyId
}
</script>

<template>
  <div class="stack">
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <RuleEditor
      v-else-if="draft"
      :model
      :view="draft.view"
      :model-value="draft.history"
      @update:model-value="models.drafts.set(modelId, { ...draft, history: $event })"
      @saved="showSaved"
      @close="models.drafts.delete(modelId)"
    />
    <p v-else-if="!answer || waiting" class="muted" role="status">Opening the model…</p>
    <template v-else>
      <NoteList :notes="answer.notes" />
      <p v-if="answer.views.length === 0" class="muted">This learner has no views of its model.</p>
      <ViewList
        :views="answer.views"
        is-saved
        @open="(part, phrase) => (covering = { part, phrase })"
        @edit="startEditing"
      />
    </template>
    <CoveredDrawer v-if="covering" v-bind="covering" :model @close="covering = undefined" />
  </div>
</template>
