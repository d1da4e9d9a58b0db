// What the manifests of several taggers share.

export const TAGGER_CAPABILITIES = {
  numericFeatures: false,
  missingValues: true,
  instanceWeights: false,
  lexicon: true,
} as const

const NEAREST_COUNT_MOST = { metric: 'mvdm', vote: 'inverse-distance' }

/** MBT's "tuned" preset, which is also a member of the usual ensemble. */
export const TUNED_MBT = {
  knownFeatures: ['ambitag', 'word', 'tag-1', 'ambitag+1', 'word-1', 'word+1'],
  unknownFeatures: [
    ...['tag-1', 'ambitag+1', 'first-1', 'first-2'],
    ...['last-5', 'last-4', 'last-3', 'last-2', 'last-1', 'hyphen', 'capital', 'digit'],
  ],
  knownLearner: { id: 'tribl2', settings: { ...NEAREST_COUNT_MOST, k: 5 } },
  unknownLearner: { id: 'ib1', settings: { ...NEAREST_COUNT_MOST, k: 9 } },
  frequentWords: 500,
  furtherReach: 2,
}
