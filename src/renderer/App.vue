<script setup lang="ts">
import { NConfigProvider } from 'naive-ui'
import { ref, watch, watchEffect } from 'vue'
import DataScreen from './data/DataScreen.vue'
import DropTarget from './frame/DropTarget.vue'
import MessageTray from './frame/MessageTray.vue'
import SideBar from './frame/SideBar.vue'
import ImportScreen from './import/ImportScreen.vue'
import ModelsScreen from './models/ModelsScreen.vue'
import InstallDialog from './plugins/InstallDialog.vue'
import PluginsScreen from './plugins/PluginsScreen.vue'
import ResultsScreen from './results/ResultsScreen.vue'
import StudiesScreen from './studies/StudiesScreen.vue'
import { naiveTheme } from './theme'
import WelcomeScreen from './welcome/WelcomeScreen.vue'
import { useWorkbench } from './workbench'

const screens = {
  Data: DataScreen,
  Studies: StudiesScreen,
  Results: ResultsScreen,
  Models: ModelsScreen,
  Plugins: PluginsScreen,
}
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
      <SideBar v-if="workbench.project" :project="workbench.project" />
      <main ref="main">
        <ImportScreen
          v-if="workbench.importing"
          :key="workbench.importing.file.ticket"
          v-bind="workbench.importing"
        />
        <component
          :is="screens[workbench.screen]"
          v-else-if="workbench.project"
          :key="workbench.project.file"
        />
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
}
</style>
