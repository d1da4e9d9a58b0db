import { c45 } from './c45'
import { c45Rules } from './c45-rules'
import { ripper } from './ripper'

export const learners = { c45, 'c45-rules': c45Rules, ripper }
