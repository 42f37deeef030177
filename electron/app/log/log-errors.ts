/** For work whose failure must hold up nothing else. */
export function logErrors(work: () => unknown): void {
  try {
    work()
  } catch (error) {
    console.error(error)
  }
}
