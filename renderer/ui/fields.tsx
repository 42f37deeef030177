import type { ComponentProps, ReactElement } from 'react'

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  readonly onSubmit: () => void
}

/** Submitting it never leaves the page. */
export function Form({ onSubmit, className = 'form', ...form }: FormProps): ReactElement {
  return (
    <form
      {...form}
      className={className}
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit()
      }}
    />
  )
}

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string
  readonly onChange: (text: string) => void
}

export function TextField({ label, onChange, ...input }: TextFieldProps): ReactElement {
  return (
    <label className="field">
      {label}
      <input {...input} onChange={({ target }) => onChange(target.value)} />
    </label>
  )
}

interface SelectFieldProps<Value> {
  readonly label: string
  readonly options: readonly (readonly [value: Value, words: string])[]
  readonly value: Value
  readonly onChange: (value: Value) => void
  readonly disabled?: boolean
}

export function SelectField<Value extends string | number | boolean | null | undefined>(
  props: SelectFieldProps<Value>,
): ReactElement {
  const { label, options, value, onChange, disabled } = props
  return (
    <label className="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={String(value ?? '')}
        disabled={disabled}
        onChange={({ target }) => onChange(options[target.selectedIndex][0])}
      >
        {options.map(([option, words], index) => (
          <option key={index} value={String(option ?? '')}>
            {words}
          </option>
        ))}
      </select>
    </label>
  )
}

/** The usual choices in order, with the present one, which may have come from elsewhere or been typed into a file. */
export function including(usual: readonly number[], present: number | undefined): number[] {
  return [...new Set(present === undefined ? usual : [...usual, present])].sort((a, b) => a - b)
}
