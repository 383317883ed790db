// Set-up that our own pages need and a notebook does for itself: the dark theme, and reloading after Back.

export function beOwnPage() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => document.documentElement.classList.toggle("kw-dark", dark.matches);
  dark.addEventListener("change", followTheme);
  followTheme();

  // A page that Back brings out of the browser's cache has lost its socket, and missed what other tabs stored.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
