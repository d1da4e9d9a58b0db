<script setup lang="ts">
import { NConfigProvider } from 'naive-ui'
import { defineAsyncComponent, ref, watch, watchEffect } from 'vue'
import DropTarget from './frame/DropTarget.vue'
import MessageTray from './frame/MessageTray.vue'
import SideBar from './frame/SideBar.vue'
import InstallDialog from './plugins/InstallDialog.vue'
import { naiveTheme } from './theme'
import WelcomeScreen from './welcome/WelcomeScreen.vue'
import { useWorkbench } from './workbench'

// The first screen does not wait for the others, which load while it is being read.
const loadScreens = (): Promise<object> => import('./frame/ProjectScreens.vue')
const ProjectScreens = defineAsyncComponent(loadScreens)
requestIdleCallback(() => document.fonts.ready.then(loadScreens))

const workbench = useWorkbench()
const main = ref<HTMLElement>()

watchEffect(() => {
  document.title = workbench.project ? `${workbench.project.name} – Kindred` : 'Kindred'
})
watch([() => workbench.screen, () => workbench.importing], () => main.value?.scrollTo(0, 0))
</script>

<template>
  <NConfigProvider v-bind="naiveTheme" abstract preflight-style-disabled>
    <DropTarget class="frame">
      <SideBar v-if="workbench.project && !workbench.opening" :project="workbench.project" />
      <main ref="main">
        <ProjectScreens v-if="(workbench.importing || workbench.project) && !workbench.opening" />
        <WelcomeScreen v-else />
      </main>
      <InstallDialog
        v-if="workbench.offer"
        :key="workbench.offer.ticket"
        :offer="workbench.offer"
      />
      <MessageTray />
    </DropTarget>
  </NConfigProvider>
</template>

<style scoped>
.frame {
  display: flex;
  height: 100vh;
}
main {
  position: relative;
  flex: 1;
  min-width: 0;
  overflow-y: auto;
  scrollbar-gutter: stable;
}
</style>
