import type { Profile } from '../profile/profile'

export interface DatasetProfile extends Profile {
  /**
   * Whether a recipe's learned steps were fitted on all rows first. The overlap with a test file
   * is always that of the dataset's own rows.
   */
  readonly fitted: boolean
  /** What those steps could not use. */
  readonly warnings: readonly string[]
}

export interface ProfileApi {
  /** With `testFileId`, it says what that file shares with the dataset. */
  ofDataset(input: { datasetId: number; testFileId?: number }): DatasetProfile
}
