import { majority } from './majority'

export const learners = { majority }
