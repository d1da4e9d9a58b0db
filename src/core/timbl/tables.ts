/** The tables that TiMBL's `+v` asks for besides the predictions, by its names for them. */
export const TIMBL_TABLES = { n: 'neighbours', di: 'distances', cs: 'scores by class' } as const

export type TimblTable = (typeof TIMBL_TABLES)[keyof typeof TIMBL_TABLES]
