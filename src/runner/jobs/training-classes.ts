import type { Dataset } from '../../core/data/dataset'
import { byCount, classCounts, commonestClasses } from '../../core/outcomes/form/fitting'
import type { TrainingClasses } from '../../core/outcomes/outcome'
import { linkedGroups } from '../../core/splits/groups'
import type { Fold } from '../../core/splits/split'

/** In leave-one-out, neither the row nor any that is kept together with it is counted. */
export function trainingClassesOf(
  dataset: Dataset,
  { train, test, leaveOneOut }: Fold,
): TrainingClasses {
  let all: string[] | undefined
  if (!leaveOneOut) return () => (all ??= commonestClasses(dataset, train))
  let counts: Int32Array | undefined
  let groups: Map<number, number[]> | undefined
  return (row) => {
    counts ??= classCounts(dataset, train)
    groups ??= new Map(
      linkedGroups(dataset, test)?.flatMap((rows) => rows.map((one) => [one, rows])),
    )
    const heldOut = classCounts(dataset, groups.get(row) ?? [row])
    return byCount(
      dataset,
      counts.map((count, code) => count - heldOut[code]),
    )
  }
}
