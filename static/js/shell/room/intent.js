/** Whether this tab came to a room to join or to watch, so that it is not asked again. */

/** Kept in the address's history entry, which outlives a reload and is never shared. */
export const isWatching = () => history.state?.watching === true;

export function startWatching() {
  history.replaceState({ watching: true }, "", location.pathname);
}

/** The home page adds `#join` or `#watch`. It is read once, and taken out of the address. */
export function arrivedToJoin() {
  const { hash } = location;
  if (hash === "#watch") startWatching();
  if (hash !== "#join") return false;
  history.replaceState(null, "", location.pathname);
  // Another site's link must not seat anyone unasked.
  return document.referrer.startsWith(`${location.origin}/`);
}
