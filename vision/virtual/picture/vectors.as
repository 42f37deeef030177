// AssemblyScript: arithmetic on four floats at once.

@inline export function all(value: f32): v128 {
  return f32x4.splat(value)
}

// Four bytes, as floats.
@inline export function four(at: usize): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(v128.load8x8_u(at)))
}

// Adding 1.5 times 2 to the 23rd leaves the nearest whole number in a float's low bits.
@inline export function whole(values: v128): v128 {
  return i32x4.sub(f32x4.add(values, all(12582912)), all(12582912))
}

@inline export function mix(from: v128, to: v128, share: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share))
}

@inline export function dot(x: v128, y: v128, otherX: v128, otherY: v128): v128 {
  return f32x4.add(f32x4.mul(x, otherX), f32x4.mul(y, otherY))
}

@inline export function length(x: v128, y: v128): v128 {
  return f32x4.sqrt(dot(x, y, x, y))
}

@inline export function clamp(values: v128, least: f32, most: f32): v128 {
  return f32x4.pmin(f32x4.pmax(values, all(least)), all(most))
}

// An S-curve from 0 to 1.
@inline export function ease(share: v128): v128 {
  return f32x4.mul(f32x4.mul(share, share), f32x4.sub(all(3), f32x4.add(share, share)))
}
