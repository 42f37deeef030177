import { expect, test } from 'vitest'
import { csvOf } from '../../../../electron/app/storage/csv'

test.each([
  [-12, '-12'],
  [null, ''],
  ['-12', "'-12"],
  ['＝1+1', "'＝1+1"],
  ['\t=1', '"\'\t=1"'],
  ['a;b', '"a;b"'],
  ['two\nlines, "quoted"', '"two\nlines, ""quoted"""'],
])('the cell %j is written as %j', (cell, written) => {
  expect(csvOf(['A', 'B'], [[cell, 1]])).toBe(`\uFEFFA,B\r\n${written},1\r\n`)
})
