import { mbt } from './mbt'

export const learners = { mbt }
