import { MISSING } from '../../src/sdk'

export function shown(value: string): string {
  return value === MISSING ? '(missing)' : value
}
