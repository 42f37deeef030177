// OpenCV has both, but loading it costs more CPU than finding the balls does.

/** A grid of cells whose channels are interleaved. */
export interface Shape {
  readonly columns: number
  readonly rows: number
  readonly channels: number
}

/** The mean of the square round each cell, with the grid mirrored at its edges. `side` is odd. */
export function boxMean(cells: Float32Array, { columns, rows, channels }: Shape, side: number): Float32Array {
  const line = columns * channels
  const across = new Float32Array(cells.length)
  const means = new Float32Array(cells.length)
  const alongRow = mirroredOffsets(columns, side, channels)
  const alongColumn = mirroredOffsets(rows, side, line)
  for (let start = 0; start < cells.length; start += line) {
    for (let channel = 0; channel < channels; channel++) slideMean(cells, across, start + channel, alongRow, side)
  }
  for (let start = 0; start < line; start++) slideMean(across, means, start, alongColumn, side)
  return means
}

/** The median of the square round each cell, with the grid's edges carried on. `side` is odd. */
export function boxMedian(cells: Uint8Array, { columns, rows, channels }: Shape, side: number): Uint8Array {
  const line = columns * channels
  const medians = new Uint8Array(cells.length)
  const alongRow = clampedOffsets(columns, side, channels)
  const alongColumn = clampedOffsets(rows, side, line)
  for (let row = 0; row < rows; row++) {
    const band = alongColumn.subarray(row, row + side)
    for (let channel = 0; channel < channels; channel++) {
      slideMedian(cells.subarray(channel), medians.subarray(row * line + channel), alongRow, band)
    }
  }
  return medians
}

/** Where each of a run of cells is, from half a window before the first to half a window after the last. */
function paddedOffsets(count: number, side: number, offsetOf: (index: number) => number): Int32Array {
  return Int32Array.from({ length: count + side - 1 }, (_, i) => offsetOf(i - (side >> 1)))
}

function clampedOffsets(count: number, side: number, stride: number): Int32Array {
  return paddedOffsets(count, side, (index) => stride * Math.max(0, Math.min(count - 1, index)))
}

function mirroredOffsets(count: number, side: number, stride: number): Int32Array {
  const period = Math.max(1, 2 * count - 2)
  return paddedOffsets(count, side, (index) => {
    const turn = Math.abs(index) % period
    return stride * Math.min(turn, period - turn)
  })
}

function slideMean(from: Float32Array, to: Float32Array, start: number, offsets: Int32Array, side: number): void {
  let sum = 0
  for (let i = 0; i < offsets.length; i++) {
    sum += from[start + offsets[i]]
    if (i < side - 1) continue
    to[start + offsets[i - (side >> 1)]] = sum / side
    sum -= from[start + offsets[i - side + 1]]
  }
}

const counts = new Uint16Array(256)

/** Huang's method: the median of a window's histogram moves little as the window slides. */
function slideMedian(from: Uint8Array, to: Uint8Array, offsets: Int32Array, band: Int32Array): void {
  const side = band.length
  const rank = (side * side) >> 1
  let level = 0
  let below = 0
  counts.fill(0)
  for (let i = 0; i < offsets.length; i++) {
    for (let k = 0; k < side; k++) {
      const entering = from[band[k] + offsets[i]]
      counts[entering]++
      if (entering < level) below++
      if (i < side) continue
      const leaving = from[band[k] + offsets[i - side]]
      counts[leaving]--
      if (leaving < level) below--
    }
    if (i < side - 1) continue
    while (below > rank) below -= counts[--level]
    while (below + counts[level] <= rank) below += counts[level++]
    to[offsets[i - (side >> 1)]] = level
  }
}
