<script setup lang="ts">
import { computed } from 'vue'
import { changedSettings } from '../../core/learners/setting-text'
import { applies } from '../../core/learners/settings'
import type { Settings, SettingValue } from '../../sdk'
import { choiceOf, useDraft, type Entry } from './draft'
import SettingField from './SettingField.vue'

const { entry } = defineProps<{ entry: Entry; isExtra: boolean; isRemovable: boolean }>()
const settings = defineModel<Settings>({ required: true })
const draft = useDraft()

const changed = computed(() => changedSettings(entry.learner, choiceOf(entry).settings))
const shown = computed(() =>
  Object.entries(entry.learner.settings).filter(([, setting]) => applies(setting, settings.value)),
)
const common = computed(() => shown.value.filter(([, { rare }]) => !rare))
const rare = computed(() => shown.value.filter(([, { rare }]) => rare))

function change(key: string, value: SettingValue): void {
  settings.value = { ...settings.value, [key]: value }
}

/** The browser can point at a wrong field only if it is in sight. */
function reveal({ target }: Event): void {
  let part = (target as HTMLElement).closest('details')
  for (; part; part = part.parentElement?.closest('details') ?? null) part.open = true
}
</script>

<template>
  <div class="entry">
    <details :open="isExtra" @invalid.capture="reveal">
      <summary>Settings: {{ changed.join(', ') || 'the defaults' }}</summary>
      <div class="panel stack">
        <div class="fields">
          <SettingField
            v-for="[key, setting] in common"
            :key
            :setting
            :model-value="settings[key]"
            @update:model-value="change(key, $event)"
          />
        </div>
        <details v-if="rare.length > 0">
          <summary>Rarely changed</summary>
          <div class="fields">
            <SettingField
              v-for="[key, setting] in rare"
              :key
              :setting
              :model-value="settings[key]"
              @update:model-value="change(key, $event)"
            />
          </div>
        </details>
      </div>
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
