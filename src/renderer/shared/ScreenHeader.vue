<script setup lang="ts">
defineProps<{
  title: string
  /** What the screen could show in place of `current`. */
  others?: { label: string; current: number; all: readonly { id: number; name: string }[] }
}>()
defineEmits<{ choose: [id: number] }>()
</script>

<template>
  <header>
    <div class="row spread">
      <h1>
        <bdi>{{ title }}</bdi>
      </h1>
      <div class="row">
        <select
          v-if="others && others.all.length > 1"
          :aria-label="others.label"
          :value="others.current"
          @change="$emit('choose', Number(($event.target as HTMLSelectElement).value))"
        >
          <option v-for="{ id, name } in others.all" :key="id" :value="id">{{ name }}</option>
        </select>
        <slot name="actions" />
      </div>
    </div>
    <p class="muted"><slot /></p>
  </header>
</template>

<style scoped>
header {
  display: grid;
  gap: 4px;
}
select {
  max-width: 240px;
  min-height: 34px;
}
</style>
