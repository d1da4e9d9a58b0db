import { logistic } from './logistic'
import { maxent } from './maxent'
import { naiveBayes } from './naive-bayes'

export const learners = { 'naive-bayes': naiveBayes, logistic, maxent }
