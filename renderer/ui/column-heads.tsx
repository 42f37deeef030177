import type { ReactElement } from 'react'

/** A table's heading. An empty name is a column that needs none. */
export function ColumnHeads({ names }: { names: readonly string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {names.map((name, column) =>
          name ? (
            <th key={column} scope="col">
              {name}
            </th>
          ) : (
            <td key={column} />
          ),
        )}
      </tr>
    </thead>
  )
}
