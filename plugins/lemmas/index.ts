import { lemmatiser } from './lemmatiser'

export const learners = { lemmatiser }
