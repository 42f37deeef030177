import type { ReactElement } from 'react'

export function PhoneButton(): ReactElement | null {
  return null
}
