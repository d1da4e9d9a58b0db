// The plugin contract. A plugin is a manifest and one module that exports `learners`: a
// classifier or tagger for each learner id in the manifest.
export { MISSING } from './data'
export type { Column, Corpus, Labelled, Table } from './data'
export type {
  Classifier,
  Context,
  Delegate,
  Learner,
  LeaveOneOut,
  ModelSummary,
  Prediction,
  Tagger,
} from './learner'
export { CONTRACT_VERSION } from './manifest'
export type { Capabilities, LearnerManifest, Manifest } from './manifest'
export type {
  ChoiceSetting,
  FeatureChoicesSetting,
  FeatureListSetting,
  FeatureNumbersSetting,
  NumberSetting,
  Option,
  Setting,
  SettingDeclarations,
  Settings,
  SettingsOf,
  SettingValue,
  SwitchSetting,
} from './settings'
export type { BarChartView, Cell, HeatMapView, TableView, View } from './views'
