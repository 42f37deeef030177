import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boxMean, boxMedian } from '../../../vision/detect/filters'
import { withMats } from '../../../vision/mats'
import { cv } from './pictures'

const grids = (channels) =>
  fc.tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 })).chain(([columns, rows]) => {
    const length = columns * rows * channels
    return fc.tuple(fc.uint8Array({ minLength: length, maxLength: length }), fc.constant({ columns, rows, channels }))
  })

test("the box mean is OpenCV's, even on a grid smaller than its window", () => {
  fc.assert(
    fc.property(grids(4), ([cells, shape]) => {
      const expected = withMats((own) => {
        const mat = own(cv.matFromArray(shape.rows, shape.columns, cv.CV_32FC4, cells))
        cv.blur(mat, mat, new cv.Size(9, 9))
        return [...mat.data32F]
      })
      const errors = boxMean(Float32Array.from(cells), shape, 9).map((mean, i) => Math.abs(mean - expected[i]))
      expect(Math.max(...errors)).toBeLessThan(1e-3)
    }),
  )
})

test("the box median is OpenCV's", () => {
  fc.assert(
    fc.property(grids(3), ([cells, shape]) => {
      const expected = withMats((own) => {
        const medians = own(new cv.Mat())
        cv.medianBlur(own(cv.matFromArray(shape.rows, shape.columns, cv.CV_8UC3, cells)), medians, 5)
        return medians.data.slice()
      })
      expect(boxMedian(cells, shape, 5)).toEqual(expected)
    }),
  )
})
