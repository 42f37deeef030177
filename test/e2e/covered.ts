/** The controls that lie partly under a notice. */
export function covered() {
  const all = (selector) => [...document.querySelectorAll(selector)]
  const notices = all('.banners > *, .voice-notice').map((notice) => notice.getBoundingClientRect())
  const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
  return all('main button')
    .filter((button) => notices.some((notice) => meets(notice, button.getBoundingClientRect())))
    .map(({ textContent }) => textContent)
}
