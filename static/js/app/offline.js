// A classic script, inside the offline page. It may be the site that is away, and not the network.
addEventListener("online", () => location.reload());
document.querySelector("button")?.addEventListener("click", () => location.reload());
setInterval(async () => {
  const answer = navigator.onLine ? await fetch("/health").catch(() => null) : null;
  if (answer?.ok) location.reload();
}, 5000);
