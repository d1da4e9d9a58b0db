import type { Column } from '../../../../sdk'
import type { Dataset } from '../../../data/dataset'
import { findColumn } from '../../../data/sheet'
import { combinedColumn } from '../../computed'
import { checkNameIsFree } from '../../step-data'
import type { Candidate } from './candidates'

type Named = Pick<Candidate, 'features'>

export function nameOf({ features }: Named): string {
  return features.join(' × ')
}

export function columnOf(dataset: Dataset, joint: Named): Column {
  checkNameIsFree(dataset, nameOf(joint))
  const parts = joint.features.map((name) => findColumn(dataset, name))
  return combinedColumn(nameOf(joint), parts, '_')
}

/** They follow the other features, and a class that is the last column stays so. */
export function withColumns(dataset: Dataset, added: readonly Column[]): Dataset {
  const { columns, roles } = dataset
  const at = columns.length - Number(columns[columns.length - 1].name === roles.class)
  return { ...dataset, columns: columns.toSpliced(at, 0, ...added) }
}
