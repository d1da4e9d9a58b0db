<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { ModelOverview, NamedFile } from '../../core/api'
import { counted, whole } from '../../core/wording'
import { api } from '../api'
import { keepDraft } from '../drafts/keeping'
import { onResume } from '../drafts/state'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import NewDataInput from '../sheets/NewDataInput.vue'
import TextEditor from './TextEditor.vue'
import TextPreview from './TextPreview.vue'
import { useTexts } from './state'

const { model } = defineProps<{ model: ModelOverview }>()
const texts = useTexts()
const given = shallowRef<string | NamedFile>('')
const draft = keepDraft(() => ({ kind: 'text', id: model.id }), { given })
onResume(({ kind }) => kind === 'text' && texts.open())

const addGiven = useAction(async () => {
  const finish = draft.submit()
  texts.open(await api.texts.add({ modelId: model.id, given: given.value }))
  if (finish()) draft.refit({ given: '' })
})
const addCorpus = useAction(async () => texts.open(await api.texts.add({ modelId: model.id })))
const problem = computed(() => addGiven.problem.value ?? addCorpus.problem.value)
const preview = useTemplateRef('preview')
watch(given, () => (addGiven.problem.value = undefined))
</script>

<template>
  <TextEditor v-if="texts.current" :key="texts.current.id" :text="texts.current" :model />
  <div v-else class="with-aside">
    <div class="stack">
      <p class="prose muted">
        Tag a text with this model, correct its tags, and train the model again with your
        corrections.
      </p>
      <NewDataInput v-model="given" :inputs="model.facts.inputs" :waiting="false" hides-reading />
      <NoteBox v-if="problem && problem !== preview?.problem" problem>{{ problem }}</NoteBox>
      <div class="row">
        <NButton
          type="primary"
          :disabled="given === ''"
          :loading="addGiven.waiting.value"
          @click="addGiven.perform"
        >
          Tag this text
        </NButton>
        <NButton
          v-if="model.datasetId !== undefined"
          :loading="addCorpus.waiting.value"
          @click="addCorpus.perform"
        >
          Fill in the training corpus
        </NButton>
      </div>
      <p v-if="model.datasetId !== undefined" class="help">
        To fill it in is to tag the words of <bdi>{{ model.facts.trainedOn }}</bdi> that have no tag
        yet.
      </p>
      <TextPreview
        v-if="typeof given === 'object'"
        :key="given.ticket"
        ref="preview"
        :model-id="model.id"
        :model-value="given"
        @update:model-value="given = $event"
      />
    </div>
    <section v-if="texts.all.length > 0" class="stack">
      <h2>Your texts</h2>
      <ul class="stack">
        <li v-for="{ id, name, tokens, corrections } in texts.all" :key="id">
          <button class="link" @click="texts.open(id)">
            <bdi>{{ name }}</bdi>
          </button>
          <p class="help">{{ counted(tokens, 'token') }}, {{ whole(corrections) }} set by you</p>
        </li>
      </ul>
    </section>
  </div>
</template>
