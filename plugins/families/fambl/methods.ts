// One learner has two methods. Only a soft model says which it has.
import type { Classifier, SettingsOf } from '../../../src/sdk'
import type { famblSettings } from '../settings'
import { soft } from '../soft/soft'
import { fambl } from './fambl'

type Method = Classifier<object, SettingsOf<typeof famblSettings>>

function methodOf(model: object): Method {
  return 'method' in model ? soft : fambl
}

export const famblByMethod: Method = {
  train: (data, settings, context) =>
    (settings.method === 'soft' ? soft : fambl).train(data, settings, context),
  predict: (model, ...rest) => methodOf(model).predict(model, ...rest),
  summarise: (model) => methodOf(model).summarise(model),
  views: (model, ...rest) => methodOf(model).views?.(model, ...rest) ?? [],
  explain: (model, ...rest) => methodOf(model).explain?.(model, ...rest) ?? [],
  covered: (model, ...rest) => methodOf(model).covered?.(model, ...rest) ?? new Int32Array(0),
  account: (model, ...rest) => methodOf(model).account?.(model, ...rest) ?? { methods: '' },
}
