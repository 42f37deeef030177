/** A stroke's times are read to a fraction of a frame, so no two strokes of a match share both. */
export function replayKey({ start, end }: { readonly start?: number; readonly end?: number }): string {
  return `${start} ${end}`
}
