<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, onMounted, ref } from 'vue'
import type { PluginOffer } from '../../core/bridge'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import { useWorkbench } from '../workbench'
import LearnerTable from './LearnerTable.vue'
import PluginFacts from './PluginFacts.vue'

const { offer } = defineProps<{ offer: PluginOffer }>()
const workbench = useWorkbench()
const dialog = ref<HTMLDialogElement>()
const verb = computed(() => (offer.replaces ? 'Update' : 'Install'))
onMounted(() => dialog.value?.showModal())

const { perform, problem, waiting } = useAction(async () => {
  await api.plugins.install({ ticket: offer.ticket })
  dialog.value?.close()
})

async function leave(): Promise<void> {
  workbench.offer = undefined
  await api.plugins.cancel()
}
</script>

<template>
  <dialog ref="dialog" aria-labelledby="offer-title" @close="leave">
    <h2 id="offer-title">
      {{ verb }} <bdi>{{ offer.plugin.name }}</bdi>?
    </h2>
    <div class="stack content" tabindex="0" role="group" aria-label="About this plugin">
      <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
      <NoteBox v-else-if="offer.replaces?.hash === offer.plugin.hash">
        You already have this very plugin.
      </NoteBox>
      <NoteBox v-else-if="offer.replaces">
        It replaces {{ offer.replaces.name }} {{ offer.replaces.version }}. Your results stay
        readable, but resuming or explaining them needs the plugin that made them.
      </NoteBox>
      <PluginFacts :plugin="offer.plugin" />
      <LearnerTable :plugin="offer.plugin" />
    </div>
    <footer>
      <p class="help" role="status">
        {{
          waiting ? 'Checking its learners…' : 'Kindred first checks its learners on made-up data.'
        }}
      </p>
      <NButton autofocus @click="dialog?.close()">Cancel</NButton>
      <NButton type="primary" :disabled="waiting" @click="perform">{{ verb }}</NButton>
    </footer>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 16px;
  width: min(720px, 90vw);
  padding: 24px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--paper);
  color: inherit;
}
dialog::backdrop {
  background: rgb(0 0 0 / 45%);
}
.content {
  gap: 16px;
  overflow-y: auto;
}
footer {
  display: grid;
  grid-template-columns: 1fr auto auto;
  align-items: center;
  gap: 12px;
}
</style>
