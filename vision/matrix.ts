export type Vector3 = readonly [number, number, number]

/** Three columns. */
export type Matrix3 = readonly [Vector3, Vector3, Vector3]

export function dot(a: Vector3, b: Vector3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

export function cross(a: Vector3, b: Vector3): Vector3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

export function scaled(a: Vector3, factor: number): Vector3 {
  return [a[0] * factor, a[1] * factor, a[2] * factor]
}

export function halfWay(a: Vector3, b: Vector3): Vector3 {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2]
}

export function norm(a: Vector3): number {
  return Math.sqrt(dot(a, a))
}

export function unit(a: Vector3): Vector3 {
  return scaled(a, 1 / norm(a))
}

// It indexes, since taking arrays apart is slow until the engine has optimised a function.
export function apply(m: Matrix3, p: Vector3): Vector3 {
  const a = m[0]
  const b = m[1]
  const c = m[2]
  return [
    a[0] * p[0] + b[0] * p[1] + c[0] * p[2],
    a[1] * p[0] + b[1] * p[1] + c[1] * p[2],
    a[2] * p[0] + b[2] * p[1] + c[2] * p[2],
  ]
}

export function inverse([a, b, c]: Matrix3): Matrix3 {
  const rows = [cross(b, c), cross(c, a), cross(a, b)]
  const determinant = dot(a, rows[0])
  const column = (i: number): Vector3 => scaled([rows[0][i], rows[1][i], rows[2][i]], 1 / determinant)
  return [column(0), column(1), column(2)]
}

/** The homography that takes four homogeneous points to four others. */
export function homography(from: readonly Vector3[], to: readonly Vector3[]): Matrix3 {
  const basis = ([a, b, c, d]: readonly Vector3[]): Matrix3 => {
    const weights = apply(inverse([a, b, c]), d)
    return [scaled(a, weights[0]), scaled(b, weights[1]), scaled(c, weights[2])]
  }
  const target = basis(to)
  const [a, b, c] = inverse(basis(from))
  return [apply(target, a), apply(target, b), apply(target, c)]
}
