/** A picture described by its numbers. The interface draws it. */
export type Figure = { kind: 'ten-frames'; parts: number[] };
