<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { ModelOverview, TextOverview } from '../../core/api'
import { formatsForTags, usualFormatForTags } from '../../core/formats/write/suiting'
import { counted } from '../../core/wording'
import { api } from '../api'
import WorkProgress from '../models/WorkProgress.vue'
import { useModels } from '../models/state'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import { useAction } from '../shared/requests'
import ExportForm from '../sheets/ExportForm.vue'
import CheckingBar from './CheckingBar.vue'
import ExampleCopy from './ExampleCopy.vue'
import InterlinearSentence from './InterlinearSentence.vue'
import OtherModels from './OtherModels.vue'
import SlipList from './SlipList.vue'
import TokenForm from './TokenForm.vue'
import { PAGE, startEditing } from './editing'
import { KEYS } from './keys'
import { useTexts } from './state'

const { text, model } = defineProps<{ text: TextOverview; model: ModelOverview }>()
const [models, texts] = [useModels(), useTexts()]
const editing = startEditing(() => text, model.id)
const { ids } = editing
const stop = computed(() => editing.chosen?.row ?? editing.page?.sentences[0]?.tokens[0].row ?? 0)
const unit = computed(() => ((editing.page?.lines.length ?? 1) > 1 ? 'word' : 'tag'))

const retraining = useAction(async () => {
  const id = await api.texts.retrain(ids)
  if (id !== undefined && models.page === ids.modelId) texts.continueWith(id)
})
</script>

<template>
  <div class="stack">
    <WorkProgress task="training" />
    <WorkProgress task="applying" />
    <div class="with-aside">
      <section class="stack">
        <div class="row spread">
          <h2>
            <bdi>{{ text.name }}</bdi>
          </h2>
          <div class="row">
            <button class="link" @click="texts.open()">Another text</button>
            <button class="link" @click="api.texts.delete({ textId: text.id })">
              Delete this text
            </button>
          </div>
        </div>
        <NoteBox v-if="editing.problem" problem>{{ editing.problem }}</NoteBox>
        <p v-else-if="!editing.page" class="muted" role="status">Tagging…</p>
        <template v-if="editing.page">
          <CheckingBar />
          <SlipList v-if="editing.order === 'slips'" />
          <ul aria-label="Sentences">
            <InterlinearSentence
              v-for="sentence in editing.page.sentences"
              :key="sentence.number"
              :sentence
              :lines="editing.page.lines"
              :stop
            />
          </ul>
          <PageTurner v-model="texts.start" :total="editing.page.total" :size="PAGE" />
        </template>
      </section>
      <div class="stack aside">
        <TokenForm v-if="editing.chosen" :key="editing.chosen.row" :token="editing.chosen" />
        <ExampleCopy v-if="editing.sentence" :sentence="editing.sentence" />
        <p v-if="!editing.chosen" class="help">
          Click a word to change it. What is <i>dotted and in italics</i> is a guess, with “?” where
          the model is unsure. What is <b>bold</b> is yours, and the rest is the file’s.
        </p>
        <details>
          <summary>Keys</summary>
          <dl class="help">
            <template v-for="[key, effect] in KEYS" :key>
              <dt>{{ key }}</dt>
              <dd>{{ effect }}</dd>
            </template>
          </dl>
        </details>
        <div class="panel stack">
          <OtherModels :text :model />
          <NButton
            :disabled="model.datasetId === undefined"
            :loading="retraining.waiting.value"
            @click="retraining.perform"
          >
            Retrain with your tags
          </NButton>
          <p v-if="model.datasetId === undefined" class="help">
            The project does not hold this model’s corpus.
          </p>
          <p v-else class="help">
            You have set {{ counted(text.corrections, unit) }}. The new model learns from its
            corpus, your tags and the file’s.
            <template v-if="model.facts.isEdited"
              >It keeps the rules as you have edited them.</template
            >
          </p>
          <NoteBox v-if="retraining.problem.value" problem>{{ retraining.problem.value }}</NoteBox>
          <ExportForm
            :formats="formatsForTags(text.column)"
            :usual="usualFormatForTags(text.column, text.format)"
            :save="(choice) => api.texts.export({ ...ids, ...choice })"
          />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.with-aside {
  grid-template-columns: minmax(0, 1fr) 330px;
  gap: 24px;
}
/* It scrolls by itself, so that a long form stays in reach beside any sentence. */
.aside {
  position: sticky;
  top: 16px;
  max-height: calc(100vh - 32px);
  overflow-y: auto;
}
.aside > * {
  flex: none;
}
summary {
  margin-inline: 4px;
}
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 12px;
  margin: 0;
}
dt {
  color: var(--ink);
}
dd {
  margin: 0;
}
</style>
