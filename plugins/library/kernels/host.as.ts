// What the kernel asks of JavaScript.

/** JavaScript's own, since another logarithm would differ in its last digit. */
export declare function log2(number: f64): f64
/** Throws. */
export declare function refuseMemory(): void
/** Gives the least difference. */
export declare function aimHosted(metric: i32, value: i32, heldOutLabel: i32): f64
export declare function hostedDifference(metric: i32, stored: i32): f64
/** Gives the sink's bound. */
export declare function offerHosted(sink: i32, exemplar: i32, distance: f64): f64
export declare function voteAt(distance: f64, nearest: f64, furthest: f64): f64
