<script lang="ts">
export interface MenuItem {
  readonly label: string
  readonly help?: string
  /** A heading that it shares with its neighbours. */
  readonly group?: string
  readonly disabled?: boolean
  choose(): unknown
}
</script>

<script setup lang="ts">
import { NButton } from 'naive-ui'
import { nextTick, ref, useId } from 'vue'

/** A quiet button shows only an icon, and goes by its label. */
defineProps<{ label: string; items: readonly MenuItem[]; quiet?: boolean; disabled?: boolean }>()

const id = useId()
const menu = ref<HTMLElement>()
const isOpen = ref(false)

async function toggle({ newState }: ToggleEvent): Promise<void> {
  isOpen.value = newState === 'open'
  await nextTick()
  if (isOpen.value) step(1)
}

function step(by: number): void {
  const buttons = [...(menu.value?.querySelectorAll<HTMLElement>('button:enabled') ?? [])]
  const at = buttons.indexOf(document.activeElement as HTMLElement)
  buttons.at((at + by) % buttons.length)?.focus()
}

function choose(item: MenuItem): unknown {
  menu.value?.hidePopover()
  return item.choose()
}
</script>

<template>
  <NButton
    :quaternary="quiet"
    :size="quiet ? 'small' : undefined"
    :class="{ quiet }"
    :title="quiet ? label : undefined"
    :aria-label="label"
    aria-haspopup="menu"
    :popovertarget="id"
    :disabled
  >
    <slot>{{ label }}</slot>
  </NButton>
  <div :id ref="menu" popover class="menu" @toggle="toggle">
    <div
      v-if="isOpen"
      role="menu"
      :aria-label="label"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.tab="menu?.hidePopover()"
    >
      <template v-for="(item, at) in items" :key="at">
        <p v-if="item.group !== items[at - 1]?.group" class="help group" aria-hidden="true">
          {{ item.group }}
        </p>
        <button
          role="menuitem"
          :aria-label="item.label"
          :aria-description="item.help"
          :disabled="item.disabled"
          @click="choose(item)"
        >
          {{ item.label }}
          <span v-if="item.help" class="help">{{ item.help }}</span>
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.quiet {
  padding: 0 6px;
  color: var(--muted);
}
.menu {
  inset: auto;
  width: max-content;
  min-width: 180px;
  max-width: 560px;
  max-height: calc(100% - 16px);
  margin: 4px 0;
  padding: 4px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--paper);
  color: var(--ink);
  box-shadow: 0 4px 20px #0003;
  position-area: bottom span-left;
  position-try: most-height flip-block;
}
.menu button {
  display: grid;
  width: 100%;
  padding: 4px 10px;
  border: 0;
  border-radius: 5px;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
}
.menu button:enabled:is(:hover, :focus-visible) {
  outline-offset: -2px;
  background: var(--panel);
  cursor: pointer;
}
.menu button:disabled {
  opacity: 0.5;
}
.group {
  padding: 4px 10px 2px;
  font-weight: 600;
}
.group:not(:first-child) {
  margin-top: 4px;
  border-top: 1px solid var(--line);
  padding-top: 8px;
}
</style>
