/** What a learner calls its boxes. */
export interface Wording {
  /** The id of its list. */
  readonly id: string
  /** Both with a capital, for headings. */
  readonly one: string
  readonly many: string
  /** Which of several that are equally near decides: "the smallest". */
  readonly tie: string
}
