import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import './styles/base.css'
import './styles/forms.css'
import './styles/tables.css'
import { useWorkbench } from './workbench'

const app = createApp(App).use(createPinia())
const workbench = useWorkbench()
// An event handler need not catch: whatever it throws is shown to the user.
app.config.errorHandler = workbench.complain
window.kindred.listen(workbench.receive)
app.mount('#app')
