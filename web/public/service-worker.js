// Stores nothing, so that neither the app nor its data can ever be stale. Its one job is a page that says so when the
// server cannot be reached: an installed app has no address bar to try again from.

function offlinePage() {
  const words = new URL(location.href).searchParams;
  const word = (name) => (words.get(name) ?? "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const html = `<!doctype html>
<html lang="${word("language")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Takeback</title>
<style>body { max-width: 30rem; margin: 20vh auto; padding: 1rem; font: 1rem/1.45 system-ui, sans-serif }</style>
<main><h1>${word("title")}</h1><p>${word("body")}</p><p><a href="">${word("action")}</a></p></main>`;
  return new Response(html, {
    status: 503,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    },
  });
}

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && !url.startsWith(`${registration.scope}api/`)) {
    event.respondWith(fetch(event.request).catch(offlinePage));
  }
});
