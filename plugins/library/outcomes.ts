import type { AnyPrediction, Classifier, Labelled, Learner, Regressor, Table } from '../../src/sdk'

/** A model of numbers says so. A model of classes says nothing, as the stored ones do. */
export interface NumberModel {
  readonly outcome: 'number'
}

/** The answer of each row, where the outcome is a number. */
export function numbersOf({ classes }: Labelled): Float64Array {
  return Float64Array.from(classes.codes, (code) => classes.numbers[code])
}

type Optional = 'views' | 'explain' | 'leaveOneOut'
type Complete<Part extends Learner<Table, unknown, never, unknown>> = Part &
  Required<Pick<Part, Optional>>

/** One learner that is the classifier or the regressor, according to what it is trained on. */
export function classesOrNumbers<Classes extends object, Numbers extends NumberModel, Chosen>(
  classifier: Classifier<Classes, Chosen>,
  regressor: Regressor<Numbers, Chosen>,
): Learner<Table, Classes | Numbers, Chosen, AnyPrediction> {
  type Either = Complete<Learner<Table, Classes | Numbers, Chosen, AnyPrediction>>
  const of = (subject: object): Either =>
    ('outcome' in subject && subject.outcome === 'number' ? regressor : classifier) as Either
  return {
    train: (data, settings, context) => of(data).train(data, settings, context),
    predict: (model, items, context) => of(model).predict(model, items, context),
    predictEach: (data, candidates, items, context) =>
      of(data).predictEach?.(data, candidates, items, context) ?? [],
    summarise: (model) => of(model).summarise(model),
    views: (model, context) => of(model).views(model, context),
    explain: (model, items, context, row) => of(model).explain(model, items, context, row),
    neighbours: (model, items, context) => of(model).neighbours?.(model, items, context) ?? [],
    leaveOneOut: {
      neighbours: (model, data, context) =>
        of(model).leaveOneOut.neighbours?.(model, data, context) ?? [],
      predict: (model, data, context) => of(model).leaveOneOut.predict(model, data, context),
      predictEach: (data, candidates, context) =>
        of(data).leaveOneOut.predictEach?.(data, candidates, context) ?? [],
      explain: (model, data, row, context) =>
        of(model).leaveOneOut.explain?.(model, data, row, context) ?? [],
    },
  }
}
