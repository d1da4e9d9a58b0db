import { tbl } from './tbl'
import { unsupervised } from './unsupervised/train'

export const learners = { tbl, 'tbl-unsupervised': unsupervised }
