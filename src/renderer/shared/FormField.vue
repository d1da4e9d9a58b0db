<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; help?: string }>()
const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <slot v-bind="{ id, 'aria-describedby': help && `${id}-help` }" />
    <p v-if="help" :id="`${id}-help`" class="help">{{ help }}</p>
  </div>
</template>

<style scoped>
.field {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
}
label {
  font-weight: 600;
}
</style>
