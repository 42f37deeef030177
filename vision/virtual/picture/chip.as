// AssemblyScript: the virtual camera's work on every pixel. `node scripts/build-kernels.js` compiles it into chip.json.
import { clamp, four, mix, whole } from './vectors'

// Blocks of 8 by 8 floats.
const COSINES = memory.data(256, 16), TURNED = memory.data(256, 16), BLOCK = memory.data(256, 16)
const HALF_WAY = memory.data(256, 16), BEFORE = memory.data(256, 16)
// Rows of 16 bytes, for a block at the picture's edge.
const SOURCE = memory.data(16 * 12, 16), TARGET = memory.data(16 * 8, 16)
// A coefficient rounds up only this near the next step. The wide dead zone drops noise, and leaves faint trails.
const ROUNDING: f32 = 0.25

// The orthonormal DCT-II, one frequency a row, and its transpose.
for (let frequency = 0; frequency < 8; frequency++) {
  for (let at = 0; at < 8; at++) {
    const cosine = <f32>(Math.sqrt((frequency ? 2.0 : 1.0) / 8) * Math.cos((Math.PI * frequency * (at + 0.5)) / 8))
    store<f32>(COSINES + 4 * (8 * frequency + at), cosine)
    store<f32>(TURNED + 4 * (8 * at + frequency), cosine)
  }
}

// Reads one square of a plane, moved right by `du` and down by `dv`, times `gain` about `zero`, with noise added.
// With a `step`, the target gets only as near to that as a video codec's quantiser lets it.
export function read(
  from: usize, to: usize, width: i32, height: i32, left: i32, top: i32, side: i32,
  du: f32, dv: f32, zero: f32, gain: f32, noise: usize, step: f32,
): void {
  const wholeU = floor(-du), wholeV = floor(-dv)
  const across = f32x4.splat(-du - wholeU), down = f32x4.splat(-dv - wholeV)
  const scale = f32x4.splat(gain), lift = f32x4.splat(zero - zero * gain)
  const columns = min(side, width - left)
  for (let y = top; y < min(top + side, height); y += 8) {
    for (let x = left; x < left + columns; x += 8) {
      const column = x + <i32>wholeU, row = y + <i32>wholeV
      const isInside = column >= 0 && row >= 0 && column + 9 <= width && row + 9 <= height
      const source = isInside ? from + row * width + column : gather(from, width, height, column, row, 9, SOURCE)
      const stride = isInside ? width : 16
      for (let half = 0; half < 8; half += 4) {
        let upper = mix(four(source + half), four(source + half + 1), across)
        for (let line = 0; line < 8; line++) {
          const at = source + (line + 1) * stride + half
          const lower = mix(four(at), four(at + 1), across)
          const level = f32x4.nearest(f32x4.add(f32x4.mul(mix(upper, lower, down), scale), lift))
          const grain = i32x4.extend_low_i16x8_s(v128.load8x8_s(noise + (y + line - top) * columns + x - left + half))
          const noisy = f32x4.add(level, f32x4.convert_i32x4_s(grain))
          v128.store(BLOCK + 4 * (8 * line + half), clamp(noisy, 0, 255))
          upper = lower
        }
      }
      const isWhole = x + 8 <= width && y + 8 <= height
      const target = isWhole ? to + y * width + x : gather(to, width, height, x, y, 8, TARGET)
      if (step > 0 && !encode(target, isWhole ? width : 16, step)) continue
      for (let line = 0; line < 8; line++) {
        const levels = i16x8.narrow_i32x4_s(whole(v128.load(BLOCK + 32 * line)), whole(v128.load(BLOCK + 32 * line, 16)))
        v128.store64_lane(target + line * (isWhole ? width : 16), i8x16.narrow_i16x8_u(levels, levels), 0)
      }
      for (let line = 0; !isWhole && line < min(8, height - y); line++)
        memory.copy(to + (y + line) * width + x, TARGET + 16 * line, min(8, width - x))
    }
  }
}

// Multiplies `count` samples by `gain`, which is under 4, about `zero`, and adds `offset`. It may write 15 more.
export function amplify(from: usize, to: usize, count: i32, zero: i32, gain: f32, offset: f32): void {
  const black = i16x8.splat(<i16>zero), factor = i16x8.splat(<i16>nearest(gain * 8192))
  const lift = i16x8.splat(<i16>nearest((<f32>zero + offset + 0.5) * 16))
  for (let at = 0; at < count; at += 16) {
    const low = amplified(v128.load8x8_u(from + at), black, factor, lift)
    v128.store(to + at, i8x16.narrow_i16x8_u(low, amplified(v128.load8x8_u(from + at, 8), black, factor, lift)))
  }
}

// The product is in sixteenths of a level.
@inline function amplified(levels: v128, black: v128, factor: v128, lift: v128): v128 {
  return i16x8.shr_s(i16x8.add_sat_s(i16x8.q15mulr_sat_s(i16x8.shl(i16x8.sub(levels, black), 6), factor), lift), 4)
}

// Sends BLOCK's change since the last picture as coarsely rounded cosines. False if nothing is left of it.
function encode(decoded: usize, stride: i32, step: f32): bool {
  for (let at = 0; at < 256; at += 16) {
    const before = four(decoded + (at >> 5) * stride + ((at >> 2) & 4))
    v128.store(BEFORE + at, before)
    v128.store(BLOCK + at, f32x4.sub(v128.load(BLOCK + at), before))
  }
  multiply(COSINES, BLOCK, HALF_WAY)
  multiply(HALF_WAY, TURNED, BLOCK)
  let kept = f32x4.splat(0)
  for (let at = 0; at < 256; at += 16) {
    const value = v128.load(BLOCK + at)
    const steps = f32x4.floor(f32x4.add(f32x4.mul(f32x4.abs(value), f32x4.splat(1 / step)), f32x4.splat(ROUNDING)))
    kept = v128.or(kept, steps)
    v128.store(BLOCK + at, v128.bitselect(value, f32x4.mul(steps, f32x4.splat(step)), f32x4.splat(-0.0)))
  }
  if (!v128.any_true(kept)) return false
  multiply(TURNED, BLOCK, HALF_WAY)
  multiply(HALF_WAY, COSINES, BLOCK)
  for (let at = 0; at < 256; at += 16) v128.store(BLOCK + at, f32x4.add(v128.load(BLOCK + at), v128.load(BEFORE + at)))
  return true
}

function multiply(a: usize, b: usize, product: usize): void {
  for (let row = 0; row < 256; row += 64) {
    let low = f32x4.splat(0), high = low, nextLow = low, nextHigh = low
    for (let k = 0; k < 8; k++) {
      const left = v128.load(b + 32 * k), right = v128.load(b + 32 * k, 16)
      const weight = v128.load32_splat(a + row + 4 * k), next = v128.load32_splat(a + row + 4 * k, 32)
      low = f32x4.add(low, f32x4.mul(weight, left)); high = f32x4.add(high, f32x4.mul(weight, right))
      nextLow = f32x4.add(nextLow, f32x4.mul(next, left)); nextHigh = f32x4.add(nextHigh, f32x4.mul(next, right))
    }
    v128.store(product + row, low); v128.store(product + row, high, 16)
    v128.store(product + row, nextLow, 32); v128.store(product + row, nextHigh, 48)
  }
}

// Copies a square that runs off the plane, repeating the plane's edge.
function gather(plane: usize, width: i32, height: i32, left: i32, top: i32, side: i32, into: usize): usize {
  for (let row = 0; row < side; row++) {
    const start = plane + max(0, min(height - 1, top + row)) * width
    for (let column = 0; column < side; column++)
      store<u8>(into + 16 * row + column, load<u8>(start + max(0, min(width - 1, left + column))))
  }
  return into
}

// An unsharp mask five pixels wide on one tile's luma, which leaves a halo on each side of an edge.
export function sharpen(from: usize, to: usize, width: i32, height: i32, left: i32, top: i32, amount: f32): void {
  const weight = i32x4.splat(<i32>nearest(amount * 256))
  for (let y = top; y < min(top + 16, height); y += 8) {
    for (let x = left; x < min(left + 16, width); x += 8) {
      const isInside = x >= 2 && y >= 2 && x + 10 <= width && y + 10 <= height
      const source = isInside ? from + (y - 2) * width + x - 2 : gather(from, width, height, x - 2, y - 2, 12, SOURCE)
      const stride = isInside ? width : 16
      let a = blurredRow(source), b = blurredRow(source + stride)
      let c = blurredRow(source + 2 * stride), d = blurredRow(source + 3 * stride)
      for (let line = 0; line < min(8, height - y); line++) {
        const e = blurredRow(source + (line + 4) * stride), blurred = binomial(a, b, c, d, e)
        const levels = v128.load8x8_u(source + (line + 2) * stride + 2)
        const low = sharper(i32x4.extend_low_i16x8_u(levels), i32x4.extend_low_i16x8_u(blurred), weight)
        const high = sharper(i32x4.extend_high_i16x8_u(levels), i32x4.extend_high_i16x8_u(blurred), weight)
        const sharp = i16x8.narrow_i32x4_s(low, high), target = to + (y + line) * width + x
        v128.store64_lane(x + 8 <= width ? target : TARGET, i8x16.narrow_i16x8_u(sharp, sharp), 0)
        if (x + 8 > width) memory.copy(target, TARGET, width - x)
        a = b; b = c; c = d; d = e
      }
    }
  }
}

@inline function blurredRow(at: usize): v128 {
  return binomial(v128.load8x8_u(at), v128.load8x8_u(at, 1), v128.load8x8_u(at, 2), v128.load8x8_u(at, 3), v128.load8x8_u(at, 4))
}

@inline function binomial(a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
  return i16x8.add(i16x8.add(i16x8.add(a, e), i16x8.shl(i16x8.add(b, d), 2)), i16x8.mul(c, i16x8.splat(6)))
}

// The blur and the weight are in 256ths.
@inline function sharper(levels: v128, blurred: v128, weight: v128): v128 {
  const halo = i32x4.mul(weight, i32x4.sub(i32x4.shl(levels, 8), blurred))
  return i32x4.add(levels, i32x4.shr_s(i32x4.add(halo, i32x4.splat(0x8000)), 16))
}
