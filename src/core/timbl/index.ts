export { settingsFor } from './features'
export { translateTimbl } from './translate'
