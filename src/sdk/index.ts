// The plugin contract. A plugin is a manifest and one module that exports `learners`: a
// `Classifier`, `Regressor`, `Transducer`, `Tagger` or `FormTagger` for each learner id in the manifest.
export type { Cost, Costs } from './costs'
export { looksMissing, MISSING, UNTAGGED } from './data'
export type { Column, Corpus, Labelled, Lexicon, MorphEntry, OutcomeKind, Table } from './data'
export type { Formula, GroupTerm, Term, Transform, Variable } from './formula/formula'
export { columnsIn, mapVariables, parseFormula, variablesIn } from './formula/parse'
export { proposeFormula } from './formula/propose'
export { quotedName } from './formula/syntax'
export { termKey, termName, variableName, writeFormula } from './formula/write'
export { groupBy } from './group-by'
export { membersOfNodes } from './joins'
export type { Join } from './joins'
export type {
  AnyPrediction,
  Classifier,
  Context,
  Delegate,
  FormPrediction,
  FormTagger,
  Learner,
  LeaveOneOut,
  ModelAccount,
  ModelFit,
  ModelSummary,
  Neighbour,
  NumberPrediction,
  Prediction,
  Regressor,
  Tagger,
  Transducer,
  Tried,
} from './learner'
export { CONTRACT_VERSION } from './manifest'
export type { Capabilities, DataKind, LearnerManifest, Manifest, Preset } from './manifest'
export { isBoundary, naturalClassesIn, phoneticColumns } from './phonology/columns'
export { phonologyOf } from './phonology/phonology'
export type { Phonology } from './phonology/phonology'
export type { FeatureTable } from './phonology/table'
export type { Bounds, Condition, Rule, RuleList, RuleParts, Subject } from './rules'
export type {
  ChoiceSetting,
  ChoicesSetting,
  ChosenLearner,
  CombinationsSetting,
  FeatureChoicesSetting,
  FeatureListSetting,
  FeatureMatricesSetting,
  FeatureNumbersSetting,
  FormulaSetting,
  LearnerSetting,
  LearnersSetting,
  Matrix,
  NumberSetting,
  Option,
  Setting,
  SettingDeclarations,
  Settings,
  SettingsOf,
  SettingValue,
  SwitchSetting,
  TextSetting,
} from './settings'
export {
  boundariesOf,
  cellOfParts,
  isGrammatical,
  MORPH_GLOSSES,
  MORPH_TAGS,
  MORPHS,
  partsOf,
  signsOf,
  UNKNOWN_GLOSS,
} from './text/glosses'
export { printedLetter } from './text/letters'
export { guessSegmenting, joinSegments, segmenterOf } from './text/segments'
export { commaFor, memberText, setText } from './text/sets'
export { aroundShared } from './text/shared-stretch'
export type { Pair, Sides } from './text/shared-stretch'
export type { Cutting, Segmenter, Segmenting } from './text/segments'
export { vowelsIn, vowelTest } from './text/vowels'
export type {
  BarChartView,
  Cell,
  Estimate,
  Examples,
  HeatMapView,
  IntervalChartView,
  LineChartView,
  NodeDistribution,
  RuleListView,
  ScatterPlotView,
  TableView,
  TextView,
  TreeNode,
  TreeView,
  ValueClassesView,
  View,
  WordPlaces,
} from './views'
