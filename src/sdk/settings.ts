/** The value of a setting of any type. */
export type SettingValue =
  | number
  | string
  | boolean
  | readonly string[]
  | readonly (readonly string[])[]
  | Readonly<Record<string, string | number>>
  | Readonly<Record<string, Matrix>>
  | ChosenLearner
  | readonly ChosenLearner[]

/** The distances between some pairs of values. Each holds in both directions. */
export type Matrix = readonly (readonly [one: string, other: string, distance: number])[]

/**
 * A learner's id with some of its settings, to hand to `Context.learner`.
 * @example { id: 'ib1', settings: { k: 3 } }
 */
export interface ChosenLearner {
  readonly id: string
  readonly settings: Settings
}

/** A value for each setting, by key. A learner always gets all of its settings, already validated. */
export type Settings = Readonly<Record<string, SettingValue>>

/** One of the things that a user can choose for a setting. */
export interface Option {
  /** What the learner gets, and `--set` takes. */
  readonly value: string
  /** What a form shows. */
  readonly label: string
}

interface Described {
  /** The setting's name in forms. */
  readonly label: string
  /** One line on what the setting does, in a linguist's words. */
  readonly help: string
  /** True if few users need the setting, so that forms fold it away. */
  readonly rare?: boolean
  /** True if the learner's `predictEach` tries many values for little more than the cost of one. */
  readonly sharesWork?: boolean
  /**
   * The values that other settings must have for this one to apply, by their keys.
   * @example { vote: ['exponential-decay'] }
   */
  readonly when?: Readonly<Record<string, readonly string[]>>
  /**
   * Keeps old results as they were when a setting is added or its default changes. A run, model or
   * study folder from a version of the plugin earlier than `before` gets `value`, if it names none.
   * @example { before: '1.1.0', value: 'labels' }
   */
  readonly formerly?: { readonly before: string; readonly value: number | string | boolean }
}

/** A number, from `min` to `max` inclusive. */
export interface NumberSetting extends Described {
  readonly type: 'integer' | 'number'
  readonly default: number
  readonly min?: number
  readonly max?: number
  /** Values worth trying when tuning. */
  readonly tune?: readonly number[]
}

/** One of the options. */
export interface ChoiceSetting extends Described {
  readonly type: 'choice'
  readonly default: string
  readonly options: readonly Option[]
  /** Values worth trying when tuning. */
  readonly tune?: readonly string[]
}

/** On or off. */
export interface SwitchSetting extends Described {
  readonly type: 'switch'
  readonly default: boolean
}

/** Any text. */
export interface TextSetting extends Described {
  readonly type: 'text'
  readonly default: string
}

/**
 * A regression model in R's notation, which the form builds by clicking and `parseFormula` reads.
 * Empty by default, which stands for the model that `proposeFormula` gives.
 */
export interface FormulaSetting extends Described {
  readonly type: 'formula'
}

/** Any number of the options. */
export interface ChoicesSetting extends Described {
  readonly type: 'choices'
  readonly default: readonly string[]
  readonly options: readonly Option[]
}

/**
 * A list of combinations of the options, such as the templates of a rule learner.
 * @example [['tag-before'], ['tag-before', 'tag-after']]
 */
export interface CombinationsSetting extends Described {
  readonly type: 'combinations'
  readonly default: readonly (readonly string[])[]
  readonly options: readonly Option[]
}

/** Another learner of the given `kind`, with its own settings. */
export interface LearnerSetting extends Described {
  readonly type: 'learner'
  readonly kind: 'classifier' | 'tagger'
  readonly default: ChosenLearner
}

/** One or more learners of the given `kind`, each with its own settings. */
export interface LearnersSetting extends Described {
  readonly type: 'learners'
  readonly kind: 'classifier' | 'tagger'
  readonly default: readonly ChosenLearner[]
}

/** An option for some of the features, by feature name. Empty by default. */
export interface FeatureChoicesSetting extends Described {
  readonly type: 'feature-choices'
  readonly options: readonly Option[]
}

/** A number for some of the features, by feature name. Empty by default. */
export interface FeatureNumbersSetting extends Described {
  readonly type: 'feature-numbers'
  readonly min?: number
  readonly max?: number
}

/** A matrix for some of the features, by feature name, which the form reads from a file. Empty by default. */
export interface FeatureMatricesSetting extends Described {
  readonly type: 'feature-matrices'
}

/** An ordered list of feature names. Empty by default. */
export interface FeatureListSetting extends Described {
  readonly type: 'feature-list'
}

/**
 * The declaration of a setting, from which Kindred makes its form field, `--set` syntax and checks.
 * @example { type: 'integer', label: 'Neighbours', help: 'How many vote.', default: 1, min: 1 }
 */
export type Setting =
  | NumberSetting
  | ChoiceSetting
  | SwitchSetting
  | TextSetting
  | FormulaSetting
  | ChoicesSetting
  | CombinationsSetting
  | LearnerSetting
  | LearnersSetting
  | FeatureChoicesSetting
  | FeatureNumbersSetting
  | FeatureMatricesSetting
  | FeatureListSetting

/** A learner's settings by key, in the order in which forms show them. */
export type SettingDeclarations = Readonly<Record<string, Setting>>

type OptionOf<Declared> = Declared extends { options: readonly { value: infer Value }[] }
  ? Value
  : never

interface ValueByType<Declared> {
  integer: number
  number: number
  choice: OptionOf<Declared>
  switch: boolean
  text: string
  formula: string
  choices: readonly OptionOf<Declared>[]
  combinations: readonly (readonly OptionOf<Declared>[])[]
  learner: ChosenLearner
  learners: readonly ChosenLearner[]
  'feature-choices': Readonly<Record<string, OptionOf<Declared>>>
  'feature-numbers': Readonly<Record<string, number>>
  'feature-matrices': Readonly<Record<string, Matrix>>
  'feature-list': readonly string[]
}

/**
 * The type of the values that a learner receives, from declarations written `as const`.
 * @example const learner: Classifier<Model, SettingsOf<typeof declarations>> = { … }
 */
export type SettingsOf<Declared extends SettingDeclarations> = {
  readonly [Key in keyof Declared]: ValueByType<Declared[Key]>[Declared[Key]['type']]
}
