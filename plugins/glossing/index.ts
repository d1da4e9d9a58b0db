import { glosser } from './glosser'

export const learners = { glosser }
