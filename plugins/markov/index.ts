import { bigram, tnt } from './taggers'

export const learners = { bigram, tnt }
