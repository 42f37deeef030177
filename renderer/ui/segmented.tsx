import { useId, type ReactElement, type ReactNode } from 'react'

interface SegmentedProps<Value> {
  readonly label: string
  readonly options: readonly (readonly [value: Value, label: ReactNode])[]
  readonly value: Value | undefined
  readonly onChange: (value: Value) => void
}

/** One of a few, as large targets. They are radio buttons underneath, so arrow keys work. */
export function Segmented<Value>(props: SegmentedProps<Value>): ReactElement {
  const { label, options, value, onChange } = props
  const name = useId()
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map(([option, text], index) => (
        <label key={index}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  )
}

/** With its label showing above it, and any `children` below. */
export function SegmentedField<Value>({
  children,
  ...props
}: SegmentedProps<Value> & { children?: ReactNode }): ReactElement {
  return (
    <div className="field">
      {props.label}
      <Segmented {...props} />
      {children}
    </div>
  )
}
