import { logistic } from './logistic'
import { naiveBayes } from './naive-bayes'

export const learners = { 'naive-bayes': naiveBayes, logistic }
