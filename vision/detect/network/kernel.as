// AssemblyScript. `node scripts/build-kernels.js` compiles it into kernel.json.

// One layer on a square of 16-bit pixels, four pixels and eight channels at a time.
// `weights` holds the biases as i32, then for each eight outputs the i16 weights by row, column, pair of inputs and output.
export function convolve(
  input: usize, side: i32, inputs: i32, weights: usize, kernel: i32, stride: i32, dilation: i32,
  output: usize, outputs: i32, shift: i32, floor: i32,
): void {
  const outSide = (side - dilation * (kernel - 1) - 1) / stride + 1
  const last = outSide * outSide - 1
  const pixel = inputs * 2
  const least = i16x8.splat(<i16>floor)
  for (let first = 0; first <= last; first += 4) {
    const a = input + corner(first, outSide, side, stride) * pixel
    const b = input + corner(min(first + 1, last), outSide, side, stride) * pixel
    const c = input + corner(min(first + 2, last), outSide, side, stride) * pixel
    const d = input + corner(min(first + 3, last), outSide, side, stride) * pixel
    let w = weights + outputs * 4
    for (let channel = 0; channel < outputs; channel += 8) {
      let a0 = v128.load(weights + channel * 4), a1 = v128.load(weights + channel * 4, 16)
      let b0 = a0, b1 = a1, c0 = a0, c1 = a1, d0 = a0, d1 = a1
      // Without dilation a row of the kernel is one run of memory.
      const runs = dilation == 1 ? 1 : kernel
      const run = dilation == 1 ? kernel * pixel : pixel
      for (let row = 0; row < kernel; row++) {
        for (let column = 0; column < runs; column++) {
          let at = (row * side + column) * dilation * pixel
          for (const end = at + run; at < end; at += 4, w += 32) {
            const w0 = v128.load(w), w1 = v128.load(w, 16)
            let x = v128.load32_splat(a + at)
            a0 = i32x4.add(a0, i32x4.dot_i16x8_s(x, w0)); a1 = i32x4.add(a1, i32x4.dot_i16x8_s(x, w1))
            x = v128.load32_splat(b + at)
            b0 = i32x4.add(b0, i32x4.dot_i16x8_s(x, w0)); b1 = i32x4.add(b1, i32x4.dot_i16x8_s(x, w1))
            x = v128.load32_splat(c + at)
            c0 = i32x4.add(c0, i32x4.dot_i16x8_s(x, w0)); c1 = i32x4.add(c1, i32x4.dot_i16x8_s(x, w1))
            x = v128.load32_splat(d + at)
            d0 = i32x4.add(d0, i32x4.dot_i16x8_s(x, w0)); d1 = i32x4.add(d1, i32x4.dot_i16x8_s(x, w1))
          }
        }
      }
      // Up to three pixels past the end are written, and never read.
      const to = output + (first * outputs + channel) * 2
      v128.store(to, narrowed(a0, a1, shift, least))
      v128.store(to + outputs * 2, narrowed(b0, b1, shift, least))
      v128.store(to + outputs * 4, narrowed(c0, c1, shift, least))
      v128.store(to + outputs * 6, narrowed(d0, d1, shift, least))
    }
  }
}

@inline function corner(index: i32, outSide: i32, side: i32, stride: i32): i32 {
  return ((index / outSide) * side + (index % outSide)) * stride
}

@inline function narrowed(low: v128, high: v128, shift: i32, least: v128): v128 {
  return i16x8.max_s(i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift)), least)
}
