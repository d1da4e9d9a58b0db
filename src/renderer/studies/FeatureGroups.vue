<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref } from 'vue'
import type { FeatureGroup } from '../../core/studies/variation'
import FormField from '../shared/FormField.vue'

const { features } = defineProps<{ features: readonly string[] }>()
const groups = defineModel<readonly FeatureGroup[]>({ required: true })
const isAdding = ref(false)
const name = ref('')
const ticked = ref<string[]>([])

function add(): void {
  if (ticked.value.length < 2) return
  const members = features.filter((feature) => ticked.value.includes(feature))
  groups.value = [
    ...groups.value,
    { name: name.value.trim() || members.join(' + '), features: members },
  ]
  name.value = ''
  ticked.value = []
  isAdding.value = false
}
</script>

<template>
  <div class="stack">
    <div v-for="(group, at) in groups" :key="at" class="row spread">
      <p>
        <strong
          ><bdi>{{ group.name }}</bdi></strong
        >: <bdi>{{ group.features.join(', ') }}</bdi>
      </p>
      <button type="button" class="link" @click="groups = groups.toSpliced(at, 1)">Remove</button>
    </div>
    <template v-if="isAdding">
      <fieldset>
        <legend>Features of the group</legend>
        <div class="checklist members">
          <label v-for="feature in features" :key="feature" class="choice">
            <input v-model="ticked" type="checkbox" :value="feature" />
            <bdi>{{ feature }}</bdi>
          </label>
        </div>
      </fieldset>
      <div class="row naming">
        <FormField v-slot="field" label="Name of the group">
          <input v-bind="field" v-model="name" dir="auto" @keydown.enter.prevent="add" />
        </FormField>
        <NButton :disabled="ticked.length < 2" @click="add">Add this group</NButton>
        <NButton @click="isAdding = false">Cancel</NButton>
      </div>
    </template>
    <button v-else type="button" class="link" @click="isAdding = true">
      + Treat several features as a group too
    </button>
  </div>
</template>

<style scoped>
.stack > .link {
  align-self: start;
}
.members {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  overflow-y: auto;
}
.naming {
  align-items: end;
}
</style>
