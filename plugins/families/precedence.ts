// The order of a list, in which the first of equally near boxes decides.
import { laplaceAccuracy } from './evidence'
import type { Pooled } from './hapaxes'
import { figure, type Basis, type Entry, type OrderedModel } from './model'
import { BoxSpace } from './space/box-space'
import { packedExamples } from './views/shown'

/** What gives a box its merit: its Laplace accuracy on the training data, or its size. */
export type Precedence = 'evidence' | 'smallest'

/** The smaller a box, the stronger its claim. @param size In bits. */
export function meritOfSize(size: number): number {
  return 1 / (1 + size)
}

/** Gives boxes that are in the pooled codes their merits. */
export function rated<Kind extends Omit<Entry, 'merit'>>(
  entries: readonly Kind[],
  precedence: Precedence,
  pooled: Pooled,
): (Kind & Entry)[] {
  if (precedence === 'smallest') {
    const space = new BoxSpace(pooled.geometry, pooled.data)
    return entries.map((entry) => ({ ...entry, merit: meritOfSize(space.sizeOf(entry.box)) }))
  }
  const classCount = pooled.data.classes.values.length
  return entries.map((entry) => ({
    ...entry,
    merit: laplaceAccuracy(pooled.evidence.test(entry.box, entry.label), classCount),
  }))
}

/** Lists boxes by merit. Of equals, those of a commoner class come first; the rest keep their order. */
export function inPrecedence<Kind extends Entry>(
  entries: readonly Kind[],
  { frequencies }: Basis,
): Kind[] {
  return entries.toSorted(
    (a, b) => b.merit - a.merit || frequencies[b.label] - frequencies[a.label],
  )
}

/** A model's list, from boxes that were learned in the pooled codes. */
export function columnsOf(
  entries: readonly Entry[],
  pooled: Pooled,
): Pick<OrderedModel, 'boxes' | 'labels' | 'merits' | 'examples'> {
  return {
    boxes: entries.map(({ box, label }) => pooled.restore(box, label)),
    labels: new Int32Array(entries.map(({ label }) => label)),
    merits: figure(entries, ({ merit }) => merit),
    examples: packedExamples(entries, ({ seed }) => (seed === undefined ? [] : [seed])),
  }
}

/** Shows the merits of a list that is in order of evidence. */
export function withAccuracy<Kind extends OrderedModel>(model: Kind): Kind {
  return { ...model, figures: { ...model.figures, 'Laplace accuracy': model.merits } }
}
