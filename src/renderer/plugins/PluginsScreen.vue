<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import { api } from '../api'
import { useLearners } from '../settings/learners'
import NoteBox from '../shared/NoteBox.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useWorkbench } from '../workbench'
import InstalledPlugin from './InstalledPlugin.vue'
import LearnerTable from './LearnerTable.vue'
import PluginFacts from './PluginFacts.vue'

const workbench = useWorkbench()
const learners = useLearners()
const builtIn = computed(() => learners.families.filter(({ isBuiltIn }) => isBuiltIn))
const installed = computed(
  () => workbench.registry?.plugins.filter(({ isBuiltIn }) => !isBuiltIn) ?? [],
)
const removed = ref<{ id: string; name: string }>()
const offersUndo = computed(
  () => removed.value && !installed.value.some(({ id }) => id === removed.value?.id),
)

async function remove(id: string, name = id): Promise<void> {
  await api.plugins.remove({ id })
  removed.value = { id, name }
}

async function undo(): Promise<void> {
  removed.value = undefined
  await api.plugins.undoRemove()
}
</script>

<template>
  <div v-if="workbench.registry" class="screen">
    <ScreenHeader help="installing-plugins" title="Plugins">
      Every learner comes from a plugin. Install one to compare its learners with all the others.
      <template #actions>
        <NButton @click="api.plugins.choose({ from: 'folder' })">Install from a folder…</NButton>
        <NButton type="primary" @click="api.plugins.choose({ from: 'archive' })"
          >Install a plugin…</NButton
        >
      </template>
    </ScreenHeader>

    <section class="stack">
      <h2>Installed by you</h2>
      <NoteBox v-if="offersUndo">
        Removed <bdi>{{ removed?.name }}</bdi>. Its results stay in your projects.
        <template #actions><button class="link" @click="undo">Undo</button></template>
      </NoteBox>
      <NoteBox v-for="{ id, problem } in workbench.registry.broken" :key="id" problem>
        {{ problem }}
        <template #actions>
          <button class="link" :aria-label="`Remove ${id}`" @click="remove(id)">Remove</button>
        </template>
      </NoteBox>
      <InstalledPlugin
        v-for="plugin in installed"
        :key="`${plugin.id} ${plugin.hash}`"
        :plugin
        @remove="remove(plugin.id, plugin.name)"
      />
      <p v-if="installed.length === 0" class="vacant">
        None yet. Drop a plugin’s zip, tarball or folder here.
      </p>
    </section>

    <section class="stack">
      <h2>Built in</h2>
      <section v-for="plugin in builtIn" :key="plugin.id" class="stack family">
        <h3>{{ plugin.name }}</h3>
        <LearnerTable :plugin />
        <details>
          <summary>Version and sources</summary>
          <PluginFacts :plugin />
        </details>
      </section>
    </section>
  </div>
</template>

<style scoped>
.family {
  gap: 8px;
  margin-bottom: 12px;
}
h3 {
  font-size: 16px;
}
</style>
