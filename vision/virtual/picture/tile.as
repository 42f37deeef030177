// AssemblyScript: painting one tile of 16 by 16 pixels. `node scripts/build-kernels.js` compiles it into chip.json.
import { all, clamp, dot, ease, length, mix, whole } from './vectors'

// Where a tile keeps its planes of floats, and then the bed's x and y under each row's first and last pixel.
const RED = 0, GREEN = 1024, BLUE = 2048, HEIGHTS = 3072, SHADE = 4096, ROW_ENDS = 5120
const LATTICE_SIDE = 128
// A limb's edge blurs over this, and where one sinks into another, it fades over this depth.
const EDGE_PX: f32 = 1.3, JOIN_MM: f32 = 5

// Takes the tile from a picture of three bytes a pixel, and its heights of two. The picture's edge is repeated.
export function fetch(tile: usize, rgb: usize, heights: usize, width: i32, height: i32, left: i32, top: i32): void {
  const reds = i8x16(0, -1, -1, -1, 3, -1, -1, -1, 6, -1, -1, -1, 9, -1, -1, -1)
  const greens = i32x4.add(reds, i32x4.splat(1)), blues = i32x4.add(reds, i32x4.splat(2))
  for (let row = 0; row < 16; row++) {
    const start = min(top + row, height - 1) * width + left, line = tile + 64 * row
    for (let column = 0; column < 16; column += 4) {
      const at = line + 4 * column, bytes = v128.load(rgb + 3 * (start + column))
      v128.store(at, f32x4.convert_i32x4_s(v128.swizzle(bytes, reds)), RED)
      v128.store(at, f32x4.convert_i32x4_s(v128.swizzle(bytes, greens)), GREEN)
      v128.store(at, f32x4.convert_i32x4_s(v128.swizzle(bytes, blues)), BLUE)
      v128.store(at, f32x4.convert_i32x4_s(v128.load16x4_s(heights + 2 * (start + column))), HEIGHTS)
      v128.store(at, all(0), SHADE)
    }
    for (let column = width - left; column < 16; column++)
      for (let at = line + 4 * column; at < tile + SHADE; at += GREEN) store<f32>(at, load<f32>(at - 4))
  }
}

// Darkens the bed near a line, by `depth` at most. The shadow fades over `fade` millimetres, and ends at `outer`.
export function shade(tile: usize, fromX: f32, fromY: f32, dx: f32, dy: f32, outer: f32, fade: f32, depth: f32): void {
  const square = dx * dx + dy * dy, perSquare = all(square > 0 ? 1 / square : 1), perFade = all(1 / fade)
  for (let row = 0; row < 16; row++) {
    const ends = tile + ROW_ENDS + 16 * row, firstX = load<f32>(ends), firstY = load<f32>(ends, 4)
    const stepX = all((load<f32>(ends, 8) - firstX) / 15), stepY = all((load<f32>(ends, 12) - firstY) / 15)
    for (let column = 0; column < 16; column += 4) {
      const at = tile + 64 * row + 4 * column, columns = fourFrom(<f32>column)
      const x = f32x4.add(all(firstX - fromX), f32x4.mul(stepX, columns))
      const y = f32x4.add(all(firstY - fromY), f32x4.mul(stepY, columns))
      const along = clamp(f32x4.mul(dot(x, y, all(dx), all(dy)), perSquare), 0, 1)
      const distance = length(f32x4.sub(x, f32x4.mul(along, all(dx))), f32x4.sub(y, f32x4.mul(along, all(dy))))
      const loss = f32x4.mul(all(depth), ease(clamp(f32x4.mul(f32x4.sub(all(outer), distance), perFade), 0, 1)))
      // Overlapping shadows keep the darker, so that the joints of an arm do not show.
      const before = v128.load(at, SHADE)
      const isDarker = v128.and(f32x4.gt(loss, before), f32x4.ge(v128.load(at, HEIGHTS), all(0)))
      if (!v128.any_true(isDarker)) continue
      const after = v128.bitselect(loss, before, isDarker)
      const factor = f32x4.div(f32x4.sub(all(1), after), f32x4.sub(all(1), before))
      v128.store(at, after, SHADE)
      for (let plane = RED; plane <= BLUE; plane += GREEN) v128.store(at + plane, f32x4.mul(v128.load(at + plane), factor))
    }
  }
}

// Paints a rounded rod from (startU, startV) in the tile. Each pair of values is for its two ends.
export function paintLimb(
  tile: usize, lattice: usize, startU: f32, startV: f32, du: f32, dv: f32,
  fromPx: f32, toPx: f32, fromMm: f32, toMm: f32, fromZ: f32, toZ: f32, fromLight: f32, toLight: f32,
  red: f32, green: f32, blue: f32, opacity: f32, rim: f32, creases: f32, spanCreases: f32,
): void {
  const square = du * du + dv * dv, span: f32 = square > 0 ? sqrt(square) : 1, perSquare = all(1 / (span * span))
  for (let row = 0; row < 16; row++) {
    const v = all(<f32>row - startV)
    for (let column = 0; column < 16; column += 4) {
      const at = tile + 64 * row + 4 * column, u = fourFrom(<f32>column - startU)
      const reached = f32x4.mul(dot(u, v, all(du), all(dv)), perSquare), along = clamp(reached, 0, 1)
      const radius = mix(all(fromPx), all(toPx), along)
      const distance = length(f32x4.sub(u, f32x4.mul(along, all(du))), f32x4.sub(v, f32x4.mul(along, all(dv))))
      const inside = f32x4.add(f32x4.mul(f32x4.sub(radius, distance), all(1 / EDGE_PX)), all(0.5))
      if (!v128.any_true(f32x4.gt(inside, all(0)))) continue
      const perRadius = f32x4.div(all(1), radius), out = f32x4.mul(distance, perRadius)
      const bulge = f32x4.sqrt(f32x4.pmax(all(0.05), f32x4.sub(all(1), f32x4.mul(out, out))))
      const height = f32x4.add(mix(all(fromZ), all(toZ), along), f32x4.mul(bulge, mix(all(fromMm), all(toMm), along)))
      const beneath = v128.load(at, HEIGHTS), proud = f32x4.mul(f32x4.sub(height, beneath), all(1 / JOIN_MM))
      const share = clamp(f32x4.pmin(inside, proud), 0, 1), shows = f32x4.gt(share, all(0))
      if (!v128.any_true(shows)) continue
      let tone = mix(all(rim), all(1.05), bulge)
      if (creases != 0) {
        const sideways = f32x4.mul(dot(u, v, all(dv / span), all(-du / span)), perRadius)
        const x = dot(reached, sideways, all(spanCreases), all(0.9))
        const y = f32x4.add(f32x4.mul(all(1.1), sideways), all(fromMm))
        tone = f32x4.add(tone, f32x4.mul(all(creases), mottle(lattice, x, y)))
      }
      const cover = f32x4.mul(share, all(opacity)), kept = f32x4.sub(all(1), cover)
      const light = f32x4.mul(f32x4.mul(cover, tone), mix(all(fromLight), all(toLight), along))
      v128.store(at, dot(v128.load(at, RED), all(red), kept, light), RED)
      v128.store(at, dot(v128.load(at, GREEN), all(green), kept, light), GREEN)
      v128.store(at, dot(v128.load(at, BLUE), all(blue), kept, light), BLUE)
      v128.store(at, v128.bitselect(height, beneath, v128.and(shows, f32x4.gt(inside, all(1)))), HEIGHTS)
    }
  }
}

// Applies a colour cast, which may add blue to reds, and saturation. The weights are red's and blue's in grey.
export function recolour(
  tile: usize, redGain: f32, greenGain: f32, blueGain: f32, magenta: f32, saturation: f32, redWeight: f32, blueWeight: f32,
): void {
  for (let at = tile; at < tile + GREEN; at += 16) {
    const redness = f32x4.pmax(f32x4.sub(v128.load(at, RED), v128.load(at, GREEN)), all(0))
    const red = f32x4.mul(v128.load(at, RED), all(redGain)), green = f32x4.mul(v128.load(at, GREEN), all(greenGain))
    const blue = dot(v128.load(at, BLUE), redness, all(blueGain), all(magenta))
    const grey = greyOf(red, green, blue, redWeight, blueWeight)
    v128.store(at, f32x4.pmax(mix(grey, red, all(saturation)), all(0)), RED)
    v128.store(at, f32x4.pmax(mix(grey, green, all(saturation)), all(0)), GREEN)
    v128.store(at, f32x4.pmax(mix(grey, blue, all(saturation)), all(0)), BLUE)
  }
}

// Writes the tile into an I420 frame. Each channel clips on its own, as a sensor's does.
export function develop(
  tile: usize, luma: usize, cb: usize, cr: usize, width: i32, height: i32, left: i32, top: i32,
  brightness: f32, redWeight: f32, blueWeight: f32, black: f32, gain: f32, bCb: f32, rCr: f32,
): void {
  const rows = min(16, height - top), columns = min(16, width - left)
  for (let row = 0; row < rows; row += 2) {
    for (let column = 0; column < columns; column += 4) {
      let blues = all(0), reds = all(0)
      for (let line = row; line < row + 2; line++) {
        const at = tile + 64 * line + 4 * column
        const red = exposed(at + RED, brightness), blue = exposed(at + BLUE, brightness)
        const grey = greyOf(red, exposed(at + GREEN, brightness), blue, redWeight, blueWeight)
        const levels = f32x4.add(all(black), f32x4.mul(grey, all(1 / gain)))
        if (line < rows) put(luma + (top + line) * width + left + column, levels, min(4, columns - column))
        blues = f32x4.add(blues, f32x4.sub(blue, grey))
        reds = f32x4.add(reds, f32x4.sub(red, grey))
      }
      const sums = f32x4.add(f32x4.shuffle(blues, reds, 0, 2, 4, 6), f32x4.shuffle(blues, reds, 1, 3, 5, 7))
      const chroma = f32x4.add(all(128), f32x4.div(sums, f32x4(4 * bCb, 4 * bCb, 4 * rCr, 4 * rCr)))
      const sample = ((top + row) >> 1) * ((width + 1) >> 1) + ((left + column) >> 1)
      const count = columns - column > 2 ? 2 : 1
      put(cb + sample, chroma, count)
      put(cr + sample, f32x4.shuffle(chroma, chroma, 2, 3, 2, 3), count)
    }
  }
}

@inline function fourFrom(first: f32): v128 {
  return f32x4.add(all(first), f32x4(0, 1, 2, 3))
}

@inline function exposed(at: usize, brightness: f32): v128 {
  return f32x4.pmin(f32x4.mul(v128.load(at), all(brightness)), all(255))
}

@inline function greyOf(red: v128, green: v128, blue: v128, redWeight: f32, blueWeight: f32): v128 {
  return f32x4.add(green, dot(f32x4.sub(red, green), f32x4.sub(blue, green), all(redWeight), all(blueWeight)))
}

// Stores the first `count` levels as bytes.
@inline function put(at: usize, levels: v128, count: i32): void {
  const lowBytes = i8x16(0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
  const bytes = i32x4.extract_lane(v128.swizzle(whole(levels), lowBytes), 0)
  if (count == 4) store<i32>(at, bytes)
  else if (count == 2) store<i16>(at, bytes)
  else for (let byte = 0; byte < count; byte++) store<u8>(at + byte, bytes >> (8 * byte))
}

// The smooth noise of texture.ts.
@inline function mottle(lattice: usize, x: v128, y: v128): v128 {
  const column = f32x4.floor(x), row = f32x4.floor(y), one = i32x4.splat(1), mask = i32x4.splat(LATTICE_SIDE - 1)
  const left = v128.and(whole(column), mask), right = v128.and(i32x4.add(left, one), mask)
  const top = i32x4.shl(v128.and(whole(row), mask), ctz(LATTICE_SIDE))
  const bottom = i32x4.shl(v128.and(i32x4.add(whole(row), one), mask), ctz(LATTICE_SIDE))
  const across = ease(f32x4.sub(x, column))
  const upper = mix(pick(lattice, v128.or(top, left)), pick(lattice, v128.or(top, right)), across)
  const lower = mix(pick(lattice, v128.or(bottom, left)), pick(lattice, v128.or(bottom, right)), across)
  return mix(upper, lower, ease(f32x4.sub(y, row)))
}

@inline function pick(floats: usize, indices: v128): v128 {
  let picked = v128.load32_zero(floats + 4 * i32x4.extract_lane(indices, 0))
  picked = v128.load32_lane(floats + 4 * i32x4.extract_lane(indices, 1), picked, 1)
  picked = v128.load32_lane(floats + 4 * i32x4.extract_lane(indices, 2), picked, 2)
  return v128.load32_lane(floats + 4 * i32x4.extract_lane(indices, 3), picked, 3)
}
