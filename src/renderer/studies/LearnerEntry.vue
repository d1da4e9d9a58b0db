<script setup lang="ts">
import { computed } from 'vue'
import { changedSettings } from '../../core/learners/setting-text'
import type { Settings } from '../../sdk'
import SettingsForm from '../settings/SettingsForm.vue'
import { useDraft, type Entry } from './draft'

const { entry } = defineProps<{ entry: Entry; isExtra: boolean; isRemovable: boolean }>()
const settings = defineModel<Settings>({ required: true })
const draft = useDraft()

const changed = computed(() => changedSettings(entry.learner, settings.value))
</script>

<template>
  <div class="entry">
    <details :open="isExtra">
      <summary>Settings: {{ changed.join(', ') || 'the defaults' }}</summary>
      <SettingsForm
        v-model="settings"
        class="panel"
        :learner="entry.learner"
        :features="draft.features"
      />
    </details>
    <button
      v-if="isRemovable"
      type="button"
      class="link remove"
      @click="draft.remove(({ key }) => key === entry.key)"
    >
      Remove
    </button>
  </div>
</template>

<style scoped>
.entry {
  position: relative;
}
.entry > details > summary {
  margin-right: 72px;
  overflow-wrap: anywhere;
}
.remove {
  position: absolute;
  top: 0;
  right: 0;
}
</style>
