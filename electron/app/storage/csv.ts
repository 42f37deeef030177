import Papa from 'papaparse'

export type Cell = string | number | null

/** With their full-width forms. A negative number is no formula, so only text is tested. */
const STARTS_A_FORMULA = /^[-=+@\t\r－＝＋＠]/

/** CSV that a spreadsheet opens as UTF-8, and in which no text can be taken for a formula. */
export function csvOf(columns: readonly string[], rows: readonly (readonly Cell[])[]): string {
  // The library's own escape would also put the cell in quotation marks, which changes the files that programs know.
  const inert = (cell: Cell): Cell => (typeof cell === 'string' ? cell.replace(STARTS_A_FORMULA, "'$&") : cell)
  const lines = [columns, ...rows].map((cells) => cells.map(inert))
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(lines, { quotes: (cell) => /[;\t]/.test(String(cell)) })}\r\n`
}
