import { majority } from './majority'
import { mostFrequentTag } from './most-frequent-tag'

export const learners = { majority, 'most-frequent-tag': mostFrequentTag }
