import { ensemble } from './ensemble'

export const learners = { 'tagger-ensemble': ensemble }
