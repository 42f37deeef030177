import { useId, useState, type ReactElement } from 'react'

interface FieldProps<Value> {
  readonly label: string
  readonly value: Value
  readonly onChange: (value: Value) => void
}

export function TextField(
  props: FieldProps<string> & { readonly most: number; readonly lines?: number },
): ReactElement {
  const { label, value, onChange, most, lines } = props
  const common = { value, maxLength: most, 'aria-label': label }
  return (
    <label className="field">
      {label}
      {lines ? (
        <textarea {...common} rows={lines} onChange={({ target }) => onChange(target.value)} />
      ) : (
        <input {...common} onChange={({ target }) => onChange(target.value.replace(/\p{Cc}/gu, ' '))} />
      )}
    </label>
  )
}

/** A number that is always within its range, set by taps or by typing. */
export function Stepper(
  props: FieldProps<number> & { readonly min: number; readonly max: number; readonly step?: number },
): ReactElement {
  const { label, value, onChange, min, max, step = 1 } = props
  const [typed, setTyped] = useState<string | null>(null)
  const id = useId()
  const set = (wanted: number): void => onChange(Math.min(max, Math.max(min, Math.round(wanted / step) * step)))
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="coach-stepper">
        <button
          className="square"
          aria-label={`${label}: less`}
          disabled={value <= min}
          onClick={() => set(value - step)}
        >
          −
        </button>
        <input
          id={id}
          type="number"
          {...{ min, max, step }}
          value={typed ?? value}
          onBlur={() => setTyped(null)}
          onChange={({ target }) => {
            setTyped(target.value)
            if (Number.isFinite(target.valueAsNumber)) set(target.valueAsNumber)
          }}
        />
        <button
          className="square"
          aria-label={`${label}: more`}
          disabled={value >= max}
          onClick={() => set(value + step)}
        >
          +
        </button>
      </div>
    </div>
  )
}
