import { version } from '../../package.json'
import type { Software } from '../core/dashboard/analysis'
import type { Registry } from './registry'

export function softwareOf({ citations }: Registry): Software {
  return { version, manifests: citations }
}
