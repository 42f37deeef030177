/** One line for a person. An error from a Worker keeps its name but not its class. */
export function messageOf(error: unknown): string {
  if (error instanceof Error && error.name === 'InputError') return error.message
  console.error(error)
  const cause = error instanceof Error ? error.message : String(error)
  return `Something went wrong inside Baize: ${cause.split('\n')[0]}`
}
