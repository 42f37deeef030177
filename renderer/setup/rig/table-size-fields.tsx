import type { ReactElement } from 'react'
import { TABLE_PRESETS, type TableSize } from '../../../rules/table'
import { isSameSize } from '../../session/match-link'
import { SelectField } from '../../ui/fields'
import { NumberField } from '../../ui/number-field'

interface TableSizeProps {
  readonly size: TableSize
  readonly onChange: (size: TableSize) => void
  readonly disabled?: boolean
}

export function TablePresetField({ size, onChange, disabled }: TableSizeProps): ReactElement {
  const chosen = TABLE_PRESETS.findIndex((preset) => isSameSize(preset.size, size))
  const presets = TABLE_PRESETS.map(({ title }, index) => [index, title] as const)
  return (
    <SelectField
      label="Table size"
      options={chosen < 0 ? [[chosen, 'As measured'], ...presets] : presets}
      value={chosen}
      disabled={disabled}
      onChange={(index) => onChange(TABLE_PRESETS[index].size)}
    />
  )
}

const MEASURES = [
  ['length', 'Length, mm'],
  ['width', 'Width, mm'],
  ['ballDiameter', 'Ball, mm'],
] as const

export function TableMeasureFields({ size, onChange }: TableSizeProps): ReactElement {
  return (
    <div className="fields">
      {MEASURES.map(([key, label]) => (
        <NumberField
          key={key}
          label={label}
          value={size[key]}
          onChange={(mm) => onChange({ ...size, [key]: mm ?? 0 })}
        />
      ))}
    </div>
  )
}
